//! Shows a replay, with the player's shots.

use std::ops::Range;

use roundel_core::games::ufo::{Contest, Options, Playback};
use roundel_core::store;

use super::display::Display;
use super::scoreboard::Scoreboard;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

// Speeds, as multiples of real time.
const SLOWEST: f32 = 0.5;
const REAL_TIME: f32 = 1.0;
const FASTEST: f32 = 4.0;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReplayView>();
    view.on_toggle(forward!(handle, ReplayPlayer => toggle_playing()));
    view.on_jump(forward!(handle, ReplayPlayer => jump(part)));
    view.on_change_speed(forward!(handle, ReplayPlayer => change_speed()));
    view.on_save(forward!(handle, ReplayPlayer => save()));
}

/// Plays a replay at a chosen speed.
pub struct ReplayPlayer {
    /// One playback for each player. The first one's replay holds every player's recording.
    playbacks: Vec<Playback>,
    display: Display,
    scoreboard: Scoreboard,
    is_playing: bool,
    speed: f32,
}

impl ReplayPlayer {
    pub fn new(first: Playback) -> Self {
        let second_replay = first.replay().each().nth(1);
        let mut playbacks = vec![first];
        if let Some(replay) = second_replay {
            match Playback::new(replay) {
                Ok(second) => playbacks.push(second),
                Err(error) => log::error!("can't replay the second player's game: {error}"),
            }
        }

        Self {
            playbacks,
            display: Display::default(),
            scoreboard: Scoreboard::default(),
            is_playing: true,
            speed: REAL_TIME,
        }
    }

    /// The indices of the playbacks on show: both side by side, or else the one whose turn it is.
    fn shown(&self) -> Range<usize> {
        let count = self.playbacks.len();
        if self.playbacks[0].scene().is_half() {
            return 0..count;
        }

        let first_unfinished = self.playbacks.iter().position(|playback| !playback.is_over());
        let turn = first_unfinished.unwrap_or(count - 1);
        turn..turn + 1
    }

    fn is_over(&self) -> bool {
        self.playbacks.iter().all(Playback::is_over)
    }

    /// Pauses or plays. At the end, playing starts from the beginning again.
    fn toggle_playing(&mut self, cx: &mut Context) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.is_over() {
            for playback in &mut self.playbacks {
                playback.jump_to(1);
            }
        }
        cx.refresh();
        cx.animate();
    }

    /// Goes to the start of a part, counted from 1, or of the nearest part that there is.
    fn jump(&mut self, cx: &Context, part: i32) {
        let part = part.max(1) as u32;
        for index in self.shown() {
            let playback = &mut self.playbacks[index];
            let (last_part, _) = playback.parts();
            playback.jump_to(part.min(last_part));
        }
        self.display.effects.clear();
        cx.animate();
    }

    /// Doubles the speed, or goes round from the fastest to the slowest.
    fn change_speed(&mut self, cx: &mut Context) {
        self.speed = if self.speed >= FASTEST { SLOWEST } else { 2.0 * self.speed };
        cx.refresh();
    }

    fn save(&self, cx: &mut Context) {
        let text = store::encode_replay(cx.session.fresh_id(), self.playbacks[0].replay());
        chooser::save(cx, "hit-ufo", store::REPLAY_EXTENSION, text);
    }

    /// Takes one step in each playback on show. Faster than real time, it makes no sound.
    fn step(&mut self, cx: &mut Context) {
        let is_audible = self.speed <= REAL_TIME;
        for (side, index) in self.shown().enumerate() {
            self.playbacks[index].advance(|event, scene| {
                self.display.show_event(event, side);
                if is_audible {
                    self.display.sounds.play(cx, scene, event);
                }
            });
        }
    }

    fn draw(&mut self, cx: &Context) {
        let scenes = self.playbacks[self.shown()].iter().map(Playback::scene);
        let shows_saucers = true;
        self.display.draw(cx, scenes, shows_saucers, None);
    }
}

impl Controller for ReplayPlayer {
    fn enter(&mut self, cx: &mut Context) {
        let contest = Contest::of(self.playbacks[0].replay(), None);
        self.display.open(cx, Options::of(contest, cx.session.daily_date()));

        let view = cx.view::<UfoView>();
        self.scoreboard.open(&view);
        view.set_phase(UfoPhase::Waiting);
        view.set_names(ModelRc::default());
        view.set_is_retry(false);
    }

    fn refresh(&mut self, cx: &mut Context) {
        // Side by side, one player may finish first. The other's clock is then shown.
        let shown = &self.playbacks[self.shown()];
        let current =
            shown.iter().min_by_key(|playback| playback.scene().waited()).unwrap_or(&shown[0]);
        let (parts, part) = current.parts();

        let view = cx.view::<ReplayView>();
        view.set_playing(self.is_playing);
        view.set_speed(self.speed);
        view.set_parts(parts as i32);
        view.set_part(part as i32);

        let scenes = self.playbacks.iter().map(Playback::scene);
        let handicap = self.playbacks[0].replay().handicap;
        self.scoreboard.show(&cx.view(), scenes, current.scene(), handicap, &[]);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.display.backdrop.collect(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        let speed = if self.is_playing { self.speed } else { 0.0 };
        let tick = self.display.tick(cx, speed);
        for _ in 0..tick.steps {
            self.step(cx);
        }
        self.draw(cx);

        // It plays on past the last step until the last effect has faded.
        if self.is_over() && self.display.effects.is_empty() {
            self.is_playing = false;
        }
        self.refresh(cx);

        if !self.is_playing {
            self.display.stop_clock();
        }
        self.is_playing
    }

    fn focus(&mut self, cx: &mut Context, focused: bool) {
        if !focused {
            self.is_playing = false;
        }
        cx.refresh();
    }

    fn leave(&mut self, cx: &mut Context) {
        self.display.close(&cx.ui);
    }
}
