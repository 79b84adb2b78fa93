//! What the window says about the data folder is what is there.

use std::fs;

use slint::Model;

use super::files::RESTORE;
use super::*;
use roundel_core::games::duel::Seat;
use roundel_core::history::testing::{reversi_save, ufo};
use roundel_core::history::{Event, GameResult, Play};

pub fn holds(folder: &std::path::Path, text: &str) -> bool {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    files.filter_map(|file| fs::read_to_string(file.path()).ok()).any(|it| it.contains(text))
}

#[test]
fn deleting_one_game_or_all_leaves_no_name_and_no_move() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    for buttons in
        [&["Scores", "Zebedee beat", "Delete this result"][..], &["Settings", "Delete all results"]]
    {
        player.start(Game::Tictactoe, Opponent::Friend);
        player.type_text("14253");
        player.click("Change name: Player 1");
        player.click("Add a player");
        player.type_text("Zebedee\n");
        assert!(["Zebedee", "1 4 2 5 3"].iter().all(|text| holds(player.folder().root(), text)));
        player.shell().invoke_open_menu();
        player.settle();
        buttons.iter().for_each(|label| player.click(label));
        player.click("Delete");
        assert!(!["Zebedee", "1 4 2 5 3"].iter().any(|text| holds(player.folder().root(), text)));
    }
}

#[test]
fn restored_settings_apply_at_once_and_stay() {
    let player = Player::new();
    let file = player.data.path().join("backup");
    fs::write(&file, r#"{"format":1,"type":"settings","theme":"light","volume":15}"#).unwrap();
    player.click("Settings");
    player.answer("Restore", RESTORE, Answer::Chosen(file));
    assert_eq!(player.dismiss_next_notice(), NoticeId::Restored);
    assert_eq!(player.ui.global::<ui::Theme>().get_choice(), ThemeChoice::Light);
    player.click("Mute");
    assert_eq!(player.restart().ui.global::<SettingsView>().get_volume(), 15);
}

#[test]
fn a_backup_says_how_many_records_it_left_out() {
    let player =
        Player::with(|folder| fs::write(folder.root().join("results.jsonl"), "x\ny\n").unwrap());
    ["Dismiss", "Settings"].iter().for_each(|label| player.click(label));
    let file = player.data.path().join("backup");
    player.answers.send((None, Answer::Chosen(file.clone()))).unwrap();
    player.click("Back up");
    player.wait_until(|| player.sees(&format!("Saved as {}, without 2 damaged", file.display())));
}

#[test]
fn scores_that_could_not_be_read_come_back_by_themselves() {
    let player =
        Player::with(|folder| fs::create_dir(folder.root().join("results.jsonl")).unwrap());
    assert_eq!(player.notice(), NoticeId::Unreadable);
    fs::remove_dir(player.data.path().join("results.jsonl")).unwrap();
    data_folder::at(player.data.path()).append(&[Event::Result(ufo("Ann", 77, 0))]).unwrap();
    player.settle();
    player.wait_until(|| player.notice() == NoticeId::None);
    player.click("Scores");
    assert!(player.sees("1. Ann"));
}

#[test]
fn quitting_with_a_game_that_cannot_be_stored_asks_and_offers_a_copy() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.shortcut('q');
    assert_eq!(player.shell().get_sheet(), SheetId::None);
    fs::create_dir(player.data.path().join("results.jsonl")).unwrap();
    player.type_text("14253");
    player.ui.window().dispatch_event(WindowEvent::CloseRequested);
    player.settle();
    assert!(player.sees("Quit anyway") && player.ui.window().is_visible());
    let (elsewhere, copy) = (TempDir::new().unwrap(), player.data.path().join("copy"));
    player.answers.send((None, Answer::Chosen(copy.clone()))).unwrap();
    player.click("Save a copy");
    player.wait_until(|| player.notice() == NoticeId::Written);
    assert_eq!(data_folder::restore(&data_folder::at(elsewhere.path()), &copy).unwrap().results, 1);
    fs::remove_dir(player.data.path().join("results.jsonl")).unwrap();
}

#[test]
fn play_on_an_empty_table_starts_that_tables_game_on_the_chosen_side() {
    let player = Player::with(|folder| folder.write_save(&reversi_save("f5 d6")).unwrap());
    for label in ["Reversi options", "Level 4", "White", "Close", "Scores", "Reversi", "Play"] {
        player.click(label);
    }
    let choice = player.board().get_choice();
    assert_eq!((choice.opponent.level, choice.seat.to_core()), (4, Seat::Second));
    assert_eq!(player.notice(), NoticeId::Replaced);
}

#[test]
fn a_second_ending_is_called_saved_only_if_it_is_the_stored_one() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("14253");
    for (moves, is_stored) in [("3", true), ("96", false)] {
        player.shortcut('z');
        player.type_text(moves);
        let says_saved = [
            player.sees("Change name"),
            !player.sees("Not ranked"),
            !player.sees("Only its first"),
        ];
        assert_eq!(says_saved, [is_stored; 3]);
    }
}

#[test]
fn a_game_that_another_window_has_finished_is_not_called_saved() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("1425");
    let save = player.folder().load_save(Game::Tictactoe).unwrap().0.unwrap();
    let play = Play::Board(roundel_core::history::testing::transcript("1 4 2 5 9 6"));
    let theirs = GameResult { id: save.attempt.id, game: Game::Tictactoe, play, ..ufo("Bo", 0, 0) };
    player.folder().append(&[Event::Result(theirs)]).unwrap();
    player.type_text("3");
    assert!(player.sees("Only its first ending is saved.") && !player.sees("Saved as"));
}

#[test]
fn a_position_with_white_to_move_lists_no_pass() {
    let player = Player::new();
    player.open_text(&format!("(;BO[8 {0}O*------*O{0} O]W[e3]B[f3];)", "-".repeat(27)));
    player.wait_until(|| player.board().get_moves().row_count() == 3);
    player.settle();
    assert!(player.sees("e3") && !player.sees("pass"));
}
