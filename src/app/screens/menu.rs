//! The menu.

use crate::app::shell::People;
use crate::app::shell::prelude::*;
use roundel_core::games::Scoring;
use roundel_core::games::duel::Summary;
use roundel_core::history::{Save, rankings};

/// Shows a card for each game, or for each group of variants.
#[derive(Default)]
pub struct Menu {
    cards: Rows<MenuCard>,
}

impl Controller for Menu {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
        cx.view::<MenuView>().set_cards(self.cards.model());
    }

    fn refresh(&mut self, cx: &mut Context) {
        let people = cx.people();
        cx.view::<Players>().set_current(people.get(cx.session.player_key()));
        let games = Game::ALL.iter().filter(|&&game| cx.session.profile().has_card(game));
        self.cards.set(games.map(|&game| card(cx, &people, game)));
    }
}

fn card(cx: &Context, people: &People, game: Game) -> MenuCard {
    let save = cx.session.save(game);
    let setup = save.and_then(Save::transcript).map(|moves| Choice::Board(game, moves.setup));
    let choice = setup
        .or(save.map(|save| Choice::of(save.table(), cx.session.daily_date())))
        .unwrap_or(cx.session.choice(game));
    let outcomes = cx.session.history(game, cx.session.player_key()).outcomes(choice.table());
    let has_record = game.info().scoring == Scoring::Points;
    let best = has_record.then(|| rankings::best(cx.session.archive(), choice.table())).flatten();
    let saved = save.and_then(Save::summary);
    let Summary { next, score, is_persons_turn, .. } = saved.unwrap_or_default();
    MenuCard {
        choice: choice.to_view(),
        waiting: saved.is_some(),
        next: next as i32,
        your_turn: is_persons_turn,
        score,
        won: outcomes.won as i32,
        drawn: outcomes.drawn as i32,
        lost: outcomes.lost as i32,
        has_best: best.is_some(),
        // One person alone needn't be told whose it is.
        holder: best
            .filter(|_| people.roster.len() > 1)
            .map(|it| people.get(it.player_key).name)
            .unwrap_or_default(),
        best: best.and_then(|result| result.score).unwrap_or_default(),
    }
}
