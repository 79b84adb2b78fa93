//! What the window says about the data folder is what is there.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use roundel_core::games::duel::{Opponent, Seat};
use roundel_core::history::testing::{reversi_save, transcript, ufo};
use roundel_core::history::{Event, GameResult, Play};
use slint::Model;
use slint::platform::WindowEvent;
use tempfile::TempDir;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::player::Player;
use crate::app::shell::prelude::*;
use crate::platform::choosing::Answer;
use crate::platform::data_folder;

/// Checks that the bin takes the moves that `delete` deletes off the disk, and then their player.
fn assert_nothing_is_left_after(delete: impl FnOnce(&Player)) {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text(FIRST_SIDE_WINS);
    player.click_through("Change name: Player 1 > Add a player");
    player.enter("Zebedee");
    assert!(player.is_on_disk("Zebedee"));
    assert!(player.is_on_disk("1 4 2 5 3"));

    player.go_to_menu();
    delete(&player);
    player.empty_bin();
    assert!(!player.is_on_disk("1 4 2 5 3"));

    // Deleting results leaves their player, who has to be deleted too.
    player.go_to_menu();
    player.click_through("Playing: > Edit Zebedee > Remove > Delete their games > Delete");
    player.empty_bin();
    assert!(!player.is_on_disk("Zebedee"));
}

#[test]
fn deleting_one_game_and_its_player_leaves_no_name_and_no_move() {
    assert_nothing_is_left_after(|player| {
        player.click_through("Scores > Zebedee beat > Delete this result > Delete");
    });
}

#[test]
fn deleting_all_games_and_their_player_leaves_no_name_and_no_move() {
    assert_nothing_is_left_after(Player::delete_all_results);
}

#[test]
fn restored_settings_apply_at_once_and_stay() {
    let player = Player::new();
    let backup = player.path("backup");
    fs::write(&backup, r#"{"format":1,"type":"settings","theme":"light","volume":15}"#).unwrap();

    player.click("Settings");
    player.choose_backup(&backup);
    player.click("Restore");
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
        fs::create_dir(folder.records_folder()).unwrap();
        fs::write(folder.records_folder().join("damaged.jsonl"), "x\ny\n").unwrap();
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
        fs::write(folder.records_folder(), "a file where the folder should be").unwrap();
    });
    let folder = player.folder();
    assert_eq!(player.notice(), NoticeId::Unreadable);

    fs::remove_file(folder.records_folder()).unwrap();
    folder.append(&[Event::Result(ufo("Ann", 77, 0))]).unwrap();
    player.settle();
    player.wait_until(|| player.notice() == NoticeId::None);

    player.click("Scores");
    assert!(player.sees("1. Ann"));
}

/// Puts a file in the place of the folder of records, which makes every write fail.
fn block_writing(player: &Player) {
    let records = player.folder().records_folder();
    fs::remove_dir_all(&records).unwrap();
    fs::write(&records, "").unwrap();
}

/// Lets the app store everything, so that it leaves no copy among the temporary files.
fn allow_writing(player: &Player) {
    fs::remove_file(player.path("records")).unwrap();
    player.settle();
}

/// Closes the window, which must ask first, and saves the copy that it offers.
#[track_caller]
fn close_and_save_a_copy(player: &Player, copy: &Path) {
    player.send(WindowEvent::CloseRequested);
    player.settle();
    assert!(player.sees("Quit anyway"));
    assert!(player.ui.window().is_visible());

    player.queue_answer(Answer::Chosen(copy.into()));
    player.click("Save a copy");
    player.wait_until(|| player.notice() == NoticeId::Written);
}

fn finish_first_lesson(player: &Player) {
    player.with_director(|director| {
        director.cx.session.change_profile(|profile| profile.lessons = Some(BTreeSet::from([0])));
    });
}

#[test]
fn quitting_with_a_game_that_cannot_be_stored_asks_and_offers_a_copy() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.shortcut('q');
    assert_eq!(player.sheet(), SheetId::None, "with everything stored, it doesn't ask");

    block_writing(&player);
    player.type_text(FIRST_SIDE_WINS);
    let copy = player.path("copy");
    close_and_save_a_copy(&player, &copy);
    allow_writing(&player);

    let elsewhere = TempDir::new().unwrap();
    let restored = data_folder::at(elsewhere.path()).restore(File::open(copy).unwrap()).unwrap();
    assert_eq!(restored.brings.results, 1);
}

#[test]
fn quitting_with_only_a_lesson_that_cannot_be_stored_asks_too() {
    let player = Player::new();
    block_writing(&player);
    finish_first_lesson(&player);

    close_and_save_a_copy(&player, &player.path("copy"));

    allow_writing(&player);
}

#[test]
fn restoring_the_copy_brings_the_moves_and_the_lesson_that_could_not_be_stored() {
    let first_run = Player::playing(Game::Reversi, Opponent::Friend);
    first_run.click_squares("f5 d6");
    let data_at_move_2 = first_run.copy_of_data();

    block_writing(&first_run);
    first_run.click_squares("c3 d3 c4 f4 f6 f3");
    finish_first_lesson(&first_run);
    let copy = first_run.path("copy");
    close_and_save_a_copy(&first_run, &copy);
    allow_writing(&first_run);

    let player = Player::open(data_at_move_2);
    player.click("Settings");
    player.choose_backup(&copy);
    player.click("Restore");
    assert_eq!(player.dismiss_next_notice(), NoticeId::Restored);

    player.click_through("Back > Continue Reversi");
    assert_eq!(player.board().get_ply(), 8);
    assert_eq!(player.stored().saves().len(), 1);
    assert_eq!(player.folder().stored_profile("Player 1").lessons, Some(BTreeSet::from([0])));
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
fn a_game_that_another_window_has_finished_is_left_for_the_menu() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("1425");
    let finished_elsewhere = GameResult {
        family: Some(player.stored_save(Game::Tictactoe).attempt.id),
        game: Game::Tictactoe,
        play: Play::Board(transcript("1 4 2 5 9 6")),
        ..ufo("Bo", 0, 0)
    };
    player.folder().append(&[Event::Result(finished_elsewhere)]).unwrap();
    player.settle();

    assert_eq!(player.screen(), Screen::Menu);
    assert!(!player.sees("Continue"));
    assert_eq!(player.stored().results().count(), 1);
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
