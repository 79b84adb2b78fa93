//! Games and results are still there after a restart or a crash.

use std::fs;

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::{LEVEL_2, reversi_save, tictactoe, ufo};
use roundel_core::history::{Event, GameResult, Outcome, rankings};
use slint::platform::Key;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::player::Player;
use crate::app::shell::prelude::*;

#[test]
fn a_board_game_continues_with_its_undo_and_redo_history() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6 c3");
    player.click_through("Undo > Undo the move");

    let player = player.crash_and_restart();
    assert!(player.sees("Move 3, your turn"));

    player.click_through("Continue Reversi > Redo");
    assert!(player.sees("c3, black"));

    player.click_through("Undo > Undo > Undo");
    assert!(player.sees("f5, empty, legal move"));
}

#[test]
fn leaving_a_trial_gives_no_other_try_at_it_and_costs_nothing() {
    let player = Player::playing_classic();
    player.press(Key::Space);
    player.wait(2000);
    let saucers = player.saucers();
    assert_eq!(saucers.len(), 1);

    let player = player.restart();
    assert!(player.sees("Wave 1, score 0"));

    player.click("Continue Hit UFO");
    player.wait(1000);
    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);
    assert_eq!(player.sprite_count(), 0, "the countdown gives no time to aim");
    assert_eq!(player.saucers(), saucers);
}

/// Plays for two seconds, and checks that a crash returns to a frame of the second of them.
#[track_caller]
fn assert_a_crash_loses_under_a_second(player: Player) {
    player.wait_until(|| !player.saucers().is_empty());
    player.wait(1000);

    let mut last_second = Vec::new();
    for _ in 0..10 {
        player.frame(100);
        last_second.push(player.saucers());
    }

    let player = player.crash_and_restart();
    player.click("Continue Hit UFO");

    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);
    assert!(!player.saucers().is_empty());
    assert!(last_second.contains(&player.saucers()));
}

#[test]
fn a_crash_in_a_trial_of_classic_loses_under_a_second() {
    let player = Player::playing_classic();
    player.press(Key::Space);

    assert_a_crash_loses_under_a_second(player);
}

#[test]
fn a_crash_in_the_daily_loses_under_a_second() {
    let player = Player::new();
    player.click_through("Hit UFO options > Daily > Start a new game");

    assert_a_crash_loses_under_a_second(player);
}

#[test]
fn a_crash_in_endless_loses_under_a_second() {
    let player = Player::new();
    player.click_through("Hit UFO options > Endless > Start a new game");

    assert_a_crash_loses_under_a_second(player);
}

#[test]
fn a_save_that_outlived_its_result_is_not_offered() {
    let save = reversi_save("f5 d6");
    let result = GameResult { id: save.attempt.id, ..ufo("Ann", 1, 0) };
    let player = Player::with_folder(|folder| {
        folder.write_save(&save).unwrap();
        folder.append(&[Event::Result(result)]).unwrap();
    });

    player.click("Play Reversi");

    assert_eq!(player.board().get_ply(), 0);
}

/// Starts with one win at tic-tac-toe, and four moves into the next game.
fn in_the_middle_of_a_game() -> Player {
    let player = Player::with_results([tictactoe("Player 1", Outcome::Win, 0)]);
    player.click("Play Tic-tac-toe");
    for _ in 0..2 {
        player.click_first_square(", empty");
        player.wait_for_computer();
    }
    player
}

#[test]
fn a_new_game_replaces_an_unfinished_one_only_at_its_first_move() {
    let player = in_the_middle_of_a_game();

    player.shortcut('n');
    player.press(Key::Escape);
    let player = player.crash_and_restart();
    player.click("Continue Tic-tac-toe");
    assert_eq!(player.board().get_ply(), 4);

    player.shortcut('n');
    player.click_first_square(", empty");

    let stored = player.stored();
    assert_eq!(stored.abandons().len(), 1);
    assert_eq!(stored.saves().len(), 1);
    assert_eq!(stored.saves()[0].transcript().unwrap().moves, "1");
    assert_eq!(stored.bin(clock::now()).len(), 1);
}

#[test]
fn a_new_game_over_an_unfinished_one_can_be_undone() {
    let player = in_the_middle_of_a_game();

    player.shortcut('n');
    assert_eq!(player.board().get_ply(), 0);
    assert_eq!(player.stored().abandons().len(), 0);

    player.click("Bring back the last game");
    assert_eq!(player.board().get_ply(), 4);
    assert_eq!(player.stored().abandons().len(), 0);

    let stored = player.stored();
    let (table, standings) = rankings::all_tables(&stored).next().unwrap();
    assert_eq!(table, LEVEL_2);
    assert_eq!(standings[0].longest_run, 1);

    let player = player.restart();
    assert!(player.sees("Move 5, your turn"));
}

#[test]
fn a_file_that_is_cut_off_or_empty_gives_every_whole_record_and_is_left_alone() {
    let mut player = Player::with_results([ufo("Ann", 5, 0), ufo("Bo", 4, 1)]);
    let path = player.record_file_with("Bo").unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    let within_bos_line = whole.find("Bo").unwrap();

    for (length, has_ann) in [(within_bos_line, true), (0, false)] {
        let data = player.quit();
        fs::write(&path, &whole[..length]).unwrap();

        player = Player::open(data);
        assert_eq!(player.notice(), NoticeId::None, "the rest may be on its way");

        player.click("Scores");
        assert_eq!(player.sees("1. Ann"), has_ann);
        assert!(!player.sees("2. Bo"));
        assert_eq!(fs::read_to_string(&path).unwrap(), whole[..length]);
    }

    fs::write(&path, whole).unwrap();
    player.click_through("Back > Scores");
    assert!(player.sees("2. Bo"));
}

#[test]
fn another_windows_result_shows_in_this_one() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.folder().append(&[Event::Result(ufo("Elsewhere", 5, 0))]).unwrap();

    player.type_text(FIRST_SIDE_WINS);
    player.click_through("Back > Scores");
    assert!(player.sees("1. Player 1 1 – 0 Player 2"));

    player.click("Hit UFO");
    assert!(player.sees("1. Elsewhere"));
}
