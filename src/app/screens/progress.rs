//! The Progress screen: how one player is doing at one game.

use super::players;
use crate::app::paint::chart;
use crate::app::shell::Asking;
use crate::app::shell::prelude::*;
use roundel_core::games::Scoring;
use roundel_core::history::badges::{self, Badge};
use roundel_core::history::progress::TREND_GAMES;
use roundel_core::history::{Event, PlayerKey, Rounds};

/// Old replays are looked through for badges this many at a time, so that saves needn't wait long.
const REPLAYS_AT_ONCE: usize = 50;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ProgressView>();
    view.on_scrolled(forward!(handle, |page: ProgressPage, _, offset| page.offset = offset));
    view.on_show_game(forward!(handle, |page: ProgressPage, cx, game| cx
        .go(Route::Progress(game.to_core(), page.player))));
    view.on_choose_player(forward!(handle, |page: ProgressPage, cx| players::ask(
        cx,
        Asking::Progress(page.game)
    )));
}

/// Shows the trend. `details` fills in the rest of the page, which differs between games.
pub struct ProgressPage {
    game: Game,
    player: PlayerKey,
    details: Box<dyn Controller>,
    offset: f32,
    reading: Option<Task<Vec<Event>>>,
}

impl ProgressPage {
    pub fn new(game: Game, player: PlayerKey, details: Box<dyn Controller>) -> Self {
        Self { game, player, details, offset: 0.0, reading: None }
    }

    /// Finds the perfect rounds of games that were stored before there were badges.
    fn read_old_replays(&mut self, cx: &Context) {
        let history = cx.session.history(self.game, self.player);
        let unread = history.games().map(|(it, _)| it).filter(|it| {
            it.mode().is_some_and(|mode| mode.is_classic())
                && history.archive.perfect_round(it.id).is_none()
        });
        let ids = Vec::from_iter(unread.take(REPLAYS_AT_ONCE).map(|it| it.id));
        self.reading = (!ids.is_empty()).then(|| {
            cx.session.store().run(move |folder| {
                let perfect = |id| {
                    Some(folder.load_replay(id).ok()?.0?.play().ok()?.referee().perfect_round())
                };
                Vec::from_iter(
                    ids.into_iter()
                        .filter_map(|id| Some(Event::Rounds(Rounds { id, perfect: perfect(id)? }))),
                )
            })
        });
    }

    fn show_badges(&self, cx: &Context) {
        let (view, earned) =
            (cx.view::<ProgressView>(), badges::earned(cx.session.archive(), self.player));
        let groups =
            Badge::BY_GAME.iter().filter(|(game, _)| game.is_none_or(|game| game == self.game));
        let row = |&badge: &Badge| BadgeRow {
            badge: badge.to_view(),
            is_earned: earned.contains_key(&badge),
        };
        view.set_badges(model(groups.flat_map(|(_, badges)| *badges).map(row)));
        view.set_earned(earned.len() as i32);
        view.set_possible(Badge::BY_GAME.iter().map(|(_, badges)| badges.len() as i32).sum());
    }
}

impl Controller for ProgressPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
        cx.view::<ProgressView>().set_offset(self.offset);
        self.details.enter(cx);
        self.read_old_replays(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.details.refresh(cx);
        let (view, history) =
            (cx.view::<ProgressView>(), cx.session.history(self.game, self.player));
        self.show_badges(cx);
        view.set_is_own(self.player == cx.session.player_key());
        view.set_game(self.game.to_view());
        view.set_player(cx.people().get(self.player));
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
        history.latest_table().into_iter().for_each(|table| {
            view.set_latest_choice(Choice::of(table, cx.session.daily_date()).to_view())
        });
        view.set_low(low);
        view.set_high(high);
        view.set_latest(trend.last().copied().unwrap_or_default());
    }

    fn wake(&mut self, cx: &mut Context) {
        self.details.wake(cx);
        if let Some(found) = cx.take(&mut self.reading).filter(|found| !found.is_empty()) {
            cx.session.record(found);
            self.read_old_replays(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.details.leave(cx);
    }
}
