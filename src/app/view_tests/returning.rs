//! Back returns to where the player came from, as they left it.

use super::*;
use slint::ComponentHandle;

use super::study::{after_a_loss, review_it};
use crate::app::bridge::ui::{BoardMode, Screen};
use roundel_core::games::Game;
use roundel_core::history::Event;
use roundel_core::history::testing::ufo;

impl Player {
    fn scroll_down_at(&self, label: &str) {
        let Vec2 { x, y } = self.centre_of(label);
        let position = LogicalPosition::new(x, y);
        let wheel = WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -700.0 };
        self.ui.window().dispatch_event(wheel);
        self.wait(1000);
        self.settle();
    }
}

#[test]
fn back_from_a_review_shows_the_finished_game_and_stores_nothing_twice() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("14253");
    assert!(player.heard(Sound::Win));
    player.click("Review");
    assert!(!player.sees("Play again"));
    player.click("Back");
    assert!(
        player.sees("Player 1 wins") && player.sees("Play again") && !player.sees("Not ranked")
    );
    assert!(!player.heard(Sound::Win) && player.stored().results().count() == 1);
    player.click("Play again");
    player.click("Back");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn back_from_playing_on_shows_the_review_at_its_move_and_then_its_table() {
    let player = after_a_loss();
    review_it(&player);
    ["Play from here", "Start", "Back"].into_iter().for_each(|label| player.click(label));
    assert_eq!(player.board().get_ply(), 4);
    assert!(player.sees("Cell 9, X") && player.sees("Cell 3, empty"));
    player.click("Back");
    assert!(player.sees("Table: Medium"));
}

#[test]
fn a_game_that_was_replaced_is_not_returned_to() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("d3");
    player.open_text("f5 d6");
    player.wait_until(|| player.sees("Analyse"));
    ["More", "Play from here", "Start", "Back", "Back"]
        .into_iter()
        .for_each(|label| player.click(label));
    player.click("Continue Reversi");
    assert_eq!(player.board().get_last_move(), "d6");
}

#[test]
fn the_computer_still_replies_after_a_look_at_another_game() {
    let player = Player::playing(Game::Reversi, Opponent::Level(1));
    player.click_squares("d3");
    player.open_text("f5 d6 c3");
    while player.board().get_mode() != BoardMode::Review {
        player.frame(0);
    }
    player.click("Back");
    player.wait_for_computer();
    assert!(player.board().get_ply() == 2 && player.sees("a1, empty"));
}

#[test]
fn scores_keep_their_table_filter_and_scroll() {
    let results = Vec::from_iter((0..60).map(|at| Event::Result(ufo("Ann", at as i32, at))));
    let player = Player::with(|folder| folder.append(&results).unwrap());
    for label in ["Scores", "Table: ", "Mouse", "Done", "1. Ann"] {
        player.click(label);
    }
    let in_table = |label: &str| {
        player
            .elements()
            .iter()
            .find(|it| it.accessible_label().unwrap().starts_with(label))
            .map(centre)
    };
    player.scroll_down_at("Games");
    let row = in_table("Ann, Won 42,").unwrap();
    player.click("Progress");
    player.click("Back");
    assert!(player.sees("Table: Classic · Easy · Mouse"));
    assert_eq!(in_table("Ann, Won 42,"), Some(row));

    player.click("Back");
    player.click("Scores");
    assert!(player.sees("1. Ann") && !player.sees("Table: Classic · Easy · "));
}

#[test]
fn a_list_of_games_keeps_its_scroll_through_a_review_and_a_game() {
    let player = Player::new();
    player.open_text(&"f5d6c3\n".repeat(80));
    player.wait_until(|| player.sees("80 games"));
    player.scroll_down_at("Game 3,");
    let row = player.centre_of("Game 18,");
    for label in ["Game 18,", "More", "Play from here", "Start", "Back", "Back"] {
        player.click(label);
    }
    assert_eq!(player.centre_of("Game 18,"), row);
}
