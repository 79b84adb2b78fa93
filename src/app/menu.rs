//! The menu's cards.

use slint::{ComponentHandle, Model};

use super::context::Context;
use super::controller::Controller;
use super::ui::{MenuCard, MenuView};
use super::{convert, options};
use crate::games::Game;
use crate::history::{Save, SaveSummary, rankings};

pub struct MenuController;

impl Controller for MenuController {
    fn refresh(&mut self, context: &mut Context) {
        let view = context.ui.global::<MenuView>();
        let variant = if context.settings.ultimate { Game::Ultimate } else { Game::Tictactoe };
        let cards = [variant, Game::Reversi, Game::Ufo].map(|game| card(context, game));
        let shown = view.get_cards();
        if shown.row_count() == cards.len() {
            cards.into_iter().enumerate().for_each(|(row, card)| shown.set_row_data(row, card));
        } else {
            view.set_cards(convert::model(cards));
        }
    }
}

fn card(context: &Context, game: Game) -> MenuCard {
    let save = context.cache.save(game);
    let choice = save.map_or_else(|| options::last_used(context, game), options::of_save);
    let (outcomes, best) = rankings::summary(context.cache.archive(), choice.table());
    let card = MenuCard {
        choice,
        won: outcomes.won as i32,
        drawn: outcomes.drawn as i32,
        lost: outcomes.lost as i32,
        best: best.and_then(|entry| entry.score).unwrap_or_default(),
        ..MenuCard::default()
    };
    match save.and_then(Save::summary) {
        None => card,
        Some(SaveSummary::Board { ply, persons_turn, .. }) => {
            MenuCard { waiting: true, next: ply as i32 + 1, your_turn: persons_turn, ..card }
        }
        Some(SaveSummary::Ufo { trials, score }) => {
            MenuCard { waiting: true, next: (trials as i32 + 1).min(100), score, ..card }
        }
    }
}
