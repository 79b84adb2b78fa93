//! The brief animations that follow events: wrecks, misses, escapes and rising points.
//!
//! With `reduced_motion`, nothing flies about, and things fade where they are.

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{Judgement, Kind, Point, Saucer, SceneEvent};

use super::floaters::{self, is_bullseye};
use super::layout::Layout;
use crate::app::bridge::ui::{Floater, Sprite};
use crate::app::paint::canvas::Cutout;
use crate::app::paint::ufo::saucer_art::{Look, SaucerSprites};
use crate::app::paint::ufo::signs::{self, Marks};

// How long each part of an effect lasts, in seconds.
const BURST_LASTS: f32 = 0.4;
const DEPARTURE_LASTS: f32 = 0.55;
const HIT_MARK_LASTS: f32 = 0.25;
const MISS_MARK_LASTS: f32 = 0.45;
/// Wrecks, points and the mark of an escape last for the whole effect.
const EFFECT_LASTS: f32 = 0.8;

/// Ten fingers can't start this many, but a replay's file can hold any number of shots.
const MOST_EFFECTS: usize = 64;

struct Effect {
    event: SceneEvent,
    /// Seconds since it began.
    age: f32,
}

/// The effects that are running, oldest first.
#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
}

impl Effects {
    /// Starts an event's effect, if it has one.
    pub fn start(&mut self, event: SceneEvent) {
        if matches!(event, SceneEvent::Launched | SceneEvent::TrialEnded | SceneEvent::WaveBegan) {
            return;
        }

        if self.running.len() == MOST_EFFECTS {
            self.running.remove(0);
        }
        self.running.push(Effect { event, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        for effect in &mut self.running {
            effect.age += seconds;
        }
        self.running.retain(|effect| effect.age < EFFECT_LASTS);
    }

    pub fn clear(&mut self) {
        self.running.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// The saucers that fall or get away. They are drawn behind those that can still be hit.
    pub fn behind(
        &self,
        layout: &Layout,
        cache: &mut SaucerSprites,
        reduced_motion: bool,
    ) -> Vec<Sprite> {
        let mut layer = BackLayer { layout, cache, reduced_motion, sprites: Vec::new() };
        for effect in &self.running {
            layer.add(effect);
        }
        layer.sprites
    }

    /// The bursts and marks, which are drawn in front of the saucers.
    pub fn in_front(&self, layout: &Layout, marks: &Marks, reduced_motion: bool) -> Vec<Sprite> {
        let mut layer = FrontLayer { layout, marks, reduced_motion, sprites: Vec::new() };
        for effect in &self.running {
            layer.add(effect);
        }
        layer.sprites
    }

    /// The points that rise from where they were won or lost.
    pub fn floaters(&self, layout: &Layout, reduced_motion: bool) -> Vec<Floater> {
        let newest_first = self.running.iter().rev();
        let timed = newest_first.map(|effect| (effect.event, effect.age / EFFECT_LASTS));
        floaters::of(timed, layout, reduced_motion)
    }
}

/// Collects the sprites for [`Effects::behind`].
struct BackLayer<'a> {
    layout: &'a Layout,
    cache: &'a mut SaucerSprites,
    reduced_motion: bool,
    sprites: Vec<Sprite>,
}

impl BackLayer<'_> {
    fn add(&mut self, effect: &Effect) {
        match &effect.event {
            SceneEvent::Hit { saucer, .. } | SceneEvent::Raided { saucer, .. } => {
                self.add_wreck(saucer, effect.age);
            }
            SceneEvent::Escaped { saucer, .. } | SceneEvent::Left { saucer } => {
                self.add_departure(saucer, effect.age);
            }
            SceneEvent::Dented { .. }
            | SceneEvent::Deflected { .. }
            | SceneEvent::Rewarded { .. }
            | SceneEvent::Missed { .. }
            | SceneEvent::Launched
            | SceneEvent::WaveBegan
            | SceneEvent::TrialEnded => {}
        }
    }

    /// Adds the two halves of a saucer, which are thrown up and apart and then fall.
    fn add_wreck(&mut self, saucer: &Saucer, age: f32) {
        if self.reduced_motion || matches!(saucer.kind, Kind::Bomb | Kind::Balloon | Kind::Splitter)
        {
            return;
        }

        let drift = 0.3 * saucer.body.velocity.x as f32;
        let opacity = (0.9 - (age / EFFECT_LASTS).powi(2)).max(0.0);
        for side in [-1.0, 1.0] {
            let mean_velocity = vec2(side * 70.0 + drift, 900.0 * age - 130.0);
            let look = Look { is_broken: true, is_rightward: side > 0.0, ..Look::of(saucer) };
            self.add_saucer(saucer, look, mean_velocity * age, opacity);
        }
    }

    /// Adds a saucer that leaves without being hit.
    fn add_departure(&mut self, saucer: &Saucer, age: f32) {
        if age >= DEPARTURE_LASTS {
            return;
        }
        let time = age / DEPARTURE_LASTS;
        let look = Look::of(saucer);

        if self.reduced_motion || !saucer.is_enemy() {
            self.add_saucer(saucer, look, Vec2::ZERO, 1.0 - time);
            return;
        }

        // It shoots out through the top of the window, with fading copies behind it.
        let to_top = self.layout.to_window(saucer.body.position).y / self.layout.scale;
        let whole_climb = to_top + 250.0;
        for (lag, opacity) in [(0.2, 0.15), (0.1, 0.35), (0.0, 1.0)] {
            let climb = whole_climb * (time - lag).max(0.0).powi(2);
            self.add_saucer(saucer, look, vec2(0.0, -climb), opacity);
        }
    }

    /// `offset` is in playfield units from where the saucer last was.
    fn add_saucer(&mut self, saucer: &Saucer, look: Look, offset: Vec2, opacity: f32) {
        let picture = self.cache.sprite(look, saucer.width() as f32 * self.layout.unit());
        let at = saucer.body.position + Point { x: offset.x.into(), y: offset.y.into() };
        self.sprites.push(Sprite { opacity, ..self.layout.place(picture, at) });
    }
}

/// Collects the sprites for [`Effects::in_front`].
struct FrontLayer<'a> {
    layout: &'a Layout,
    marks: &'a Marks,
    reduced_motion: bool,
    sprites: Vec<Sprite>,
}

