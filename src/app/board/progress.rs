//! What the Progress screen shows for a board game.

use std::cmp::Ordering;

use roundel_core::games::duel::Opponent;
use roundel_core::history::PlayerKey;
use roundel_core::history::progress::{AtLevel, PlayerHistory, TREND_GAMES};

use super::backlog::Backlog;
use super::drill::show_drill_counts;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<BoardProgressView>();
    view.on_drill(forward!(handle, |cx, game| cx.go(Route::Drill(game.to_core(), None))));
}

/// Shows the results by level and the number of drills. It reviews recent games to find more.
pub struct BoardProgress {
    game: Game,
    player: PlayerKey,
    backlog: Backlog,
}

impl BoardProgress {
    pub fn new(game: Game, player: PlayerKey) -> Self {
        Self { game, player, backlog: Backlog::default() }
    }
}

impl Controller for BoardProgress {
    fn refresh(&mut self, cx: &mut Context) {
        self.backlog.advance(cx, self.game, self.player, TREND_GAMES);

        let history = cx.session.history(self.game, self.player);
        let view = cx.view::<BoardProgressView>();
        view.set_game(self.game.to_view());
        view.set_reviewing(self.backlog.is_busy());
        view.set_levels(model(history.levels().iter().map(describe_level)));
        show_drill_counts(cx, &history);
        show_advice(cx, &history);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.backlog.collect(cx);
    }

    fn leave(&mut self, _: &mut Context) {
        self.backlog = Backlog::default();
    }
}

fn describe_level(results: &AtLevel) -> LevelResults {
    LevelResults {
        opponent: Opponent::Level(results.level).to_view(),
        won: results.outcomes.won as i32,
        drawn: results.outcomes.drawn as i32,
        lost: results.outcomes.lost as i32,
        is_reviewed: results.accuracy.is_some(),
        accuracy: results.accuracy.unwrap_or_default() as i32,
    }
}

/// Says which level to play next, if the latest games tell.
fn show_advice(cx: &Context, history: &PlayerHistory<'_>) {
    let view = cx.view::<BoardProgressView>();
    if let Some(latest) = history.latest_table()
        && let Some(advised) = history.advice(latest)
    {
        view.set_advice(match advised.cmp(&latest) {
            Ordering::Less => Advice::Easier,
            Ordering::Equal => Advice::Stay,
            Ordering::Greater => Advice::Harder,
        });
        view.set_advised(cx.session.choice_for(advised).to_view());
    } else {
        view.set_advice(Advice::None);
    }
}
