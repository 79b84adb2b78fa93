//! The menu.

use crate::app::shell::prelude::*;
use crate::games::duel::Summary;
use crate::history::{Save, rankings};

/// Shows a card for each game, or for each group of variants.
#[derive(Default)]
pub struct Menu {
    cards: Rows<MenuCard>,
}

impl Controller for Menu {
    fn enter(&mut self, cx: &mut Context) {
        cx.cache.reload();
        cx.view::<MenuView>().set_cards(self.cards.model());
    }

    fn refresh(&mut self, cx: &mut Context) {
        let games = Game::ALL.iter().filter(|&&game| cx.settings.has_card(game));
        self.cards.set(games.map(|&game| card(cx, game)));
    }
}

fn card(cx: &Context, game: Game) -> MenuCard {
    let save = cx.cache.save(game);
    let setup = save.and_then(Save::transcript).map(|moves| Choice::Board(game, moves.setup));
    let choice = setup.or(save.map(|save| Choice::of(save.table()))).unwrap_or(cx.choice(game));
    let (outcomes, best) = rankings::summary(cx.cache.archive(), choice.table());
    let saved = save.and_then(Save::summary);
    let Summary { next, score, is_persons_turn, .. } = saved.unwrap_or_default();
    MenuCard {
        choice: choice.into(),
        waiting: saved.is_some(),
        next: next as i32,
        your_turn: is_persons_turn,
        score,
        won: outcomes.won as i32,
        drawn: outcomes.drawn as i32,
        lost: outcomes.lost as i32,
        best: best.and_then(|result| result.score).unwrap_or_default(),
    }
}
