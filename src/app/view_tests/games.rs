//! Every game has its parts in `ui/games.slint`, which Slint can't check by itself.

use i_slint_backend_testing::{ElementHandle, ElementQuery};

use super::support::elements::{is_control, label_of};
use super::support::player::Player;
use crate::app::shell::prelude::*;

fn card_with_button(player: &Player, button: &str) -> ElementHandle {
    let has_button = |card: &ElementHandle| {
        let controls = card.query_descendants().match_predicate(is_control).find_all();
        controls.iter().any(|control| label_of(control) == button)
    };

    let cards = ElementQuery::from_root(&player.ui).match_type_name("GameCard").find_all();
    cards.into_iter().find(has_button).expect(button)
}

/// Every card has a `GameArt`, but that is empty unless it has a branch for the card's game.
fn has_art(card: &ElementHandle) -> bool {
    let frame = card.query_descendants().match_type_name("GameArt").find_first().unwrap();
    frame.query_descendants().match_predicate(has_area).find_first().is_some()
}

fn has_area(element: &ElementHandle) -> bool {
    let size = element.size();
    size.width > 0.0 && size.height > 0.0
}

fn squares_on_show(player: &Player) -> usize {
    let Some(board) = player.find("Board") else {
        return 0;
    };
    let squares = board.query_descendants().match_predicate(is_control);
    squares.match_predicate(has_area).find_all().len()
}

#[test]
fn every_game_has_art_on_its_card_and_something_to_play_on() {
    let player = Player::new();

    for &game in Game::ALL {
        let words = player.ui.global::<Catalog>().invoke_words(game.to_view());
        let play = format!("Play {}", words.name);
        // Variants share a card, which shows one of them at a time.
        if !game.variants().is_empty() {
            player.click(&words.variant);
        }
        assert!(has_art(&card_with_button(&player, &play)), "{game:?} has no art");

        player.click(&play);

        assert_eq!(player.game(), Some(game));
        if let Some(board) = game.info().board {
            assert_eq!(squares_on_show(&player), board.rows * board.columns, "{game:?}");
        } else {
            let playfield = player.find("Playfield");
            assert!(playfield.as_ref().is_some_and(has_area), "{game:?} has no playfield");
        }
        player.go_to_menu();
    }
}
