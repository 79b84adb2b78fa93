//! What the Progress screen shows for a board game.

use super::backlog::Backlog;
use super::drill::show_drill_counts;
use crate::app::shell::prelude::*;
use crate::games::duel::Opponent;
use crate::history::progress::TREND_GAMES;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<BoardProgressView>();
    view.on_drill(forward!(handle, |cx, game| cx.go(Route::Drill(game.into(), None))));
    view.on_play(forward!(handle, |cx, game, opponent| {
        let start = Start::New { opponent: Some(opponent.into()), seed: None };
        cx.go(Route::Play(game.into(), start));
    }));
}

/// Results by level, and the mistakes to drill. It reviews recent games to find more.
pub struct BoardProgress {
    game: Game,
    backlog: Backlog,
}

impl BoardProgress {
    pub fn new(game: Game) -> Self {
        Self { game, backlog: Backlog::default() }
    }
}

impl Controller for BoardProgress {
    fn refresh(&mut self, cx: &mut Context) {
        self.backlog.advance(cx, self.game, TREND_GAMES);
        show_drill_counts(cx, self.game);
        let (view, history) = (cx.view::<BoardProgressView>(), cx.history(self.game));
        view.set_game(self.game.into());
        view.set_reviewing(self.backlog.is_busy());
        view.set_levels(model(history.levels().into_iter().map(|at| LevelResults {
            opponent: Opponent::Level(at.level).into(),
            won: at.outcomes.won as i32,
            drawn: at.outcomes.drawn as i32,
            lost: at.outcomes.lost as i32,
            is_reviewed: at.accuracy.is_some(),
            accuracy: at.accuracy.unwrap_or_default() as i32,
        })));
        let (level, suggested) = history.suggestion().unwrap_or_default();
        view.set_level(level.into());
        view.set_suggested(Opponent::Level(suggested).into());
    }

    fn wake(&mut self, cx: &mut Context) {
        self.backlog.collect(cx);
    }

    fn leave(&mut self, _: &mut Context) {
        self.backlog = Backlog::default();
    }
}
