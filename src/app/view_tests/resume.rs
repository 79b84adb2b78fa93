//! Games and results are still there after a restart or a crash.

use std::fs;

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::{LEVEL_2, reversi_save, tictactoe, ufo};
use roundel_core::history::{Event, GameResult, Outcome, rankings};
use slint::platform::Key;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::disk::RESULTS_FILE;
use super::support::player::Player;
use crate::app::shell::prelude::*;

#[test]
fn a_board_game_continues_with_its_undo_and_redo_history() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6 c3");
    player.click("Undo");

    let player = player.crash_and_restart();
    assert!(player.sees("Move 3, your turn"));

    player.click_through("Continue Reversi > Redo");
    assert!(player.sees("c3, black"));

    player.click_through("Undo > Undo > Undo");
    assert!(player.sees("f5, empty, legal move"));
}

#[test]
fn leaving_a_trial_never_gives_another_try_at_it() {
    let mut player = Player::playing_classic();
    let ways_to_leave = [Player::restart, Player::crash_and_restart];

    for (trial, leave) in (1..).zip(ways_to_leave) {
        let score_before = player.ufo().get_score();
        player.press(Key::Space);
        player.wait(600);

        player = leave(player);
        assert!(player.sees(&format!("Wave {}, score −", trial + 1)));

        player.click("Continue Hit UFO");
        assert_eq!(player.ufo().get_trial(), trial);
        assert_eq!(player.ufo().get_phase(), UfoPhase::Waiting);
        assert!(player.ufo().get_score() < score_before);
    }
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

#[test]
fn a_new_game_over_an_unfinished_one_can_be_undone() {
    let player = Player::with_results([tictactoe("Player 1", Outcome::Win, 0)]);
    player.click("Play Tic-tac-toe");
    for _ in 0..2 {
        player.click_first_square(", empty");
        player.wait_for_computer();
    }

    player.shortcut('n');
    assert_eq!(player.board().get_ply(), 0);
    assert_eq!(player.stored().abandons().len(), 1);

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
fn a_score_file_that_is_cut_off_or_empty_gives_every_whole_record() {
    let mut player = Player::new();
    let results = [ufo("Ann", 5, 0), ufo("Bo", 4, 1)];
    player.folder().append(&results.map(Event::Result)).unwrap();
    let path = player.path(RESULTS_FILE);
    let whole = fs::read(&path).unwrap();

    for (length, has_ann, notice) in
        [(whole.len() - 9, true, NoticeId::Damaged), (0, false, NoticeId::None)]
    {
        fs::write(&path, &whole[..length]).unwrap();

        player = player.restart();
        assert_eq!(player.notice(), notice);

        player.click("Scores");
        assert_eq!(player.sees("1. Ann"), has_ann);
        assert!(!player.sees("2. Bo"));
    }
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
