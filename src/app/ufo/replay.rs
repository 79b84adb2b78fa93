//! Shows a replay, with the player's shots.

use std::time::Duration;

use slint::ComponentHandle;

use super::display::{self, Display};
use crate::app::chooser;
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::handle::Handle;
use crate::app::sound::Sound;
use crate::app::ui::{AppWindow, Choice, ReplayView, UfoPhase, UfoView};
use crate::games::ufo::{Pacer, Playback};
use crate::history::Id;
use crate::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReplayView>();
    view.on_changed(forward!(handle, ReplayController => follow_controls()));
    view.on_jump(forward!(handle, ReplayController => jump(round)));
    view.on_save(chooser::choosing(handle, |handle| {
        let chooser = handle.clone();
        handle.send(move |director| {
            if let Some((live, _)) = director.live::<ReplayController>() {
                let replay = live.playback.replay().clone();
                chooser::save_as(&chooser, "hit-ufo", "json", move |path| {
                    store::write_replay_file(path, Id::random(), &replay)
                });
            }
        });
    }));
}

pub struct ReplayController {
    playback: Playback,
    display: Display,
    pacer: Pacer,
    /// `None` while it is paused.
    last_frame: Option<Duration>,
}

impl ReplayController {
    pub fn new(context: &Context, playback: Playback) -> Self {
        let (view, controls) = (context.ui.global::<UfoView>(), context.ui.global::<ReplayView>());
        view.set_choice(Choice::of_ufo(playback.replay().settings, super::Mode::Classic));
        view.set_phase(UfoPhase::Replay);
        controls.set_playing(true);
        controls.set_speed(1.0);
        context.animate();
        Self {
            playback,
            display: Display::new(&context.ui),
            pacer: Pacer::default(),
            last_frame: None,
        }
    }

    /// Playing on from the end starts again.
    fn follow_controls(&mut self, context: &mut Context) {
        if self.playback.is_over() && context.ui.global::<ReplayView>().get_playing() {
            self.jump(context, 1);
        }
        context.animate();
    }

    fn jump(&mut self, context: &mut Context, round: i32) {
        self.playback.jump_to(round.clamp(1, 10) as u32);
        self.display.effects.clear();
        context.animate();
    }
}

impl Controller for ReplayController {
    fn refresh(&mut self, context: &mut Context) {
        display::show_score(&context.ui.global(), self.playback.scene().referee(), &[]);
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        let (controls, now) = (context.ui.global::<ReplayView>(), context.now());
        let (is_playing, speed) = (controls.get_playing(), controls.get_speed());
        let elapsed = self
            .last_frame
            .filter(|_| is_playing)
            .map_or(Duration::ZERO, |last| (now - last).mul_f32(speed));
        self.display.effects.advance(elapsed.as_secs_f32());
        let mut events = Vec::new();
        for _ in 0..self.pacer.steps(elapsed) {
            self.playback.advance(|event, _| events.push(event));
        }
        for event in events {
            self.display.note(event);
            Sound::of(event)
                .into_iter()
                .filter(|_| speed <= 1.0)
                .for_each(|sound| context.play(sound));
        }
        self.refresh(context);
        self.display.draw(context, self.playback.scene().saucers(), self.pacer.overhang(), None);

        let goes_on = is_playing && !(self.playback.is_over() && self.display.effects.is_empty());
        context.ui.global::<ReplayView>().set_playing(goes_on);
        self.last_frame = goes_on.then_some(now);
        goes_on
    }

    fn lose_focus(&mut self, context: &mut Context) {
        context.ui.global::<ReplayView>().set_playing(false);
    }

    fn leave(&mut self, context: &mut Context) {
        self.display.close(&context.ui);
    }
}
