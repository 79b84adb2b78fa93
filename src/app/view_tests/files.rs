//! Each flow through a file dialog.

use super::*;
use std::fs;
use std::path::Path;

use super::study::after_a_game_of_ufo;
use crate::platform::clock;

impl Player {
    /// Presses a button that asks where to save, chooses `path`, and waits for the notice.
    fn save(&self, button: &str, (stem, extension): (&str, &'static str), path: &Path) -> NoticeId {
        let ask = Ask::Save { stem: format!("{stem}-{}", clock::today()), extension };
        self.answer(button, ask, Answer::Chosen(path.into()));
        self.dismiss_next_notice()
    }

    pub fn answer(&self, button: &str, ask: Ask, answer: Answer) {
        self.answers.send((Some(ask), answer)).unwrap();
        self.click(button);
    }

    pub fn dismiss_next_notice(&self) -> NoticeId {
        self.wait_until(|| self.notice() != NoticeId::None);
        let notice = self.notice();
        self.click("Dismiss");
        notice
    }
}

pub const RESTORE: Ask = Ask::Open(&["jsonl"]);
const BACKUP: (&str, &str) = ("roundel-backup", "jsonl");

#[test]
fn scores_are_exported_and_a_failure_is_named() {
    let (player, _) = after_a_game_of_ufo();
    let (name, file) = (("roundel-scores", "csv"), player.data.path().join("scores.csv"));
    assert_eq!(player.save("Export", name, &file), NoticeId::Written);
    assert!(fs::read_to_string(&file).unwrap().lines().nth(1).unwrap().contains("Player 1"));
    assert_eq!(player.save("Export", name, &file.join("inside-a-file")), NoticeId::Failed);
}

#[test]
fn a_backup_is_restored_in_another_folder_and_shows_at_once() {
    let ((old, _), elsewhere) = (after_a_game_of_ufo(), TempDir::new().unwrap());
    let file = elsewhere.path().join("backup.jsonl");
    old.click("Back");
    old.click("Settings");
    assert_eq!(
        old.save("Back up", BACKUP, &old.data.path().join("results.jsonl")),
        NoticeId::OwnFile
    );
    assert_eq!(old.save("Back up", BACKUP, &file), NoticeId::Written);

    let new = Player::open(TempDir::new().unwrap());
    new.click("Settings");
    new.answer("Restore", RESTORE, Answer::Chosen(file));
    new.wait_until(|| new.sees("Restored 1 result."));
    new.click("Back");
    new.click("Scores");
    assert!(new.sees("1. Player 1"));
}

#[test]
fn a_restore_that_is_cancelled_has_no_dialog_or_gets_no_backup_changes_nothing() {
    let player = Player::new();
    let other = player.data.path().join("letter.txt");
    fs::write(&other, "Dear Ann").unwrap();
    player.click("Settings");
    player.answer("Restore", RESTORE, Answer::Cancelled);
    for (answer, notice) in
        [(Answer::Unavailable, NoticeId::NoDialog), (Answer::Chosen(other), NoticeId::NotABackup)]
    {
        player.answer("Restore", RESTORE, answer);
        assert_eq!((player.dismiss_next_notice(), player.notice()), (notice, NoticeId::None));
    }
    assert_eq!(player.stored().results().count(), 0);
}

#[test]
fn a_replay_is_saved_and_opened_again() {
    let (player, _) = after_a_game_of_ufo();
    let file = player.data.path().join("replay.json");
    player.click("Player 1, Won");
    player.click("Watch the replay");
    assert_eq!(player.save("Save the replay", ("hit-ufo", "hitufo"), &file), NoticeId::Written);
    player.click("Close");
    player.click("Open a game");
    player.answer(
        "Choose a file",
        Ask::Open(crate::app::opening::EXTENSIONS),
        Answer::Chosen(file),
    );
    player.wait_until(|| player.screen() == Screen::Replay);
}

#[test]
fn a_game_is_saved_whole_from_any_move_of_its_review() {
    let player = Player::new();
    let file = player.data.path().join("game");
    player.open_text("f5 d6 c3");
    player.wait_until(|| player.sees("Previous move"));
    player.click("Previous move");
    for (format, extension, text) in [
        ("Transcript", "txt", "f5d6c3"),
        ("GGF", "ggf", "B[f5]W[d6]B[c3]"),
        ("PGN", "pgn", "1. f5 d6 2. c3"),
    ] {
        player.click("More");
        assert_eq!(
            player.save(&format!("Save as {format}"), ("reversi", extension), &file),
            NoticeId::Written
        );
        assert!(fs::read_to_string(&file).unwrap().contains(text), "{format}");
    }
}

#[test]
fn with_no_dialog_opening_says_what_to_do_instead() {
    let player = Player::new();
    player.click("Scores");
    player.click("Open a game");
    player.answer("Choose a file", Ask::Open(crate::app::opening::EXTENSIONS), Answer::Unavailable);
    player.wait_until(|| player.notice() == NoticeId::NoOpenDialog);
}
