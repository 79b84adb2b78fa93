//! Several computers share their games through one folder.

use std::fs;
use std::path::Path;

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::ufo;
use slint::LogicalSize;
use tempfile::TempDir;

use super::support::player::Player;
use crate::app::shell::prelude::*;
use crate::platform::choosing::{Answer, Ask};

/// In this window all of Settings is on show, even above a notice.
const TALL_WINDOW: LogicalSize = LogicalSize::new(1100.0, 1000.0);

fn open_settings(player: &Player) {
    player.resize(TALL_WINDOW);
    player.click("Settings");
}

fn share(player: &Player, folder: &Path) {
    open_settings(player);
    player.click_and_answer("Choose a folder", Ask::Folder, Answer::Chosen(folder.into()));
    player.wait_to_see("Stop sharing");
    player.settle();
}

#[test]
fn the_chosen_folder_is_shown_and_remembered_until_sharing_stops() {
    let shared = TempDir::new().unwrap();
    let name = shared.path().file_name().unwrap().to_str().unwrap();
    let player = Player::with_results([ufo("Ann", 30, 0)]);
    share(&player, shared.path());

    let player = player.restart();
    open_settings(&player);
    assert!(player.reads(name));

    player.click("Stop sharing");
    assert!(!player.reads(name));

    let player = player.restart();
    open_settings(&player);
    assert!(player.sees("Choose a folder"));
    assert_eq!(player.stored().results().count(), 1);
}

#[test]
fn another_computer_that_chooses_the_folder_shows_the_games() {
    let shared = TempDir::new().unwrap();
    let first = Player::with_results([ufo("Ann", 30, 0)]);
    share(&first, shared.path());

    let second = Player::open(TempDir::new().unwrap());
    share(&second, shared.path());
    second.wait_until(|| second.stored().results().count() == 1);

    second.click_through("Back > Scores");
    assert!(second.sees("1. Ann"));
}

#[test]
fn a_game_that_is_begun_on_one_computer_goes_on_at_the_other_and_comes_back() {
    let shared = TempDir::new().unwrap();
    let first = Player::new();
    share(&first, shared.path());
    let second = Player::open(TempDir::new().unwrap());
    share(&second, shared.path());
    second.click("Back");

    first.start(Game::Reversi, Opponent::Friend);
    first.click_squares("f5");
    second.wait_to_see("Continue Reversi");

    second.click("Continue Reversi");
    second.click_squares("d6");
    first.wait_until(|| first.board().get_ply() == 2);

    first.settle();
    first.click_squares("c3");
    second.wait_until(|| second.board().get_ply() == 3);
    assert_eq!(second.stored().saves().len(), 1);
}

#[test]
fn settings_says_when_the_folder_is_away() {
    let drive = TempDir::new().unwrap();
    let shared = drive.path().join("shared");
    let moved = drive.path().join("moved");
    fs::create_dir(&shared).unwrap();
    let player = Player::new();
    share(&player, &shared);
    assert!(!player.reads("away just now"));

    fs::rename(&shared, &moved).unwrap();
    player.wait_until(|| player.reads("away just now"));

    fs::rename(&moved, &shared).unwrap();
    player.wait_until(|| !player.reads("away just now"));
}

#[test]
fn a_folder_that_cannot_be_used_or_chosen_is_not_shared() {
    let drive = TempDir::new().unwrap();
    let file = drive.path().join("file");
    fs::write(&file, "").unwrap();
    let player = Player::new();
    open_settings(&player);

    for (answer, notice) in
        [(Answer::Chosen(file), NoticeId::Failed), (Answer::Unavailable, NoticeId::NoFolderDialog)]
    {
        player.click_and_answer("Choose a folder", Ask::Folder, answer);
        assert_eq!(player.dismiss_next_notice(), notice);
        assert!(!player.sees("Stop sharing"));
    }
}
