//! Each flow through a file dialog.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::support::dialogs::RESTORE_DIALOG;
use super::support::player::Player;
use crate::app::opening;
use crate::app::shell::prelude::*;
use crate::platform::choosing::{Answer, Ask};

const OPEN_DIALOG: Ask = Ask::Open(opening::EXTENSIONS);

/// A dialog that suggests a file named with `prefix` and today's date.
fn save_dialog(prefix: &str, extension: &'static str) -> Ask {
    Ask::Save { stem: format!("{prefix}-{}", clock::today()), extension }
}

/// Clicks a button that must open `dialog`, chooses `path`, and returns the notice that follows.
fn save(player: &Player, button: &str, dialog: Ask, path: &Path) -> NoticeId {
    player.click_and_answer(button, dialog, Answer::Chosen(path.into()));
    player.dismiss_next_notice()
}

fn export_scores(player: &Player, path: &Path) -> NoticeId {
    save(player, "Export", save_dialog("roundel-scores", "csv"), path)
}

fn back_up(player: &Player, path: &Path) -> NoticeId {
    save(player, "Back up", save_dialog("roundel-backup", "jsonl"), path)
}

#[test]
fn scores_are_exported_and_a_failure_is_named() {
    let player = Player::after_a_game_of_ufo();
    let file = player.path("scores.csv");

    assert_eq!(export_scores(&player, &file), NoticeId::Written);
    let csv = fs::read_to_string(&file).unwrap();
    let first_row = csv.lines().nth(1).unwrap();
    assert!(first_row.contains("Player 1"));

    assert_eq!(export_scores(&player, &file.join("inside-a-file")), NoticeId::Failed);
}

#[test]
fn a_backup_is_restored_in_another_folder_and_shows_at_once() {
    let old = Player::after_a_game_of_ufo();
    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.path().join("backup.jsonl");
    old.click_through("Back > Settings");

    let own_file = old.record_file_with("Player 1").unwrap();
    assert_eq!(back_up(&old, &own_file), NoticeId::OwnFile);
    assert_eq!(back_up(&old, &file), NoticeId::Written);

    let new = Player::open(TempDir::new().unwrap());
    new.click("Settings");
    new.choose_backup(&file);
    new.click("Restore");
    new.wait_to_see("Restored 1 result.");

    new.click_through("Back > Scores");
    assert!(new.sees("1. Player 1"));
}

#[test]
fn a_restore_that_is_cancelled_has_no_dialog_or_gets_no_backup_changes_nothing() {
    let player = Player::new();
    let letter = player.path("letter.txt");
    fs::write(&letter, "Dear Ann").unwrap();
    player.click("Settings");

    // Cancelling posts no notice, so the first one below comes from the second answer.
    player.click_and_answer("Restore", RESTORE_DIALOG, Answer::Cancelled);
    for (answer, notice) in
        [(Answer::Unavailable, NoticeId::NoDialog), (Answer::Chosen(letter), NoticeId::NotABackup)]
    {
        player.click_and_answer("Restore", RESTORE_DIALOG, answer);
        assert_eq!(player.dismiss_next_notice(), notice);
        assert_eq!(player.notice(), NoticeId::None);
    }

    assert_eq!(player.stored().results().count(), 0);
}

#[test]
fn a_replay_is_saved_and_opened_again() {
    let player = Player::after_a_game_of_ufo();
    let file = player.path("replay.json");
    player.click_through("Player 1, Won > Watch the replay");

    let notice = save(&player, "Save the replay", save_dialog("hit-ufo", "hitufo"), &file);
    assert_eq!(notice, NoticeId::Written);

    player.click_through("Close > Back > Learn > Open a game");
    player.click_and_answer("Choose a file", OPEN_DIALOG, Answer::Chosen(file));
    player.wait_until(|| player.screen() == Screen::Replay);
}

#[test]
fn a_game_is_saved_whole_from_any_move_of_its_review() {
    let player = Player::new();
    let file = player.path("game");
    player.open_text("f5 d6 c3");
    player.wait_to_see("Previous move");
    player.click("Previous move");

    for (format, extension, moves) in [
        (Format::Transcript, "txt", "f5d6c3"),
        (Format::Ggf, "ggf", "B[f5]W[d6]B[c3]"),
        (Format::Pgn, "pgn", "1. f5 d6 2. c3"),
        (Format::Svg, "svg", ">3</text>\n</svg>"),
    ] {
        player.click("More");
        player.study().set_format(format);
        let notice = save(&player, "Save", save_dialog("reversi", extension), &file);

        assert_eq!(notice, NoticeId::Written);
        assert!(fs::read_to_string(&file).unwrap().contains(moves), "{format:?}");
    }
}

#[test]
fn with_no_dialog_opening_says_what_to_do_instead() {
    let player = Player::new();
    player.click_through("Learn > Open a game");

    player.click_and_answer("Choose a file", OPEN_DIALOG, Answer::Unavailable);

    player.wait_until(|| player.notice() == NoticeId::NoOpenDialog);
}

#[test]
fn a_drop_is_suggested_only_where_it_works() {
    let player = Player::new();
    player.click_through("Learn > Open a game");
    assert!(player.reads("drop a file"));

    player.ui.global::<Shell>().set_can_drop(false);
    assert!(player.reads("WTHOR") && !player.reads("drop a file"));

    player.click_and_answer("Choose a file", OPEN_DIALOG, Answer::Unavailable);
    player.wait_until(|| player.reads("no file chooser"));
    assert!(!player.reads("Drop the file"));

    player.ui.global::<Shell>().set_can_drop(true);
    assert!(player.reads("Drop the file"));
}
