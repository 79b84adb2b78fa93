//! Getting from the menu to each screen, and back.

use std::fs;

use roundel_core::games::duel::Opponent;
use roundel_core::history::Device;
use roundel_core::history::testing::ufo;
use slint::Model;
use slint::platform::Key;

use super::support::player::{Player, SMALLEST_WINDOW};
use crate::app::shell::prelude::*;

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
        assert_eq!(player.screen(), screen);
        assert_eq!(player.game(), game);

        player.click("Back");
        assert_eq!(player.screen(), Screen::Menu);

        player.click(button);
        player.press(Key::Escape);
        assert_eq!(player.screen(), Screen::Menu, "{button} takes keys at once");
    }

    player.click_through("Play Hit UFO > Pause > Menu");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn escape_closes_a_sheet_before_it_leaves_a_screen() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.press(Key::F1);
    assert!(player.sees("Place a disc so that"));

    player.press(Key::Escape);
    assert_eq!(player.sheet(), SheetId::None);
    assert_eq!(player.game(), Some(Game::Reversi));

    player.press(Key::Escape);
    player.click("About");
    assert!(player.sees("#MadeWithSlint"));
}

#[test]
fn the_options_used_last_are_remembered() {
    let player = Player::new();
    assert!(player.sees("Tic-tac-toe options: Medium · X"));
    assert!(player.sees("Hit UFO options: Rush · Easy"));

    player.click_through("Reversi options: Level 2 · Black > Level 4 > White > Start a new game");
    assert!(player.board().get_thinking());

    let player = player.restart();
    assert!(player.sees("Reversi options: Level 4 · White"));
}

#[test]
fn scores_start_empty_with_a_way_to_play() {
    let player = Player::new();

    player.click_through("Scores > Reversi");
    assert!(player.sees("No scores here yet"));

    player.click("Play");
    assert_eq!(player.game(), Some(Game::Reversi));
}

#[test]
fn scores_open_on_the_newest_result_and_can_be_filtered() {
    let results = [ufo("Ann", 1842, 0), ufo("Bo", 40, 1), ufo("Zoë 小明 🎯", 900, 2)];
    let player = Player::with_results(results);
    let scores = player.ui.global::<ScoresView>();

    player.click("Scores");
    assert!(player.sees("1. Ann, 1,842"));
    assert!(player.sees("2. Zoë 小明 🎯, 900"));
    assert!(player.sees("3. Bo"));
    let are_newest: Vec<_> = scores.get_table().iter().map(|row| row.newest).collect();
    assert_eq!(are_newest, [false, true, false]);

    player.click_through("Table: Classic · Easy > Touch");
    assert_eq!(scores.get_table().row_count(), 0);

    player.click("Mouse");
    assert_eq!(scores.get_table().row_count(), 3);

    player.click("Hard");
    assert_eq!(scores.get_table().row_count(), 0);
}

#[test]
fn a_damaged_data_folder_is_reported_and_play_goes_on() {
    let damaged_files = [
        "records/games.jsonl",
        "device/choices.jsonl",
        "results.jsonl",
        "settings.json",
        "saves/reversi.json",
    ];
    let player = Player::with_folder(|folder| {
        for file in damaged_files {
            let path = folder.root().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            // One bad line at the end would only be a file that is still arriving.
            fs::write(path, b"{\"format\":1,\xFF\0\nnonsense\n").unwrap();
        }
    });

    for _ in damaged_files {
        assert_eq!(player.notice(), NoticeId::Damaged);
        player.click("Dismiss");
    }
    assert_eq!(player.notice(), NoticeId::None);

    player.click_through("Play Reversi > f5, empty, legal move");
    assert!(player.sees("f5, black"));
}

#[test]
fn escape_works_after_the_control_with_the_focus_has_scrolled_away() {
    let player = Player::new();
    player.resize(SMALLEST_WINDOW);
    player.click("Learn");
    player.press(Key::Tab);
    player.press(Key::Tab);

    player.scroll_at(glam::vec2(180.0, 300.0), -2000.0);
    player.wait(1000);
    player.use_device(Device::Keyboard);
    player.press(Key::Escape);

    assert_eq!(player.screen(), Screen::Menu);
}
