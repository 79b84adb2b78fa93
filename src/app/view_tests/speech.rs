//! What a screen reader says on the boards, and in a sheet.

use i_slint_backend_testing::{AccessibleRole, ElementQuery};
use roundel_core::games::duel::Opponent;
use slint::platform::{Key, WindowEvent};

use super::support::boards::FIRST_SIDE_WINS;
use super::support::elements::label_of;
use super::support::player::Player;
use crate::app::shell::prelude::*;

/// What the board has last said while it had the focus.
fn spoken(player: &Player) -> String {
    player.ui.global::<Speech>().get_spoken().trim_end().into()
}

/// What the board has last said while a button had the focus.
fn announced(player: &Player) -> String {
    player.ui.global::<Speech>().get_announcement().into()
}

/// Presses a key, and returns what is said.
fn ask(player: &Player, key: impl Into<SharedString>) -> String {
    player.press(key);
    spoken(player)
}

fn press_shifted(player: &Player, key: impl Into<SharedString>) {
    player.send(WindowEvent::KeyPressed { text: Key::Shift.into() });
    player.press(key);
    player.send(WindowEvent::KeyReleased { text: Key::Shift.into() });
}

/// A query finds only what is visible, by the same test that hides a node from a screen reader.
fn is_page_in_tree(player: &Player) -> bool {
    let pages = ElementQuery::from_root(&player.ui)
        .match_predicate(|element| element.accessible_id().is_some_and(|id| id == "page"));
    pages.find_first().is_some()
}

fn marks_on(player: &Player, label: &str) -> SharedString {
    player.find(label).unwrap().accessible_description().unwrap()
}

#[test]
fn each_move_is_said_once_with_its_player_its_discs_and_the_score() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    assert!(spoken(&player).starts_with("You play as Black. Black 2, White 2. Your turn."));

    player.enter("f5");
    assert_eq!(spoken(&player), "You play f5. It turns 1 disc: e5. Black 4, White 1.");

    player.wait_for_computer();
    player.settle();
    assert!(spoken(&player).starts_with("The computer plays "));
    assert!(spoken(&player).ends_with("Black 3, White 3. Your turn."));
    assert_eq!(announced(&player), "");

    player.shortcut('z');
    assert_eq!(ask(&player, Key::Return), "Taken back. Black 2, White 2. Your turn.");
}

#[test]
fn a_move_is_announced_while_a_button_has_the_focus() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    player.enter("f5");
    player.press(Key::Tab);

    player.wait_for_computer();
    player.settle();

    assert!(announced(&player).starts_with("The computer plays "));
}

#[test]
fn a_pass_and_the_end_are_said() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("d3 c3 b3 b2 f5 a3 a1 c1");
    assert!(spoken(&player).ends_with("Black has no move, and passes. White to move."));

    player.start(Game::Reversi, Opponent::Friend);
    player.click_squares("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert!(spoken(&player).contains("Black 13, White 0. The game is over. Player 1 wins."));
}

#[test]
fn keys_list_the_legal_moves_and_the_pieces_say_the_score_and_repeat() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.enter("f5");
    let account = spoken(&player);

    assert_eq!(ask(&player, 'l'), "White has 3 moves: f4, d6, f6.");
    assert_eq!(ask(&player, 'p'), "Black: e4, d5, e5, f5. White: d4.");
    assert_eq!(ask(&player, 's'), "Black 4, White 1.");
    assert_eq!(ask(&player, 'r'), account);
}

#[test]
fn typing_a_square_promises_only_a_move_that_enter_would_play() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));

    // The cursor starts in row 3, and d3 is legal.
    assert_eq!(ask(&player, 'd'), "Column d. Now type the row.");
    player.press(Key::Return);
    assert_eq!(player.board().get_ply(), 0);

    player.type_text("a1");
    assert_eq!(spoken(&player), "a1, empty.");
    assert!(!player.board().get_status().contains("Enter plays it"));
    for _ in 0..2 {
        assert_eq!(ask(&player, Key::Return), "a1 would turn nothing over.");
    }

    player.type_text("f5");
    assert_eq!(player.board().get_status(), "f5 – Enter plays it.");

    player.press(Key::Return);
    player.type_text("d6");
    assert_eq!(player.board().get_status(), "", "it is the computer's turn");
}

