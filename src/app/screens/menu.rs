//! The menu.

use slint::ComponentHandle;

use crate::app::bridge::ui::{MenuCard, MenuView};
use crate::app::bridge::{Choice, Rows};
use crate::app::shell::{Context, Controller};
use crate::games::Game;
use crate::games::duel::Summary;
use crate::history::{Save, rankings};

/// Shows a card for each game, or for each group of variants.
#[derive(Default)]
pub struct MenuController {
    cards: Rows<MenuCard>,
}

impl Controller for MenuController {
    fn enter(&mut self, context: &mut Context) {
        context.cache.reload();
        context.ui.global::<MenuView>().set_cards(self.cards.model());
    }

    fn refresh(&mut self, context: &mut Context) {
        let games = Game::ALL.iter().filter(|&&game| context.settings.has_card(game));
        self.cards.set(games.map(|&game| card(context, game)));
    }
}

fn card(context: &Context, game: Game) -> MenuCard {
    let save = context.cache.save(game);
    let choice = save.map_or_else(
        || context.choice(game),
        |save| match save.transcript() {
            Some(transcript) => Choice::Board(game, transcript.setup),
            None => Choice::of(save.table()),
        },
    );
    let (outcomes, best) = rankings::summary(context.cache.archive(), choice.table());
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
