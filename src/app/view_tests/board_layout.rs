//! What stands around a board: the players' cards, the end card, and the layout for large text.

use glam::vec2;
use roundel_core::games::duel::Opponent;
use slint::{LogicalSize, Model};

use super::support::boards::FIRST_SIDE_WINS;
use super::support::player::{Player, SMALLEST_WINDOW};
use crate::app::shell::prelude::*;

fn pictured_sides(player: &Player) -> Vec<bool> {
    player.board().get_people().iter().map(|person| !person.name.is_empty()).collect()
}

fn use_largest_text(player: &Player, window: LogicalSize) {
    player.ui.global::<Theme>().set_text_scale(2.0);
    player.resize(window);
}

#[track_caller]
fn assert_in_window(player: &Player, label: &str, window: LogicalSize) {
    let element = player.find(label).unwrap_or_else(|| panic!("{label} should be on show"));
    let corner = element.absolute_position();
    let size = element.size();

    assert!(corner.x >= 0.0 && corner.x + size.width <= window.width, "{label}");
    assert!(corner.y >= 0.0 && corner.y + size.height <= window.height, "{label}");
    assert!(size.width.min(size.height) >= 44.0, "{label} is only {size:?}");
}

#[test]
fn each_person_has_a_picture_on_their_own_side_in_a_game_and_in_its_review() {
    let player = Player::new();
    player.click_through("Tic-tac-toe options > Easy > Computer > Start a new game");
    assert_eq!(pictured_sides(&player), [false, true]);

    player.start(Game::Tictactoe, Opponent::Friend);
    assert_eq!(pictured_sides(&player), [true, true]);

    player.type_text(FIRST_SIDE_WINS);
    player.wait(3000);
    player.click("Review");
    assert_eq!(pictured_sides(&player), [true, true]);

    player.go_to_menu();
    player.review_endgame("b1 a1");
    assert!(pictured_sides(&player).is_empty(), "a game from a file has no one from here");
}

#[test]
fn the_mark_and_the_first_move_are_chosen_apart() {
    let player = Player::new();
    let seat_and_opener = || {
        let choice = player.ui.global::<Options>().get_choice();
        (choice.seat, if choice.o_first { "O" } else { "X" })
    };

    player.click_through("Tic-tac-toe options > Easy > O");
    assert_eq!(seat_and_opener(), (Seat::First, "O"));

    player.click("Computer");
    assert_eq!(seat_and_opener(), (Seat::Second, "X"));

    player.click("Friend");
    assert!(player.reads(" plays"));
    assert!(!player.sees("First move"), "the order of play already says who starts");
}

#[test]
fn winning_a_series_is_said_larger_than_winning_a_game() {
    let player = Player::new();
    let line_height = |label: &str| player.find(label).unwrap().size().height;
    player.resize(LogicalSize::new(640.0, 1400.0));
    player.click_through("Tic-tac-toe options > Friend > Best of 3 > Start a new game");

    player.win_series();
    let series = line_height("Player 1 wins the series");

    player.click("Play again");
    player.type_text(FIRST_SIDE_WINS);
    player.wait(3000);
    assert!(series > line_height(&player.board().get_verdict()));
}

#[test]
fn the_fullest_end_card_keeps_its_buttons_in_the_smallest_window() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.resize(SMALLEST_WINDOW);
    player.type_text(FIRST_SIDE_WINS);
    player.wait(3000);

    player.fill_end_card();

    for label in ["Change name", "Try ", "Review", "Play again"] {
        assert_in_window(&player, label, SMALLEST_WINDOW);
    }
}

#[test]
fn with_the_largest_text_the_board_and_the_main_buttons_need_no_scrolling() {
    let player = Player::new();

    for (width, height) in [(360.0, 480.0), (360.0, 800.0), (640.0, 480.0), (1100.0, 720.0)] {
        let window = LogicalSize::new(width, height);
        player.start(Game::Tictactoe, Opponent::Friend);
        use_largest_text(&player, window);

        for label in ["Cell 1", "Cell 9", "Undo", "Redo", "Hint", "New game"] {
            assert_in_window(&player, label, window);
        }
        let cell = player.find("Cell 1").unwrap().size().width;
        assert!(cell >= 80.0, "a cell is {cell} px wide in {window:?}");

        for cell in FIRST_SIDE_WINS.chars() {
            player.click(&format!("Cell {cell}"));
        }
        player.wait(3000);
        assert_in_window(&player, "Play again", window);
        assert_eq!(player.find("Cell 1").unwrap().size().width, cell);
    }
}

#[test]
fn with_the_largest_text_the_panel_scrolls_and_the_board_stays() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    use_largest_text(&player, SMALLEST_WINDOW);
    let cell = player.centre_of("Cell 5");

    player.scroll_at(vec2(180.0, 440.0), -2000.0);
    player.wait(1000);

    assert_eq!(player.centre_of("Cell 5"), cell);
    player.click("Tic-tac-toe options");
    assert_eq!(player.sheet(), SheetId::Options);
}
