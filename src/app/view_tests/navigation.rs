use super::*;
use slint::Model;

use crate::app::bridge::ui::{ScoresView, SheetId};
use roundel_core::history::Event;
use roundel_core::history::testing::ufo;

#[test]
fn one_press_starts_each_game_and_back_returns() {
    let player = Player::new();
    for (button, screen, game) in [
        ("Play Tic-tac-toe", Screen::Game, Some(Game::Tictactoe)),
        ("Play Reversi", Screen::Game, Some(Game::Reversi)),
        ("Scores", Screen::Scores, None),
        ("Settings", Screen::Settings, None),
    ] {
        player.click(button);
        assert_eq!((player.screen(), player.game()), (screen, game));
        player.click("Back");
        assert_eq!(player.screen(), Screen::Menu);
        player.click(button);
        player.key(Key::Escape);
        assert_eq!(player.screen(), Screen::Menu, "{button} takes keys at once");
    }
    player.click("Play Hit UFO");
    player.click("Pause");
    player.click("Menu");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn escape_closes_a_sheet_before_it_leaves_a_screen() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.key(Key::F1);
    assert!(player.sees("Place a disc so that"));
    player.key(Key::Escape);
    assert_eq!((player.shell().get_sheet(), player.game()), (SheetId::None, Some(Game::Reversi)));
    player.key(Key::Escape);
    player.click("About");
    assert!(player.sees("#MadeWithSlint"));
}

#[test]
fn the_options_used_last_are_remembered() {
    let player = Player::new();
    assert!(
        player.sees("Tic-tac-toe options: Medium · X")
            && player.sees("Hit UFO options: Rush · Easy")
    );
    player.click("Reversi options: Level 2 · Black");
    player.click("Level 4");
    player.click("White");
    player.click("Start a new game");
    assert!(player.board().get_thinking());
    assert!(player.restart().sees("Reversi options: Level 4 · White"));
}

#[test]
fn scores_start_empty_with_a_way_to_play() {
    let player = Player::new();
    player.click("Scores");
    player.click("Reversi");
    assert!(player.sees("No scores here yet"));
    player.click("Play");
    assert_eq!(player.game(), Some(Game::Reversi));
}

#[test]
fn scores_open_on_the_newest_result_and_can_be_filtered() {
    let results = [ufo("Ann", 1842, 0), ufo("Bo", 40, 1), ufo("Zoë 小明 🎯", 900, 2)];
    let player = Player::with(|folder| folder.append(&results.map(Event::Result)).unwrap());
    player.click("Scores");
    assert!(
        player.sees("1. Ann, 1,842") && player.sees("2. Zoë 小明 🎯, 900") && player.sees("3. Bo")
    );
    let table = || player.ui.global::<ScoresView>().get_table();
    assert_eq!(table().iter().map(|row| row.newest).collect::<Vec<_>>(), [false, true, false]);
    player.click("Table: Classic · Easy");
    player.click("Touch");
    assert_eq!(table().row_count(), 0);
    player.click("Mouse");
    assert_eq!(table().row_count(), 3);
    player.click("Hard");
    assert_eq!(table().row_count(), 0);
}

#[test]
fn a_damaged_data_folder_is_reported_and_play_goes_on() {
    let player = Player::with(|folder| {
        std::fs::create_dir(folder.root().join("saves")).unwrap();
        for file in ["results.jsonl", "settings.json", "saves/reversi.json"] {
            std::fs::write(folder.root().join(file), b"{\"format\":1,\xFF\0").unwrap();
        }
    });
    for _ in 0..3 {
        assert_eq!(player.notice(), NoticeId::Damaged);
        player.click("Dismiss");
    }
    assert_eq!(player.notice(), NoticeId::None);
    player.click("Play Reversi");
    player.click("f5, empty, legal move");
    assert!(player.sees("f5, black"));
}
