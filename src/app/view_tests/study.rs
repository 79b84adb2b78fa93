//! Reviews, practice, opened files, replays and progress.

use std::thread;

use roundel_core::games::duel::Seat;
use roundel_core::history::testing::{tictactoe, transcript, ufo};
use roundel_core::history::{GameResult, Outcome, Play};
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use super::support::ufo::finished_game;
use crate::app::shell::prelude::*;

#[test]
fn a_lost_game_is_reviewed_and_its_turning_point_practised_and_counted() {
    let player = Player::after_a_loss();

    player.review_the_loss();
    assert_eq!(player.study().get_status(), "The faint X is a blunder. The best move is outlined.");
    assert_eq!(player.board().get_next_move(), "3");
    assert_eq!(player.board().get_subject(), "8");
    assert!(player.sees("It lets O win in the marked cell."));

    player.click("Practise");
    assert!(player.sees("To solve: 1"));

    player.click("Cell 8");
    assert!(player.sees("Solved today: 1"));
    assert!(player.sees("To solve: 0"));

    player.click_through("Next > Done");
    assert_eq!(player.board().get_mode(), BoardMode::Review);
    assert_eq!(player.board().get_ply(), 4);

    player.click("Back");
    assert_eq!(player.screen(), Screen::Scores);

    let player = player.restart();
    player.click_through("Scores > Progress");
    assert!(player.sees("Solved today: 1"));
}

#[test]
fn practice_finds_mistakes_in_games_never_opened_and_counts_only_a_first_try() {
    let player = Player::after_a_loss();
    player.click_through("Scores > Progress > Practise your mistakes");
    player.wait_until(|| player.quiz().get_phase() == QuizPhase::Set);

    player.type_text("4");
    player.wait_until(|| player.study().get_status().starts_with("There is a better move."));

    player.type_text("8");
    assert_eq!(player.quiz().get_phase(), QuizPhase::SolvedLate);
    assert!(player.sees("To solve: 1"));
    assert!(player.study().get_status().starts_with("Right!"));

    player.click("Next");
    player.type_text("8");
    assert!(player.sees("Solved today: 1"));
}

/// Practises a game that O lost by answering the centre with a side, and tries `cell` instead.
fn practise_reply_to_centre(cell: &str) -> QuizPhase {
    let mut moves = transcript("5 2 1 9 7 4 3");
    moves.setup.seat = Seat::Second;
    let lost = GameResult { play: Play::Board(moves), ..tictactoe("Player 1", Outcome::Loss, 0) };
    let player = Player::with_results([lost]);
    player.review_the_loss();

    player.click("Practise");
    player.type_text(cell);

    let is_judged = || player.board().get_is_open() || player.quiz().get_phase() != QuizPhase::Set;
    player.wait_until(is_judged);
    player.quiz().get_phase()
}

#[test]
fn any_move_as_good_as_the_best_is_accepted() {
    // After X takes the centre, every corner draws and every side loses.
    for corner in ["1", "3", "7", "9"] {
        // Each new player needs a thread of its own, for its test backend.
        let phase = thread::spawn(move || practise_reply_to_centre(corner)).join().unwrap();

        assert_eq!(phase, QuizPhase::Solved, "{corner}");
    }
}

#[test]
fn a_review_steps_by_keys_and_play_goes_on_from_there_unranked() {
    let player = Player::after_a_loss();
    player.review_the_loss();

    for (key, ply) in [
        (Key::Home, 0),
        (Key::RightArrow, 1),
        (Key::End, 6),
        (Key::LeftArrow, 5),
        (Key::LeftArrow, 4),
    ] {
        player.press(key);
        assert_eq!(player.board().get_ply(), ply);
    }

    player.click_through("Play from here > Start");
    assert_eq!(player.board().get_mode(), BoardMode::Play);
    assert!(!player.board().get_can_redo());

    let save = player.stored_save(Game::Tictactoe);
    let saved_game = save.transcript().unwrap();
    assert!(!save.attempt.ranked);
    assert_eq!(saved_game.moves, "1 5 9 2");
    assert_eq!(saved_game.given, 4);
    assert_eq!(player.stored().results().count(), 1);
}

#[test]
fn a_game_with_an_illegal_move_opens_up_to_it_and_says_why() {
    let player = Player::new();

    player.open_text("f5 d6 a1 c4");
    player.wait_to_see("The game stops before move 3: a1 would turn nothing over.");
    player.settle();

    assert!(player.sees("d6, white"));
    assert_eq!(player.board().get_mode(), BoardMode::Review);
}

#[test]
fn a_position_shows_exact_values_and_can_be_played_on_after_a_restart() {
    let player = Player::new();
    player.open_text("--XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X");
    player.wait_to_see("g8: exactly");

    player.click_through("More > Play from here > Start");
    let player = player.restart();
    player.click("Continue Reversi");

    assert!(player.sees("g8, empty, legal move"));
    assert!(player.sees("c1, black"));
}

#[test]
fn a_file_of_many_games_is_searched_and_left_as_it_was_found() {
    let player = Player::new();
    let games = "(;PB[Ann]PW[Bo]B[f5]W[d6];)(;PB[Zoë]PW[Bo]B[d3];)(;PB[Cy]PW[Ann]B[f5]W[f6];)";
    player.open_text(games);
    player.wait_to_see("3 games");

    player.click("Search names");
    player.type_text("ann f5f6");
    player.wait_until(|| player.sees("1 game") && !player.sees("Ann – Bo"));

    player.click("Cy – Ann");
    assert!(player.sees("f6, white"));

    player.press(Key::Escape);
    assert!(player.sees("1 game"));
}

#[test]
fn a_replay_jumps_pauses_speeds_up_and_ends_on_its_score() {
    const LAST_TRIAL_OF_ROUND_9: usize = 89;

    let game = finished_game();
    let player = Player::after_a_game_of_ufo();
    let replay = player.ui.global::<ReplayView>();
    player.click("Player 1, Won");
    player.press(Key::Return);
    player.wait_to_see("Speed: 1×");

    player.press(Key::Space);
    player.click("Round 10");
    assert!(!player.frame(5000), "a paused replay asks for no frames");
    assert_eq!(player.ufo().get_score(), game.referee().scores()[LAST_TRIAL_OF_ROUND_9]);

    player.click("Speed");
    player.press(Key::Space);
    player.wait_until(|| !replay.get_playing());
    assert_eq!(player.ufo().get_score(), game.referee().total().score);
    assert_eq!(replay.get_speed(), 2.0);
    assert_eq!(player.stored().results().count(), 1);
}

#[test]
fn progress_offers_the_weakest_round_to_practise() {
    let player = Player::after_a_game_of_ufo();
    let progress = player.ui.global::<UfoProgressView>();
    player.click("Progress");
    player.wait_until(|| progress.get_shots().row_count() > 100);

    player.click("Practise round");

    assert!(progress.get_weakest_round() > 1);
    assert_eq!(player.ufo().get_round(), progress.get_weakest_round());
}

#[test]
fn progress_with_results_but_no_replays_says_how_to_get_one() {
    let player = Player::with_results([ufo("Ann", 30, 0)]);

    player.click_through("Playing: > Ann > Scores > Hit UFO > Progress");

    player.wait_to_see("Finish a solo game");
    assert!(!player.sees("Hits by colour"));
}
