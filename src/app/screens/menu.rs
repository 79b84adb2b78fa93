//! The menu.

use roundel_core::games::Scoring;
use roundel_core::history::{Save, rankings};

use super::saves;
use crate::app::shell::People;
use crate::app::shell::prelude::*;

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
    let choice = choice_on_card(cx, game);
    let history = cx.session.history(game, cx.session.player_key());
    let outcomes = history.outcomes(choice.table());
    let mut card = MenuCard {
        choice: choice.to_view(),
        won: outcomes.won as i32,
        drawn: outcomes.drawn as i32,
        lost: outcomes.lost as i32,
        games: history.games().count() as i32,
        ..MenuCard::default()
    };

    if let Some(saved) = cx.session.save(game).and_then(Save::summary) {
        card.waiting = true;
        card.next = saved.next as i32;
        card.your_turn = saved.is_persons_turn;
        card.score = saved.score;
    }

    if let Some(contest) = choice.table().contest()
        && contest.settings.stage.is_some()
    {
        card.has_stars = true;
        card.stars = cx.session.stars(contest.is_between_friends).total() as i32;
    } else if game.info().scoring == Scoring::Points
        && let Some(best) = rankings::best(cx.session.archive(), choice.table())
    {
        card.has_best = true;
        card.best = best.score.unwrap_or_default();
        // A sole player needn't be told who holds the record.
        if people.roster.len() > 1 {
            card.holder = people.get(best.player_key).name;
        }
    }
    card
}

/// The options of the saved game if there is one, and otherwise those of the next game.
fn choice_on_card(cx: &Context, game: Game) -> Choice {
    match cx.session.save(game) {
        Some(save) => saves::choice_of(cx, save),
        None => cx.session.choice(game),
    }
}
