//! Shows a replay, with the player's shots.

use std::ops::Range;

use super::display::Display;
use super::scoreboard::Scoreboard;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;
use roundel_core::games::ufo::{Contest, Options, Playback};
use roundel_core::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReplayView>();
    view.on_toggle(forward!(handle, ReplayPlayer => toggle()));
    view.on_jump(forward!(handle, ReplayPlayer => jump(round)));
    view.on_change_speed(forward!(handle, |replay: ReplayPlayer, cx| {
        replay.speed = if replay.speed >= 4.0 { 0.5 } else { 2.0 * replay.speed };
        cx.refresh();
    }));
    view.on_save(forward!(handle, |live: ReplayPlayer, cx| {
        let file = store::encode_replay(cx.session.fresh_id(), live.playbacks[0].replay());
        chooser::save(cx, "hit-ufo", store::REPLAY_EXTENSION, file);
    }));
}

/// Plays a replay at a chosen speed.
pub struct ReplayPlayer {
    /// One for each player.
    playbacks: Vec<Playback>,
    display: Display,
    scoreboard: Scoreboard,
    is_playing: bool,
    speed: f32,
}

impl ReplayPlayer {
    pub fn new(first: Playback) -> Self {
        let second = first.replay().each().nth(1).into_iter().flat_map(Playback::new);
        let (playbacks, (display, scoreboard)) =
            ([first].into_iter().chain(second).collect(), Default::default());
        Self { playbacks, display, scoreboard, is_playing: true, speed: 1.0 }
    }

    /// Which players are on show: both side by side, or else the first who hasn't finished.
    fn shown(&self) -> Range<usize> {
        let last = self.playbacks.len() - 1;
        let turn = self.playbacks.iter().position(|it| !it.is_over()).unwrap_or(last);
        if self.playbacks[0].scene().is_half() { 0..last + 1 } else { turn..turn + 1 }
    }

    fn is_over(&self) -> bool {
        self.playbacks.iter().all(Playback::is_over)
    }

    /// Playing on from the end starts again.
    fn toggle(&mut self, cx: &mut Context) {
        self.is_playing ^= true;
        if self.is_over() && self.is_playing {
            self.playbacks.iter_mut().for_each(|playback| playback.jump_to(1));
        }
        cx.refresh();
        cx.animate();
    }

    fn jump(&mut self, cx: &mut Context, part: i32) {
        for index in self.shown() {
            let playback = &mut self.playbacks[index];
            playback.jump_to((part.max(1) as u32).min(playback.parts().0));
        }
        self.display.effects.clear();
        cx.animate();
    }
}

impl Controller for ReplayPlayer {
    fn enter(&mut self, cx: &mut Context) {
        let options =
            Options::of(Contest::of(self.playbacks[0].replay(), None), clock::today_in_utc());
        self.display.open(cx, options);
        let view = cx.view::<UfoView>();
        self.scoreboard.open(&view);
        view.set_phase(UfoPhase::Waiting);
        view.set_names(ModelRc::default());
        view.set_is_retry(false);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, current) = (cx.view::<ReplayView>(), &self.playbacks[self.shown().start]);
        view.set_playing(self.is_playing);
        view.set_speed(self.speed);
        view.set_parts(current.parts().0 as i32);
        view.set_part(current.parts().1 as i32);
        self.scoreboard.show(
            &cx.view(),
            self.playbacks.iter().map(Playback::scene),
            current.scene(),
            &[],
        );
    }

    fn wake(&mut self, cx: &mut Context) {
        self.display.backdrop.collect(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        for _ in 0..self.display.tick(cx, if self.is_playing { self.speed } else { 0.0 }).1 {
            for (side, index) in self.shown().enumerate() {
                self.playbacks[index].advance(|event, scene| {
                    self.display.note(cx, scene, side, event, self.speed <= 1.0)
                });
            }
        }
        let scenes = Vec::from_iter(self.playbacks[self.shown()].iter().map(Playback::scene));
        self.display.draw(cx, &scenes, true, None);
        self.is_playing &= !(self.is_over() && self.display.effects.is_empty());
        self.refresh(cx);
        self.display.go_on(self.is_playing)
    }

    fn focus(&mut self, cx: &mut Context, focused: bool) {
        self.is_playing &= focused;
        cx.refresh();
    }

    fn leave(&mut self, cx: &mut Context) {
        self.display.close(&cx.ui);
    }
}
