//! Playing tic-tac-toe and Reversi.

use std::thread;
use std::time::Duration;

use glam::vec2;
use roundel_core::games::duel::Opponent;
use roundel_core::history::Outcome;
use roundel_core::history::testing::reversi_save;
use slint::platform::{Key, WindowEvent};
use slint::{LogicalSize, Model};

use super::support::boards::{FIRST_SIDE_WINS, is_square_label};
use super::support::player::{Player, SMALLEST_WINDOW};
use crate::app::shell::prelude::*;

/// A game of Reversi in which Black takes every disc.
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

#[test]
fn tictactoe_ends_with_its_line_a_verdict_and_a_stored_result() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);

    // The friends take turns to start, and the stored outcome is that of the one who started.
    for (cells, verdict, outcome, lines) in [
        (FIRST_SIDE_WINS, "Player 1 wins", Outcome::Win, 1),
        ("142596", "Player 1 wins", Outcome::Loss, 1),
        ("123546879", "It’s a draw", Outcome::Draw, 0),
    ] {
        for cell in cells.chars() {
            player.click(&format!("Cell {cell}, empty"));
        }
        assert!(player.sees(verdict), "{verdict}");
        assert_eq!(player.board().get_lines().row_count(), lines);
        assert_eq!(player.stored().results().last().unwrap().outcome, outcome);

        player.press('7');
        assert_eq!(player.board().get_ply() as usize, cells.len(), "no move follows the end");

        player.click("Play again");
    }
}

#[test]
fn the_computer_plays_each_board_game_to_its_end() {
    let player = Player::new();

    for (button, playable) in [("Play Tic-tac-toe", ", empty"), ("Play Reversi", "legal move")] {
        player.click(button);
        while player.board().get_turn() != ui::Seat::None {
            player.click_first_square(playable);
            player.wait_for_computer();
        }

        assert!(player.sees("Change name: Player 1"));
        assert!(player.sees("Play again"));
        player.click("Back");
    }

    let stored = player.stored();
    let games: Vec<_> = stored.results().map(|result| result.game).collect();
    assert_eq!(games, [Game::Tictactoe, Game::Reversi]);
    assert!(stored.results().all(|result| result.ranked));
}

#[test]
fn a_result_is_stored_before_it_is_named_and_the_name_is_offered_next_time() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    player.click_squares(WIPE_OUT);
    assert!(player.sees("Player 1 wins"));
    assert!(player.heard(Sound::Win));
    let scores: Vec<_> = player.stored().results().map(|result| result.score).collect();
    assert_eq!(scores, [Some(64)]);

    player.click_through("Change name: Player 2 > Add a player");
    player.enter("Zoë");
    assert_eq!(player.stored().names(), ["Player 1", "Zoë"]);

    let player = player.restart();
    player.click("Scores");
    assert!(player.sees("1. Player 1 1 – 0 Zoë"));

    player.click_through("Back > Play Reversi");
    assert!(player.sees("Zoë"));
}

#[test]
fn an_illegal_move_is_refused_visibly_and_changes_nothing() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    for (square, reason) in [("a1", "a1 would turn nothing over."), ("d4", "d4 is taken.")] {
        player.click_squares(square);

        assert_eq!(player.board().get_status(), reason);
        assert!(player.heard(Sound::Refusal));
        assert_eq!(player.disc_counts(), [2, 2]);
        assert_eq!(player.board().get_turn(), ui::Seat::First);
    }
}

#[test]
fn sliding_off_a_square_cancels_its_move() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    player.drag(player.centre_of("f5, "), player.centre_of("e6, "));

    assert_eq!(player.board().get_ply(), 0);
}

#[test]
fn a_pass_is_announced_and_listed() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    player.click_squares("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(player.board().get_status(), "Black has no move, and passes.");

    player.click_squares("e3");
    assert!(player.sees("pass"));
}

#[test]
fn a_press_while_discs_turn_is_played_and_one_on_the_computers_turn_is_not() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    player.click_squares("f5");
    assert!(player.frame(150), "the discs are still turning");
    assert!(player.heard(Sound::Disc));

    player.click_squares("d6");
    assert_eq!(player.board().get_ply(), 2);

    player.wait(1000);
    assert!(!player.frame(16), "a still board asks for no frames");

    player.start(Game::Reversi, Opponent::Level(2));
    player.click_squares("f5 d6");
    assert_eq!(player.board().get_ply(), 1);
}

