//! What the Progress screen shows for Hit UFO.

use crate::app::shell::prelude::*;
use roundel_core::games::ufo::{Colour, Marksmanship, Playback, Point};
use roundel_core::history::PlayerKey;

/// How many of the latest replays are played through.
const REPLAYS: usize = 10;
const SHOTS_PLOTTED: usize = 250;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    ui.global::<UfoProgressView>().on_practise(forward!(handle, |cx, round| {
        cx.session.choose_practice(round as u32);
        cx.go(Route::Play(Game::Ufo, Start::NEW));
    }));
}

/// How the player shoots, from their latest replays.
pub struct UfoProgress {
    player: PlayerKey,
    found: Marksmanship,
    studying: Option<Task<Marksmanship>>,
}

impl UfoProgress {
    pub fn new(player: PlayerKey) -> Self {
        Self { player, found: Marksmanship::default(), studying: None }
    }
}

impl Controller for UfoProgress {
    fn enter(&mut self, cx: &mut Context) {
        let ids = cx
            .session
            .history(Game::Ufo, self.player)
            .games()
            .filter(|(it, _)| it.friend.is_none())
            .take(REPLAYS)
            .map(|(result, _)| result.id)
            .collect();
        self.studying = Some(cx.session.store().read_replays(ids, |replays| {
            let mut found = Marksmanship::default();
            replays.into_iter().flat_map(Playback::new).for_each(|playback| found.add(playback));
            found
        }));
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, found) = (cx.view::<UfoProgressView>(), &self.found);
        view.set_replays(found.games as i32);
        view.set_lacks_replays(found.games == 0 && self.studying.is_none());
        view.set_colours(model(Colour::ALL.into_iter().zip(found.by_colour).map(
            |(colour, hits)| ColourHits {
                colour: colour.to_view(),
                percentage: hits.percentage().unwrap_or_default() as i32,
                is_timed: hits.mean_seconds().is_some(),
                seconds: hits.mean_seconds().unwrap_or_default() as f32,
            },
        )));
        let plotted = found.shots.iter().step_by(found.shots.len().div_ceil(SHOTS_PLOTTED).max(1));
        let dot = |at: Point, hit| ShotDot { x: at.x as f32, y: at.y as f32, hit };
        view.set_shots(model(plotted.map(|shot| dot(shot.offset, shot.is_hit))));
        view.set_has_bias(found.bias().is_some());
        found.bias().into_iter().for_each(|bias| view.set_bias(bias.to_view()));
        let (round, percentage) = found.weakest_round().unwrap_or_default();
        view.set_has_weakest_round(found.weakest_round().is_some());
        view.set_weakest_round(round as i32);
        view.set_weakest_percentage(percentage as i32);
    }

    fn wake(&mut self, cx: &mut Context) {
        cx.take(&mut self.studying).into_iter().for_each(|found| self.found = found);
    }
}