impl FrontLayer<'_> {
    fn add(&mut self, effect: &Effect) {
        let age = effect.age;
        let unit = self.layout.unit();

        match effect.event {
            SceneEvent::Hit { saucer, shot, judgement, .. } => {
                let at = saucer.body.position;
                if saucer.kind == Kind::Bomb {
                    self.add_burst(at, age, |time| signs::blast(time, unit));
                }
                self.add_burst(at, age, |time| signs::burst(&saucer, time, unit));
                if let Some(shot) = shot {
                    self.add_shot_mark(&saucer, shot, judgement, age);
                }
            }
            SceneEvent::Dented { saucer, shot, judgement, .. } => {
                self.add_burst(shot, age, |time| signs::dent(time, unit));
                self.add_shot_mark(&saucer, shot, judgement, age);
            }
            SceneEvent::Raided { saucer, .. } => {
                self.add_burst(saucer.body.position, age, |time| signs::burst(&saucer, time, unit));
            }
            SceneEvent::Missed { shot } | SceneEvent::Deflected { shot } => {
                self.add_fading(&self.marks.miss, shot, age, MISS_MARK_LASTS);
            }
            SceneEvent::Escaped { saucer, .. } => {
                self.add_fading(&self.marks.escape, saucer.body.position, age, EFFECT_LASTS);
            }
            SceneEvent::Left { .. }
            | SceneEvent::Rewarded { .. }
            | SceneEvent::Launched
            | SceneEvent::WaveBegan
            | SceneEvent::TrialEnded => {}
        }
    }

    /// Adds one frame of a burst or a shock wave. `paint` is given a time from 0 to 1.
    fn add_burst(&mut self, at: Point, age: f32, paint: impl FnOnce(f32) -> Cutout) {
        if !self.reduced_motion && age < BURST_LASTS {
            self.add_fading(&paint(age / BURST_LASTS), at, age, BURST_LASTS);
        }
    }

    /// Marks where a shot struck. Hitting anything but an enemy is marked as a miss.
    fn add_shot_mark(
        &mut self,
        saucer: &Saucer,
        shot: Point,
        judgement: Option<Judgement>,
        age: f32,
    ) {
        if is_bullseye(judgement) {
            self.add_fading(&self.marks.bullseye, shot, age, MISS_MARK_LASTS);
        } else if saucer.is_enemy() {
            self.add_fading(&self.marks.hit, shot, age, HIT_MARK_LASTS);
        } else {
            self.add_fading(&self.marks.miss, shot, age, MISS_MARK_LASTS);
        }
    }

    /// Adds a picture that shows for `lasts` seconds, and fades during the second half of them.
    fn add_fading(&mut self, picture: &Cutout, at: Point, age: f32, lasts: f32) {
        if age < lasts {
            let opacity = (2.0 - 2.0 * age / lasts).min(1.0);
            self.sprites.push(Sprite { opacity, ..self.layout.place(picture.clone(), at) });
        }
    }
}
