//! The Progress screen: how the player who was named last is doing at one game.

use std::sync::mpsc;

use slint::ComponentHandle;

use super::context::Context;
use super::controller::Controller;
use super::convert;
use super::director::Start;
use super::handle::Handle;
use super::study::{self, Backlog};
use super::ufo::Mode;
use super::ui::{AppWindow, ColourRecord, LevelRecord, ProgressView, ScoresView, ShotDot};
use crate::games::Game;
use crate::games::duel::Opponent;
use crate::games::ufo::{Marksmanship, Playback};
use crate::history::progress::PlayerHistory;
use crate::platform::clock;
use crate::platform::task::Search;

/// The trend shows this many of the latest games, and they are reviewed if they haven't been.
const LATEST: usize = 40;
/// How many of the latest replays are played through.
const REPLAYS: usize = 10;
const SHOTS_PLOTTED: usize = 250;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ProgressView>();
    view.on_practise(forward!(handle, |director| study::practise(
        director,
        game(&director.context),
        None
    )));
    view.on_practise_round(forward!(handle, |director, round| {
        director.context.ufo_mode = Mode::Practice(round as u32);
        director.play(Game::Ufo, Start::NEW);
    }));
    view.on_play(forward!(handle, |director, level| {
        let start = Start::New { opponent: Some(Opponent::Level(level as u8)), seed: None };
        director.play(game(&director.context), start);
    }));
}

/// That of the tab which Scores was on.
fn game(context: &Context) -> Game {
    context.ui.global::<ScoresView>().get_choice().game.into()
}

pub struct ProgressController {
    backlog: Backlog,
    marksmanship: Option<Search<Marksmanship>>,
}

impl ProgressController {
    pub fn new(context: &Context) -> Self {
        show_marksmanship(context, &Marksmanship::default());
        let marksmanship = (game(context) == Game::Ufo).then(|| study_replays(context)).flatten();
        Self { backlog: Backlog::default(), marksmanship }
    }
}

fn study_replays(context: &Context) -> Option<Search<Marksmanship>> {
    let ((sender, replays), [player, _]) = (mpsc::channel(), context.names());
    let history =
        PlayerHistory { archive: context.cache.archive(), game: Game::Ufo, player: &player };
    for (entry, _) in history.games().take(REPLAYS) {
        let sender = sender.clone();
        context.cache.store.read_replay(entry.id, move |replay| _ = sender.send(replay));
    }
    let think = move |_: &_| {
        let mut marksmanship = Marksmanship::default();
        replays.into_iter().flat_map(Playback::new).for_each(|playback| marksmanship.add(playback));
        Some(marksmanship)
    };
    Search::start(think, context.waker())
}

fn show_marksmanship(context: &Context, found: &Marksmanship) {
    let view = context.ui.global::<ProgressView>();
    view.set_replays(found.games as i32);
    view.set_colours(convert::model(found.by_colour.map(|hits| ColourRecord {
        percentage: hits.percentage().unwrap_or_default() as i32,
        seconds: hits.mean_seconds().map_or(-1.0, |seconds| seconds as f32),
    })));
    let plotted = found.shots.iter().step_by(found.shots.len().div_ceil(SHOTS_PLOTTED).max(1));
    view.set_shots(convert::model(plotted.map(|shot| ShotDot {
        x: shot.offset.x as f32,
        y: shot.offset.y as f32,
        hit: shot.is_hit,
    })));
    view.set_lead(found.mean_lead() as f32);
    let (round, percentage) = found.weakest_round().unwrap_or_default();
    view.set_weakest_round(round as i32);
    view.set_weakest_percentage(percentage as i32);
}

impl Controller for ProgressController {
    fn refresh(&mut self, context: &mut Context) {
        let (view, game, [player, _]) =
            (context.ui.global::<ProgressView>(), game(context), context.names());
        self.backlog.advance(context, game, if game == Game::Ufo { 0 } else { LATEST });
        let history = PlayerHistory { archive: context.cache.archive(), game, player: &player };
        view.set_game(game.into());
        view.set_player(player.as_str().into());
        view.set_has_games(history.games().next().is_some());
        view.set_reviewing(self.backlog.is_busy());

        let trend = history.trend(LATEST);
        let (low, high) = match game {
            Game::Tictactoe | Game::Ultimate => (0, 100),
            _ => trend.iter().fold((0, 0), |(low, high), &score| (score.min(low), score.max(high))),
        };
        let heights = Vec::from_iter(
            trend
                .iter()
                .map(|&score| (score as f32 - low as f32) / (high as f32 - low as f32).max(1.0)),
        );
        view.set_trend_line(convert::line(&heights));
        view.set_trend(convert::model(heights));
        view.set_low(low);
        view.set_high(high);
        view.set_latest(trend.last().copied().unwrap_or_default());

        view.set_levels(convert::model(history.levels().into_iter().map(|at| LevelRecord {
            level: at.level.into(),
            won: at.outcomes.won as i32,
            drawn: at.outcomes.drawn as i32,
            lost: at.outcomes.lost as i32,
            accuracy: at.accuracy.map_or(-1, |accuracy| accuracy as i32),
        })));
        let (level, suggested) = history.suggestion().unwrap_or_default();
        view.set_level(level.into());
        view.set_suggested(suggested.into());
        view.set_puzzles(convert::model(history.drill_counts(clock::today())));
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(found) = self.marksmanship.as_ref().and_then(Search::answer) {
            show_marksmanship(context, &found);
        }
        if self.backlog.collect(context) {
            self.refresh(context);
        }
    }
}
