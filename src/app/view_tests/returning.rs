//! Back returns to where the player came from, as they left it.

use glam::Vec2;
use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::ufo;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::elements::{centre, label_of};
use super::support::player::Player;
use crate::app::shell::prelude::*;

fn scroll_down_at(player: &Player, label: &str) {
    player.scroll_at(player.centre_of(label), -700.0);
    player.wait(1000);
    player.settle();
}

#[test]
fn back_from_a_review_shows_the_finished_game_and_stores_nothing_twice() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text(FIRST_SIDE_WINS);
    assert!(player.heard(Sound::Win));

    player.click("Review");
    assert!(!player.sees("Play again"));

    player.click("Back");
    assert!(player.sees("Player 1 wins"));
    assert!(player.sees("Play again"));
    assert!(!player.sees("Not ranked"));
    assert!(!player.heard(Sound::Win));
    assert_eq!(player.stored().results().count(), 1);

    player.click_through("Play again > Back");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn back_from_playing_on_shows_the_review_at_its_move_and_then_its_table() {
    let player = Player::after_a_loss();
    player.review_the_loss();

    player.click_through("Play from here > Start > Back");
    assert_eq!(player.board().get_ply(), 4);
    assert!(player.sees("Cell 9, X"));
    assert!(player.sees("Cell 3, empty"));

    player.click("Back");
    assert!(player.sees("Table: Medium"));
}

#[test]
fn a_game_that_was_left_to_play_on_from_another_is_kept_but_not_returned_to() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("d3");
    player.open_text("f5 d6");
    player.wait_to_see("Analyse");

    player.click_through("More > Play from here > Start > Back > Back > Continue Reversi");

    assert_eq!(player.board().get_last_move(), "d6");
    let stored = player.stored();
    let moves: Vec<_> =
        stored.saves().iter().map(|save| &save.transcript().unwrap().moves).collect();
    assert_eq!(moves, ["d3", "f5 d6"]);
}

#[test]
fn the_computer_still_replies_after_a_look_at_another_game() {
    let player = Player::playing(Game::Reversi, Opponent::Level(1));
    player.click_squares("d3");
    player.open_text("f5 d6 c3");
    player.wait_with_clock_stopped(|| player.board().get_mode() == BoardMode::Review);

    player.click("Back");
    player.wait_for_computer();

    assert_eq!(player.board().get_ply(), 2);
    assert!(player.sees("a1, empty"));
}

/// The centre of the first element whose label starts with `label`.
fn centre_of_first(player: &Player, label: &str) -> Vec2 {
    let elements = player.elements();
    let first = elements.iter().find(|element| label_of(element).starts_with(label));
    centre(first.expect(label))
}

#[test]
fn scores_keep_their_table_filter_and_scroll() {
    let player = Player::with_results((0..60).map(|score| ufo("Ann", score, score.into())));
    player.click_through("Scores > Table: > Mouse > Done > 1. Ann");
    scroll_down_at(&player, "Games");
    let row = centre_of_first(&player, "Ann, Won 42,");

    player.click_through("Progress > Back");
    assert!(player.sees("Table: Classic · Easy · Mouse"));
    assert_eq!(centre_of_first(&player, "Ann, Won 42,"), row);

    // A new visit from the menu starts with no filter.
    player.click_through("Back > Scores");
    assert!(player.sees("1. Ann"));
    assert!(!player.sees("Table: Classic · Easy · "));
}

#[test]
fn a_list_of_games_keeps_its_scroll_through_a_review_and_a_game() {
    let player = Player::new();
    let game = |number| format!("(;PB[Ann {number}]PW[Bo]B[f5]W[d6]B[c3];)\n");
    player.open_text(&(1..=80).map(game).collect::<String>());
    player.wait_to_see("80 games");
    scroll_down_at(&player, "Ann 3 –");
    let row = player.centre_of("Ann 18 –");

    player.click_through("Ann 18 – > More > Play from here > Start > Back > Back");

    assert_eq!(player.centre_of("Ann 18 –"), row);
}
