//! What the Progress screen shows for a board game.

use std::cmp::Ordering;
use std::marker::PhantomData;

use roundel_core::games::duel::Opponent;
use roundel_core::history::PlayerKey;
use roundel_core::history::progress::{AtLevel, PlayerHistory, TREND_GAMES};

use super::backlog::Backlog;
use super::drill::show_drill_counts;
use super::habit;
use super::stage::Stage;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<BoardProgressView>();
    view.on_drill(forward!(handle, |cx, game| cx.go(Route::Drill(game.to_core(), None))));
    view.on_work_on(forward!(handle, |cx, game, reason| {
        cx.go(Route::Habit(game.to_core(), reason.to_core()));
    }));
}

/// Shows the costliest habit, the drills, the lessons, the accuracy and the results by level. It
/// reviews recent games to find out more.
pub struct BoardProgress<S> {
    player: PlayerKey,
    backlog: Backlog,
    stage: PhantomData<S>,
}

impl<S> BoardProgress<S> {
    pub fn new(player: PlayerKey) -> Self {
        Self { player, backlog: Backlog::default(), stage: PhantomData }
    }
}

impl<S: Stage> Controller for BoardProgress<S> {
    fn refresh(&mut self, cx: &mut Context) {
        self.backlog.advance(cx, S::GAME, self.player, TREND_GAMES);

        let history = cx.session.history(S::GAME, self.player);
        let view = cx.view::<BoardProgressView>();
        view.set_game(S::GAME.to_view());
        view.set_reviewing(self.backlog.is_busy());
        view.set_habit(habit::describe::<S>(&history));
        view.set_accuracy(bridge::trend(&history.accuracy_trend(TREND_GAMES), 100));
        view.set_levels(model(history.levels().iter().map(describe_level)));
        show_drill_counts(cx, &history.drills(clock::today()));
        show_advice(cx, &history);

        let profile = history.archive.profile(self.player);
        let finished = profile.finished_lessons(S::GAME);
        view.set_lessons(finished.len() as i32);
        view.set_lessons_finished(finished.iter().filter(|&&is_done| is_done).count() as i32);
        view.set_puzzle_level(profile.skill().level() as i32);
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
