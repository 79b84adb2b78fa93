//! Games with a clock, and games that start from an opening.

use roundel_core::history::Outcome;
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

/// Starts Reversi between friends, with one option from the sheet of openings and clocks.
fn playing_with(option: &str) -> Player {
    let player = Player::new();
    player.click_through("Reversi options > Friend > Opening and clock");
    player.click(option);
    player.click_through("Done > Start a new game");
    player
}

#[test]
fn a_clock_runs_only_while_its_player_can_move_and_survives_a_restart() {
    let one_minute = "1";
    let player = playing_with(one_minute);

    player.wait(20_000);
    player.enter("f5");
    player.wait(5000);
    assert!(player.sees("0:40"));
    assert!(player.sees("0:55"));

    // No time is used while the help is open, or while the window lacks the focus.
    player.press(Key::F1);
    player.wait(9000);
    player.press(Key::Escape);
    player.leave_window();
    player.wait(9000);

    let player = player.restart();
    player.click("Continue Reversi");
    player.wait(54_900);
    assert!(player.sees("0:40"));
    assert!(player.sees("0:01"));
    assert!(player.board().get_is_open());

    player.wait(100);
    assert!(player.sees("Player 1 wins on time"));
    assert!(!player.board().get_can_undo());

    let stored = player.stored();
    let results: Vec<_> = stored.results().map(|result| (result.outcome, result.score)).collect();
    assert_eq!(results, [(Outcome::Win, None)]);
}

#[test]
fn a_loss_on_time_is_listed_with_no_score_and_takes_no_place() {
    let player = Player::new();
    player.click_through("Reversi options > Opening and clock > 1 > Done > Start a new game");

    player.wait(60_100);
    player.wait_to_see("Out of time");
    assert_eq!(player.stored().results().next().unwrap().score, None);

    player.go_to_menu();
    player.click("Scores");
    assert!(player.sees("Player 1, Lost, "));
    assert!(!player.sees("1. Player 1"));
}

#[test]
fn an_opening_is_named_and_its_moves_are_neither_undone_nor_graded() {
    let player = playing_with("Tiger");
    assert!(player.sees("Opening: Tiger"));
    assert_eq!(player.board().get_ply(), 5);
    assert!(!player.board().get_can_undo());

    player.enter("f4");
    assert!(!player.stored_save(Game::Reversi).attempt.ranked);

    player.board().invoke_act(BoardAction::Review);
    player.wait_to_see("Accuracy");
    let are_given: Vec<_> = player.study().get_moves().iter().map(|row| row.is_given).collect();
    assert_eq!(are_given, [true, true, true, true, true, false]);

    let has_accuracy: Vec<_> =
        player.study().get_sides().iter().map(|side| side.accuracy >= 0).collect();
    assert_eq!(has_accuracy, [false, true]);
}

#[test]
fn a_random_opening_has_eight_moves() {
    let player = playing_with("Random opening");

    assert_eq!(player.board().get_ply(), 8);
}
