//! Background work that fails ends in a message.

use std::fs;

use slint::platform::Key;

use super::support::fragile;
use super::support::player::Player;
use crate::app::shell::prelude::*;

const STOPPED: &str = "That could not be finished. Please try again.";

#[test]
fn a_search_that_panics_stops_thinking_says_so_and_can_be_tried_again() {
    let player = fragile::game_whose_first_search_panics();

    player.click("Cell 5");
    player.wait_for_computer();
    assert!(player.sees(STOPPED));
    assert_eq!(player.board().get_status(), "The computer stopped. Tap the board to retry.");

    player.click("Cell 1");
    player.wait_for_computer();
    assert_eq!(player.board().get_ply(), 2);
    assert!(player.board().get_is_open());
}

#[test]
fn a_review_that_panics_says_so() {
    let player = fragile::review_that_panics("1 5");
    player.wait_to_see(STOPPED);

    player.click("Previous move");

    assert!(!player.sees("Reviewing…"));
    assert_eq!(player.study().get_status(), "O to move.");
}

/// Tries to watch the replay from Scores, and then clears the screen for another try.
#[track_caller]
fn assert_replay_is_refused(player: &Player) {
    player.click_through("Player 1, Won > Watch the replay");
    assert!(player.sees("That game’s record is missing or damaged."));
    assert_eq!(player.screen(), Screen::Scores);

    player.press(Key::Escape);
    while player.notice() != NoticeId::None {
        player.click("Dismiss");
    }
}

#[test]
fn a_replay_that_is_damaged_missing_or_unreadable_says_so() {
    let player = Player::after_a_game_of_ufo();
    let id = player.stored().results().next().unwrap().id;
    let file = player.path(&format!("replays/{id}.json"));

    fs::write(&file, "{\"format\":1,").unwrap();
    assert_replay_is_refused(&player);

    fs::remove_file(&file).unwrap();
    assert_replay_is_refused(&player);

    fs::create_dir(&file).unwrap();
    assert_replay_is_refused(&player);
}
