//! A restore says what it will bring, only adds, and can be undone.

use std::path::{Path, PathBuf};

use roundel_core::history::testing::ufo;
use tempfile::TempDir;

use super::support::player::Player;
use crate::app::shell::prelude::*;
use crate::platform::data_folder;

/// Starts with two results of Ann's and one of Bo's, and backs them up in `folder`.
fn backed_up(folder: &Path) -> (Player, PathBuf) {
    let player = Player::with_results([ufo("Ann", 30, 0), ufo("Bo", 20, 1), ufo("Ann", 10, 2)]);
    let backup = folder.join("backup.jsonl");
    data_folder::back_up(&player.folder(), &backup).unwrap();
    (player, backup)
}

fn result_count(player: &Player) -> usize {
    player.stored().results().count()
}

#[test]
fn a_restore_says_what_it_brings_waits_for_a_yes_and_is_undone() {
    let elsewhere = TempDir::new().unwrap();
    let (_old, backup) = backed_up(elsewhere.path());
    let player = Player::open(TempDir::new().unwrap());
    player.click("Settings");

    player.choose_backup(&backup);
    assert!(player.reads("Players: Ann, Bo"));
    assert!(player.reads("Finished games: 3"));
    assert!(!player.reads("Lessons"));

    player.click("Close");
    assert_eq!(result_count(&player), 0);

    player.choose_backup(&backup);
    player.click("Restore");
    player.wait_to_see("Restored 3 results.");
    assert_eq!(result_count(&player), 3);

    player.click("Undo");
    assert_eq!(result_count(&player), 0);
}

#[test]
fn a_backup_with_nothing_new_says_so() {
    let elsewhere = TempDir::new().unwrap();
    let (player, backup) = backed_up(elsewhere.path());
    player.click("Settings");

    player.choose_backup(&backup);
    assert!(player.sees("This backup has nothing new."));

    player.click("Done");
    assert_eq!(player.sheet(), SheetId::None);
    assert_eq!(player.notice(), NoticeId::None);
}

#[test]
fn a_restore_brings_back_what_was_deleted() {
    let elsewhere = TempDir::new().unwrap();
    let (player, backup) = backed_up(elsewhere.path());
    player.delete_all_results();
    player.empty_bin();

    player.choose_backup(&backup);
    player.click("Restore");
    player.wait_to_see("Restored 3 results.");

    assert_eq!(result_count(&player), 3);
}
