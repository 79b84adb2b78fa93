//! Playing Ultimate tic-tac-toe.

use roundel_core::games::duel::{Duel, Opponent, Position};
use roundel_core::games::ultimate::Board;
use slint::Model;

use super::support::player::Player;
use crate::app::shell::prelude::*;

#[test]
fn the_card_switches_variants_and_each_keeps_its_own_game() {
    let player = Player::new();
    player.click("Play Tic-tac-toe");
    player.type_text("5");

    player.click_through("Back > Ultimate > Play Ultimate");
    assert_eq!(player.game(), Some(Game::Ultimate));

    player.enter("e5");
    player.wait_for_computer();
    let player = player.restart();
    assert!(player.sees("Continue Ultimate"));

    player.click_through("Classic > Continue Tic-tac-toe");
    assert!(player.sees("Cell 5, X"));
}

/// The small boards on which a move may be played, numbered in reading order.
fn lit_boards(player: &Player) -> Vec<usize> {
    let boards = player.ui.global::<UltimateView>().get_boards();
    (0..9).filter(|&index| boards.row_data(index).unwrap().open).collect()
}

#[test]
fn only_the_lit_board_takes_a_move_and_each_cell_knows_where_it_sends() {
    const F4: usize = 32;
    const TOP_RIGHT_BOARD: usize = 2;

    let player = Player::playing(Game::Ultimate, Opponent::Friend);
    // For each cell, this has a bit for each board that it would light.
    let sends_to = player.ui.global::<UltimateView>().get_sends_to();
    assert_eq!(lit_boards(&player).len(), 9);
    assert_eq!(sends_to.row_data(F4), Some(1 << TOP_RIGHT_BOARD));

    player.click("f4, empty, legal move");
    assert_eq!(lit_boards(&player), [TOP_RIGHT_BOARD]);

    player.click("a1, empty");
    assert_eq!(player.board().get_ply(), 1);
    assert_eq!(player.board().get_status(), "Play on a board that is lit.");

    player.shortcut('z');
    player.click("Undo the move");
    assert_eq!(lit_boards(&player).len(), 9);
}

fn first_legal_cell(player: &Player) -> Option<BoardSquare> {
    player.board().get_squares().iter().find(|cell| cell.legal)
}

#[test]
fn a_whole_game_by_keys_is_stored() {
    let player = Player::playing(Game::Ultimate, Opponent::Level(1));

    while let Some(cell) = first_legal_cell(&player) {
        player.enter(&cell.name);
        player.wait_for_computer();
    }
    assert!(player.sees("Play again"));

    let stored = player.stored();
    let result = stored.results().next().unwrap();
    let transcript = result.transcript().expect("it should be a board game");
    let replayed = Duel::<Board>::resume(transcript).unwrap();
    assert_eq!(replayed.position().turn(), None);
}

#[test]
fn a_first_game_of_ultimate_states_its_goal_and_has_help_by_touch() {
    let player = Player::playing(Game::Ultimate, Opponent::Level(1));
    assert_eq!(player.board().get_status(), "Goal: win three small boards in a line.");

    player.click_squares("e5");
    player.wait_for_computer();
    assert_eq!(player.board().get_status(), "That cell sent you to the lit board. Play there.");

    player.click("How to play");
    assert!(player.sees("Win a small board"));
}
