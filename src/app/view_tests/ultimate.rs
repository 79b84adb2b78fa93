use super::*;
use slint::Model;

use crate::app::bridge::ui::UltimateView;
use roundel_core::games::duel::Position;
use roundel_core::games::ultimate::Board;
use roundel_core::history::Play;

#[test]
fn the_card_switches_variants_and_each_keeps_its_own_game() {
    let player = Player::new();
    player.click("Play Tic-tac-toe");
    player.type_text("5");
    player.click("Back");
    player.click("Ultimate");
    player.click("Play Ultimate");
    assert_eq!(player.game(), Some(Game::Ultimate));
    player.type_text("e5\n");
    player.wait_for_computer();

    let player = player.restart();
    assert!(player.sees("Continue Ultimate"));
    player.click("Classic");
    player.click("Continue Tic-tac-toe");
    assert!(player.sees("Cell 5, X"));
}

#[test]
fn only_the_lit_board_takes_a_move_and_each_cell_knows_where_it_sends() {
    let player = Player::playing(Game::Ultimate, Opponent::Friend);
    let view = player.ui.global::<UltimateView>();
    let lit = || Vec::from_iter((0..9).filter(|&at| view.get_boards().row_data(at).unwrap().open));
    assert_eq!((lit().len(), view.get_sends_to().row_data(32).unwrap()), (9, 1 << 2));
    player.click("f4, empty, legal move");
    assert_eq!(lit(), [2]);
    player.click("a1, empty");
    assert_eq!(
        (player.board().get_ply(), player.board().get_status()),
        (1, "Play on a board that is lit.".into())
    );
    player.shortcut('z');
    assert_eq!(lit().len(), 9);
}

#[test]
fn a_whole_game_by_keys_is_stored() {
    let player = Player::playing(Game::Ultimate, Opponent::Level(1));
    let cells = || player.board().get_squares();
    while let Some(cell) = cells().iter().find(|cell| cell.legal) {
        player.type_text(&format!("{}\n", cell.name));
        player.wait_for_computer();
    }
    assert!(player.sees("Play again"));
    let stored = player.stored();
    let Play::Board(transcript) = &stored.results().next().unwrap().play else {
        panic!("a board game")
    };
    assert_eq!(
        roundel_core::games::duel::Duel::<Board>::resume(transcript).unwrap().position().turn(),
        None
    );
}