#[test]
fn tictactoe_says_each_move_and_marks_the_winning_line() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);

    assert_eq!(ask(&player, '1'), "Player 1 plays 1. O to move.");
    assert_eq!(ask(&player, 's'), "X: 1.");

    player.type_text(&FIRST_SIDE_WINS[1..]);
    assert!(spoken(&player).starts_with("Player 1 plays 3. The game is over. Player 1 wins."));
    assert_eq!(marks_on(&player, "Cell 3"), "Played last. In the winning line.");
}

#[test]
fn ultimate_says_where_to_play_and_who_has_won_a_board() {
    let player = Player::playing(Game::Ultimate, Opponent::Friend);

    player.enter("b1");
    assert!(spoken(&player).contains("plays b1. O to move. Play on the board d1–f3."));

    player.click_squares("d1 c1 g1 a1");
    let won = "It wins a small board. Small boards: X 1, O 0. O to move. Play on any open board.";
    assert!(spoken(&player).contains(won));
    assert_eq!(ask(&player, 's'), "Small boards: X 1, O 0. X: a1–c3.");

    let last = slint::Model::row_data(&player.board().get_moves(), 3).unwrap();
    assert_eq!((last.board, last.cell), (2, 0), "the list draws g1 in the top right board");
}

#[test]
fn a_review_says_each_move_with_its_grade_and_reason_and_its_board_is_walked() {
    let player = Player::after_a_loss();
    player.review_the_loss();

    assert!(ask(&player, Key::Home).starts_with("Move 1: X plays "));

    player.press(Key::End);
    press_shifted(&player, 'M');
    assert_eq!(
        spoken(&player),
        "Move 5: X plays 3. This is the turning point. Blunder. Best: 8. \
        It lets O win in the marked cell. Marked: 8."
    );
    assert_eq!(marks_on(&player, "Cell 3"), "Played next.");
    assert_eq!(marks_on(&player, "Cell 8"), "Best move.");

    press_shifted(&player, Key::DownArrow);
    assert_eq!(player.board().get_cursor(), 7);
    assert_eq!(player.board().get_ply(), 4);
    assert_eq!(spoken(&player), "8, empty, legal move. Best move.");
}

#[test]
fn every_move_is_in_the_list_with_its_number_and_is_reached_by_keys() {
    let player = Player::new();
    player
        .open_text("f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4e8d8c5c6b4d2b5e3h5h7g4g8f2e2c7b3c1d1g3b1c8");
    player.settle();

    let mut items = player.elements();
    items.retain(|element| element.accessible_role() == Some(AccessibleRole::ListItem));
    assert_eq!(items.len(), 38);
    assert!(label_of(&items[0]).starts_with("1. Black, f5"));
    assert!(label_of(&items[37]).starts_with("38. White, c8"));

    player.press_each(&[Key::Tab, Key::Home, Key::DownArrow, Key::DownArrow, Key::Return]);
    assert!(spoken(&player).starts_with("Move 3: Black plays c3."));
}

#[test]
fn a_sheet_is_named_as_a_dialog_with_its_question_and_hides_the_page() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));

    player.press('?');
    assert!(player.sees("Take a hint?, dialog"));
    assert!(player.sees("A game with a hint"));
    assert!(!is_page_in_tree(&player));

    player.press(Key::Escape);
    assert!(is_page_in_tree(&player));
}

#[test]
fn a_control_is_in_the_tree_once_and_only_the_voice_has_no_role() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));

    let mut roleless = player.elements();
    roleless.retain(|element| element.accessible_role() == Some(AccessibleRole::None));

    assert_eq!(roleless.iter().map(label_of).collect::<Vec<_>>(), [spoken(&player)]);
}

#[test]
fn undo_asks_before_it_takes_the_ranking_away_and_only_then() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6");

    player.click_through("Undo > Cancel");
    assert_eq!(player.board().get_ply(), 2);
    assert!(player.stored_save(Game::Reversi).attempt.ranked);

    player.click_through("Undo > Undo the move");
    assert_eq!(player.board().get_ply(), 1);
    assert!(!player.stored_save(Game::Reversi).attempt.ranked);

    player.click("Undo");
    assert_eq!(player.board().get_ply(), 0);
}
