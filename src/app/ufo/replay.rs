//! Shows a replay, with the player's shots.

use super::display::Display;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;
use crate::games::ufo::{Contest, Options, Playback, Replay};
use crate::history::Id;
use crate::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReplayView>();
    view.on_toggle(forward!(handle, ReplayPlayer => toggle()));
    view.on_jump(forward!(handle, ReplayPlayer => jump(round)));
    view.on_change_speed(forward!(handle, |replay: ReplayPlayer, cx| {
        replay.speed = if replay.speed >= 4.0 { 0.5 } else { 2.0 * replay.speed };
        cx.refresh();
    }));
    view.on_save(forward!(handle, |live: ReplayPlayer, cx| {
        let file = store::encode_replay(Id::random(), live.playback.replay());
        chooser::save(cx, "hit-ufo", store::REPLAY_EXTENSION, file);
    }));
}

/// Plays a replay at a chosen speed.
pub struct ReplayPlayer {
    playback: Playback,
    display: Display,
    is_playing: bool,
    speed: f32,
}

impl ReplayPlayer {
    pub fn new(playback: Playback) -> Self {
        Self { playback, display: Display::default(), is_playing: true, speed: 1.0 }
    }

    /// Playing on from the end starts again.
    fn toggle(&mut self, cx: &mut Context) {
        self.is_playing ^= true;
        if self.playback.is_over() && self.is_playing {
            self.jump(cx, 1);
        }
        cx.refresh();
        cx.animate();
    }

    fn jump(&mut self, cx: &mut Context, round: i32) {
        self.playback.jump_to((round.max(1) as u32).min(self.playback.scene().rules().rounds));
        self.display.effects.clear();
        cx.animate();
    }
}

impl Controller for ReplayPlayer {
    fn enter(&mut self, cx: &mut Context) {
        let Replay { ruleset, settings, .. } = *self.playback.replay();
        let options = Options::of(Contest::new(ruleset, settings, None), clock::today_in_utc());
        self.display.open(cx, options);
        cx.view::<UfoView>().set_phase(UfoPhase::Waiting);
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.view::<ReplayView>().set_playing(self.is_playing);
        cx.view::<ReplayView>().set_speed(self.speed);
        self.display.show_score(&cx.view(), self.playback.scene().referee(), &[]);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        for _ in 0..self.display.tick(cx, if self.is_playing { self.speed } else { 0.0 }).1 {
            self.playback.advance(|event, _| self.display.note(cx, event, self.speed <= 1.0));
        }
        self.display.draw(cx, self.playback.scene().saucers(), None);
        self.is_playing &= !(self.playback.is_over() && self.display.effects.is_empty());
        self.refresh(cx);
        self.display.go_on(self.is_playing)
    }

    fn lose_focus(&mut self, cx: &mut Context) {
        self.is_playing = false;
        cx.refresh();
    }

    fn leave(&mut self, cx: &mut Context) {
        self.display.close(&cx.ui);
    }
}
