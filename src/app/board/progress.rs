//! What the Progress screen shows for a board game.

use std::cmp::Ordering;

use super::backlog::Backlog;
use super::drill::show_drill_counts;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::Opponent;
use roundel_core::history::PlayerKey;
use roundel_core::history::progress::TREND_GAMES;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<BoardProgressView>();
    view.on_drill(forward!(handle, |cx, game| cx.go(Route::Drill(game.to_core(), None))));
}

/// Results by level, and the mistakes to drill. It reviews recent games to find more.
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
        let (view, history) =
            (cx.view::<BoardProgressView>(), cx.session.history(self.game, self.player));
        show_drill_counts(cx, &history);
        view.set_game(self.game.to_view());
        view.set_reviewing(self.backlog.is_busy());
        view.set_levels(model(history.levels().into_iter().map(|at| LevelResults {
            opponent: Opponent::Level(at.level).to_view(),
            won: at.outcomes.won as i32,
            drawn: at.outcomes.drawn as i32,
            lost: at.outcomes.lost as i32,
            is_reviewed: at.accuracy.is_some(),
            accuracy: at.accuracy.unwrap_or_default() as i32,
        })));
        let latest = history.latest_table();
        let advised = latest.and_then(|table| history.advice(table));
        view.set_advice(match advised.map(|_| advised.cmp(&latest)) {
            None => Advice::None,
            Some(Ordering::Less) => Advice::Easier,
            Some(Ordering::Equal) => Advice::Stay,
            Some(Ordering::Greater) => Advice::Harder,
        });
        advised
            .into_iter()
            .for_each(|table| view.set_advised(cx.session.choice_for(table).to_view()));
    }

    fn wake(&mut self, cx: &mut Context) {
        self.backlog.collect(cx);
    }

    fn leave(&mut self, _: &mut Context) {
        self.backlog = Backlog::default();
    }
}