/// Gives the computer's answer every chance to arrive, in real time and on the app's clock.
fn wait_for_a_late_answer(player: &Player) {
    for _ in 0..30 {
        thread::sleep(Duration::from_millis(5));
        player.frame(500);
    }
}

#[test]
fn an_answer_after_undo_a_new_game_or_leaving_is_dropped() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));

    for button in ["Undo > Undo the move", "New game"] {
        player.click_squares("f5");
        assert!(player.board().get_thinking());

        player.click_through(button);
        wait_for_a_late_answer(&player);
        assert_eq!(player.disc_counts(), [2, 2], "{button}");
        assert_eq!(player.board().get_turn(), ui::Seat::First, "{button}");
    }

    player.click_squares("f5");
    player.click("Back");
    wait_for_a_late_answer(&player);
    assert_eq!(player.stored_save(Game::Reversi).transcript().unwrap().moves, "f5");
}

fn square_labels(player: &Player) -> Vec<SharedString> {
    player.labels().into_iter().filter(|label| is_square_label(label)).collect()
}

#[test]
fn turning_the_board_changes_no_position() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6");
    let before = square_labels(&player);
    let d8 = player.centre_of("d8, ");

    // The drag starts on the frame, below the last row.
    player.drag(d8 + vec2(0.0, 60.0), d8 + vec2(180.0, 20.0));
    player.settle();
    assert!(player.centre_of("d8, ").distance(d8) > 50.0);

    player.shortcut('z');
    player.click("Undo the move");
    assert_ne!(square_labels(&player), before);

    player.shortcut('y');
    assert_eq!(square_labels(&player), before);

    player.click_squares("c3");
    assert!(player.sees("c3, black"));
}

#[test]
fn a_square_is_hit_after_a_resize_and_at_any_scale_factor() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    let tall_window = LogicalSize::new(720.0, 1100.0);

    for (square, scale_factor, window) in [("f5", 2.0, SMALLEST_WINDOW), ("d6", 1.5, tall_window)] {
        player.send(WindowEvent::ScaleFactorChanged { scale_factor });
        player.resize(window);

        player.click_squares(square);

        assert_eq!(player.board().get_last_move(), square);
    }
}

#[test]
fn a_hint_first_asks_about_the_ranking_and_then_names_a_legal_move() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    player.click_squares("f5");
    player.wait_for_computer();

    player.click_through("Hint > Cancel");
    assert!(player.stored_save(Game::Reversi).attempt.ranked);

    player.press('?');
    player.press(Key::Return);
    player.wait_until(|| player.board().get_remark() == Remark::Hint);
    let hint = player.board().get_subject();
    assert!(player.sees(&format!("{hint}, empty, legal move")));
    assert!(player.board().get_status().ends_with("This game won’t be ranked."));
}

#[test]
fn finishing_again_after_an_undo_counts_once() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text(FIRST_SIDE_WINS);

    player.shortcut('z');
    assert!(!player.ui.global::<Verdict>().get_shown());

    player.type_text("96");
    assert!(player.sees("Player 2 wins"));
    assert!(player.sees("Not ranked"));
    let outcomes: Vec<_> = player.stored().results().map(|result| result.outcome).collect();
    assert_eq!(outcomes, [Outcome::Win]);

    let player = player.restart();
    assert!(player.sees("Play Tic-tac-toe"));
}

#[test]
fn a_late_hint_says_that_it_is_exact() {
    let moves = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 e3 e2 h7 d2 f7 g8 h8 \
        c6 d3 a5 f8 e6 g3 c2 c1 h2 c8 d1 e1 c3 a6 e8 h3 g2 f1 f2 a4 b8 b4 a3 b3 b2 a8 b7 a2";
    let player = Player::with_folder(|folder| folder.write_save(&reversi_save(moves)).unwrap());

    player.click_through("Continue Reversi > Hint > Show the hint");

    player.wait_until(|| player.board().get_status().starts_with("Exact: "));
}
