//! What the window says about the data folder is what is there.

use std::fs;

use roundel_core::games::duel::{Opponent, Seat};
use roundel_core::history::testing::{reversi_save, transcript, ufo};
use roundel_core::history::{Event, GameResult, Play};
use slint::Model;
use slint::platform::WindowEvent;
use tempfile::TempDir;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::dialogs::RESTORE_DIALOG;
use super::support::disk::RESULTS_FILE;
use super::support::player::Player;
use crate::app::shell::prelude::*;
use crate::platform::data_folder;
use crate::platform::dialogs::Answer;

#[test]
fn deleting_one_game_or_all_leaves_no_name_and_no_move() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);

    for deletion in [
        "Scores > Zebedee beat > Delete this result > Delete",
        "Settings > Delete all results > Delete",
    ] {
        player.start(Game::Tictactoe, Opponent::Friend);
        player.type_text(FIRST_SIDE_WINS);
        player.click_through("Change name: Player 1 > Add a player");
        player.enter("Zebedee");
        assert!(player.is_on_disk("Zebedee"));
        assert!(player.is_on_disk("1 4 2 5 3"));

        player.go_to_menu();
        player.click_through(deletion);

        assert!(!player.is_on_disk("Zebedee"));
        assert!(!player.is_on_disk("1 4 2 5 3"));
    }
}

#[test]
fn restored_settings_apply_at_once_and_stay() {
    let player = Player::new();
    let backup = player.path("backup");
    fs::write(&backup, r#"{"format":1,"type":"settings","theme":"light","volume":15}"#).unwrap();

    player.click("Settings");
    player.click_and_answer("Restore", RESTORE_DIALOG, Answer::Chosen(backup));
    assert_eq!(player.dismiss_next_notice(), NoticeId::Restored);
    assert_eq!(player.ui.global::<Theme>().get_choice(), ThemeChoice::Light);

    // Changing another setting writes them all again.
    player.click("Mute");
    let player = player.restart();
    assert_eq!(player.ui.global::<SettingsView>().get_volume(), 15);
}

#[test]
fn a_backup_says_how_many_records_it_left_out() {
    let player = Player::with_folder(|folder| {
        fs::write(folder.root().join(RESULTS_FILE), "x\ny\n").unwrap();
    });
    let backup = player.path("backup");
    player.click_through("Dismiss > Settings");

    player.queue_answer(Answer::Chosen(backup.clone()));
    player.click("Back up");

    player.wait_to_see(&format!("Saved as {}, without 2 damaged", backup.display()));
}

#[test]
fn scores_that_could_not_be_read_come_back_by_themselves() {
    let player = Player::with_folder(|folder| {
        fs::create_dir(folder.root().join(RESULTS_FILE)).unwrap();
    });
    let folder = player.folder();
    assert_eq!(player.notice(), NoticeId::Unreadable);

    fs::remove_dir(player.path(RESULTS_FILE)).unwrap();
    folder.append(&[Event::Result(ufo("Ann", 77, 0))]).unwrap();
    player.settle();
    player.wait_until(|| player.notice() == NoticeId::None);

    player.click("Scores");
    assert!(player.sees("1. Ann"));
}

#[test]
fn quitting_with_a_game_that_cannot_be_stored_asks_and_offers_a_copy() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.shortcut('q');
    assert_eq!(player.sheet(), SheetId::None, "with everything stored, it doesn't ask");

    // A folder in the file's place makes every write fail.
    fs::create_dir(player.path(RESULTS_FILE)).unwrap();
    player.type_text(FIRST_SIDE_WINS);
    player.send(WindowEvent::CloseRequested);
    player.settle();
    assert!(player.sees("Quit anyway"));
    assert!(player.ui.window().is_visible());

    let copy = player.path("copy");
    player.queue_answer(Answer::Chosen(copy.clone()));
    player.click("Save a copy");
    player.wait_until(|| player.notice() == NoticeId::Written);

    let elsewhere = TempDir::new().unwrap();
    let restored = data_folder::restore(&data_folder::at(elsewhere.path()), &copy).unwrap();
    assert_eq!(restored.results, 1);

    // This lets the app store the game as it closes.
    fs::remove_dir(player.path(RESULTS_FILE)).unwrap();
}

#[test]
fn play_on_an_empty_table_starts_that_tables_game_on_the_chosen_side() {
    let player = Player::with_folder(|folder| folder.write_save(&reversi_save("f5 d6")).unwrap());
    player.click_through("Reversi options > Level 4 > White > Close");

    player.click_through("Scores > Reversi > Play");

    let choice = player.board().get_choice();
    assert_eq!(choice.opponent.level, 4);
    assert_eq!(choice.seat.to_core(), Seat::Second);
    assert_eq!(player.notice(), NoticeId::Replaced);
}

#[test]
fn a_second_ending_is_called_saved_only_if_it_is_the_stored_one() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text(FIRST_SIDE_WINS);

    player.shortcut('z');
    player.type_text("3");
    assert!(player.sees("Change name"));
    assert!(!player.sees("Not ranked"));
    assert!(!player.sees("Only its first"));

    player.shortcut('z');
    player.type_text("96");
    assert!(!player.sees("Change name"));
    assert!(player.sees("Not ranked"));
    assert!(player.sees("Only its first"));
}

#[test]
fn a_game_that_another_window_has_finished_is_not_called_saved() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("1425");
    let finished_elsewhere = GameResult {
        id: player.stored_save(Game::Tictactoe).attempt.id,
        game: Game::Tictactoe,
        play: Play::Board(transcript("1 4 2 5 9 6")),
        ..ufo("Bo", 0, 0)
    };
    player.folder().append(&[Event::Result(finished_elsewhere)]).unwrap();

    player.type_text("3");

    assert!(player.sees("Only its first ending is saved."));
    assert!(!player.sees("Saved as"));
}

#[test]
fn a_position_with_white_to_move_lists_no_pass() {
    let player = Player::new();
    let empty = "-".repeat(27);

    player.open_text(&format!("(;BO[8 {empty}O*------*O{empty} O]W[e3]B[f3];)"));
    player.wait_until(|| player.board().get_moves().row_count() == 3);
    player.settle();

    assert!(player.sees("e3"));
    assert!(!player.sees("pass"));
}
