//! What the Progress screen shows for Hit UFO.

use roundel_core::games::ufo::{Colour, Marksmanship, Playback, Replay};
use roundel_core::history::PlayerKey;

use crate::app::shell::prelude::*;

/// How many of the latest replays are played through.
const REPLAYS: usize = 10;
const MOST_SHOTS_PLOTTED: usize = 250;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    ui.global::<UfoProgressView>().on_practise(forward!(handle, |cx, round| {
        cx.session.choose_practice(round as u32);
        cx.go(Route::Play(Game::Ufo, Start::NEW));
    }));
}

/// Shows how a player shoots, from the replays of their latest solo games.
pub struct UfoProgress {
    player: PlayerKey,
    marksmanship: Marksmanship,
    measuring: Option<Task<Marksmanship>>,
}

impl UfoProgress {
    pub fn new(player: PlayerKey) -> Self {
        Self { player, marksmanship: Marksmanship::default(), measuring: None }
    }
}

impl Controller for UfoProgress {
    fn enter(&mut self, cx: &mut Context) {
        let history = cx.session.history(Game::Ufo, self.player);
        let solo_games = history.games().filter(|(result, _)| result.friend.is_none());
        let ids = solo_games.take(REPLAYS).map(|(result, _)| result.id).collect();

        self.measuring = Some(cx.session.store().read_replays(ids, measure));
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<UfoProgressView>();
        let marksmanship = &self.marksmanship;
        view.set_replays(marksmanship.games as i32);
        view.set_lacks_replays(marksmanship.games == 0 && self.measuring.is_none());
        view.set_colours(hits_by_colour(marksmanship));
        view.set_shots(plotted_shots(marksmanship));

        let bias = marksmanship.bias();
        view.set_has_bias(bias.is_some());
        if let Some(bias) = bias {
            view.set_bias(bias.to_view());
        }

        let weakest = marksmanship.weakest_round();
        let (round, percentage) = weakest.unwrap_or_default();
        view.set_has_weakest_round(weakest.is_some());
        view.set_weakest_round(round as i32);
        view.set_weakest_percentage(percentage as i32);
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(marksmanship) = cx.take(&mut self.measuring) {
            self.marksmanship = marksmanship;
        }
    }
}

fn measure(replays: Vec<Replay>) -> Marksmanship {
    let mut marksmanship = Marksmanship::default();
    for replay in replays {
        // A replay that can't be played is left out. The page says how many were counted.
        if let Ok(playback) = Playback::new(replay) {
            marksmanship.add(playback);
        }
    }
    marksmanship
}

fn hits_by_colour(marksmanship: &Marksmanship) -> ModelRc<ColourHits> {
    let colours = Colour::ALL.into_iter().zip(marksmanship.by_colour);
    model(colours.map(|(colour, hits)| ColourHits {
        colour: colour.to_view(),
        percentage: hits.percentage().unwrap_or_default() as i32,
        is_timed: hits.mean_seconds().is_some(),
        seconds: hits.mean_seconds().unwrap_or_default() as f32,
    }))
}

/// An evenly spaced sample of the shots.
fn plotted_shots(marksmanship: &Marksmanship) -> ModelRc<ShotDot> {
    let shots = &marksmanship.shots;
    let stride = shots.len().div_ceil(MOST_SHOTS_PLOTTED).max(1);
    model(shots.iter().step_by(stride).map(|shot| ShotDot {
        x: shot.offset.x as f32,
        y: shot.offset.y as f32,
        hit: shot.is_hit,
    }))
}
