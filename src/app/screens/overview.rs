//! A player's own bests and badges, as the Progress screen shows them.

use roundel_core::history::PlayerKey;
use roundel_core::history::badges::{self, Goal};
use roundel_core::history::bests::{self, Best};
use roundel_core::history::rankings::Ranking;

use crate::app::shell::prelude::*;

/// Shows a player's best in each table, with a section for each game.
pub fn show_bests(cx: &Context, player: PlayerKey) {
    let bests = bests::of(cx.session.archive(), player);

    let mut sections = Vec::new();
    for &game in Game::ALL {
        let of_game = bests.iter().filter(|best| best.result.game == game);
        let rows: Vec<BestRow> = of_game.map(|best| best_row(cx, best)).collect();
        if !rows.is_empty() {
            sections.push(GameBests { game: game.to_view(), rows: model(rows) });
        }
    }
    cx.view::<ProgressView>().set_bests(model(sections));
}

fn best_row(cx: &Context, best: &Best<'_>) -> BestRow {
    let table = best.result.table();
    BestRow {
        choice: Choice::of(table, cx.session.daily_date()).to_view(),
        ranking: Ranking::of(table).to_view(),
        mark: best.mark,
        games: best.games as i32,
    }
}

/// Shows the badges that can be earned in `game`, or all of them if that is `None`.
pub fn show_badges(cx: &Context, player: PlayerKey, game: Option<Game>) {
    let mut goals = badges::goals(cx.session.archive(), player, cx.session.daily_date());
    if game.is_some() {
        goals.retain(|goal| goal.game.is_none() || goal.game == game);
    }

    let view = cx.view::<ProgressView>();
    view.set_earned(goals.iter().filter(|goal| goal.is_earned).count() as i32);
    view.set_badges(model(goals.iter().map(badge_row)));
}

fn badge_row(goal: &Goal) -> BadgeRow {
    BadgeRow {
        badge: goal.badge.to_view(),
        is_earned: goal.is_earned,
        has_game: goal.game.is_some(),
        game: goal.game.map(Game::to_view).unwrap_or_default(),
        done: goal.steps.map_or(0, |steps| steps.done as i32),
        needed: goal.steps.map_or(0, |steps| steps.needed as i32),
    }
}
