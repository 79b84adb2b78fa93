//! Shows a replay, with the player's shots.

use std::time::Duration;

use slint::ComponentHandle;

use super::display::{self, Display};
use crate::app::bridge::ui::{AppWindow, ReplayView, UfoPhase, UfoView};
use crate::app::shell::{Context, Controller, Handle, chooser};
use crate::games::ufo::{Contest, Options, Pacer, Playback, Replay};
use crate::history::Id;
use crate::platform::clock;
use crate::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReplayView>();
    view.on_toggle(forward!(handle, ReplayController => toggle()));
    view.on_jump(forward!(handle, ReplayController => jump(round)));
    view.on_change_speed(forward!(handle, |replay: ReplayController, context| {
        replay.speed = if replay.speed >= 4.0 { 0.5 } else { 2.0 * replay.speed };
        context.refresh();
    }));
    view.on_save(forward!(handle, |live: ReplayController, context| {
        let replay = live.playback.replay().clone();
        chooser::save(context, "hit-ufo", "json", move |_, path| {
            Ok(store::write_replay_file(path, Id::random(), &replay)?)
        });
    }));
}

/// Plays a replay at a chosen speed.
pub struct ReplayController {
    playback: Playback,
    display: Display,
    pacer: Pacer,
    is_playing: bool,
    speed: f32,
    /// `None` while no frames are drawn.
    last_frame: Option<Duration>,
}

impl ReplayController {
    pub fn new(playback: Playback) -> Self {
        let (display, pacer) = Default::default();
        Self { playback, display, pacer, is_playing: true, speed: 1.0, last_frame: None }
    }

    /// Playing on from the end starts again.
    fn toggle(&mut self, context: &mut Context) {
        self.is_playing ^= true;
        if self.playback.is_over() && self.is_playing {
            self.jump(context, 1);
        }
        context.refresh();
        context.animate();
    }

    fn jump(&mut self, context: &mut Context, round: i32) {
        self.playback.jump_to((round.max(1) as u32).min(self.playback.scene().rules().rounds));
        self.display.effects.clear();
        context.animate();
    }
}

impl Controller for ReplayController {
    fn enter(&mut self, context: &mut Context) {
        let Replay { ruleset, settings, .. } = *self.playback.replay();
        let options = Options::of(Contest::new(ruleset, settings, None), clock::today_in_utc());
        self.display.open(context, options);
        context.ui.global::<UfoView>().set_phase(UfoPhase::Waiting);
    }

    fn refresh(&mut self, context: &mut Context) {
        context.ui.global::<ReplayView>().set_playing(self.is_playing);
        context.ui.global::<ReplayView>().set_speed(self.speed);
        display::show_score(&context.ui.global(), self.playback.scene().referee(), &[]);
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        let now = context.now();
        let since = self.last_frame.filter(|_| self.is_playing).unwrap_or(now);
        let elapsed = (now - since).mul_f32(self.speed);
        self.display.effects.advance(elapsed.as_secs_f32());
        for _ in 0..self.pacer.steps(elapsed) {
            self.playback.advance(|event, _| self.display.note(context, event, self.speed <= 1.0));
        }
        self.display.draw(context, self.playback.scene().saucers(), self.pacer.overhang(), None);
        self.is_playing &= !(self.playback.is_over() && self.display.effects.is_empty());
        self.last_frame = self.is_playing.then_some(now);
        self.refresh(context);
        self.is_playing
    }

    fn lose_focus(&mut self, context: &mut Context) {
        self.is_playing = false;
        context.refresh();
    }

    fn leave(&mut self, context: &mut Context) {
        self.last_frame = None;
        self.display.close(&context.ui);
    }
}
