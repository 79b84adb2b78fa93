//! The Progress screen: how the player who was named last is doing at one game.

use crate::app::paint::chart;
use crate::app::shell::prelude::*;
use crate::games::Scoring;
use crate::history::progress::TREND_GAMES;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ProgressView>();
    view.on_scrolled(forward!(handle, |page: ProgressPage, _, offset| page.offset = offset));
}

/// Shows the trend. `details` fills in the rest of the page, which differs between games.
pub struct ProgressPage {
    game: Game,
    details: Box<dyn Controller>,
    offset: f32,
}

impl ProgressPage {
    pub fn new(game: Game, details: Box<dyn Controller>) -> Self {
        Self { game, details, offset: 0.0 }
    }
}

impl Controller for ProgressPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.cache.reload();
        cx.view::<ProgressView>().set_offset(self.offset);
        self.details.enter(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.details.refresh(cx);
        let (view, history) = (cx.view::<ProgressView>(), cx.history(self.game));
        view.set_game(self.game.into());
        view.set_player(history.player.as_str().into());
        view.set_has_games(history.games().next().is_some());

        let trend = history.trend(TREND_GAMES);
        let least_range = (0, if self.game.info().scoring == Scoring::Outcome { 100 } else { 0 });
        let (low, high) =
            trend.iter().fold(least_range, |(low, high), &score| (score.min(low), score.max(high)));
        let height =
            |&score: &i32| (score as f32 - low as f32) / (high as f32 - low as f32).max(1.0);
        let heights = Vec::from_iter(trend.iter().map(height));
        view.set_trend_line(chart::line(&heights));
        view.set_trend(model(heights));
        view.set_low(low);
        view.set_high(high);
        view.set_latest(trend.last().copied().unwrap_or_default());
    }

    fn wake(&mut self, cx: &mut Context) {
        self.details.wake(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.details.leave(cx);
    }
}
