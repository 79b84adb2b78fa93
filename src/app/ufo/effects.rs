//! What is drawn of the things that happen: wrecks, misses, escapes and rising points.

use glam::{Vec2, vec2};

use super::layout::Layout;
use crate::app::bridge::ui::{Floater, Sprite};
use crate::app::paint::canvas::Cutout;
use crate::app::paint::ufo::saucer_art::{Look, SaucerSprites};
use crate::app::paint::ufo::signs::{self, Marks};
use roundel_core::games::ufo::{Kind, Point, Saucer, SceneEvent};

/// In seconds.
const BURST: f32 = 0.4;
const ESCAPE: f32 = 0.55;
const SIGHT: f32 = 0.25;
const MISS: f32 = 0.45;
const LONGEST: f32 = 0.8;
/// More than ten fingers can start, but a replay's file can hold any number of shots.
const MOST_EFFECTS: usize = 64;

struct Effect {
    event: SceneEvent,
    /// Seconds since it began.
    age: f32,
}

/// The effects that are running. With `calm`, nothing flies about: things fade where they are.
#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
}

impl Effects {
    pub fn start(&mut self, event: SceneEvent) {
        if !matches!(event, SceneEvent::Launched | SceneEvent::TrialEnded | SceneEvent::WaveBegan) {
            self.running.drain(..(self.running.len() + 1).saturating_sub(MOST_EFFECTS));
            self.running.push(Effect { event, age: 0.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.running.iter_mut().for_each(|effect| effect.age += seconds);
        self.running.retain(|effect| effect.age < LONGEST);
    }

    pub fn clear(&mut self) {
        self.running.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Saucers that fall or get away, which are behind those that can still be hit.
    pub fn behind(&self, layout: &Layout, cache: &mut SaucerSprites, calm: bool) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for &Effect { event, age } in &self.running {
            let mut add = |saucer: &Saucer, look, offset: Vec2, opacity| {
                let at = saucer.body.position + Point { x: offset.x.into(), y: offset.y.into() };
                sprites.push(Sprite {
                    opacity,
                    ..layout.place(cache.sprite(look, saucer.width() as f32 * layout.unit()), at)
                });
            };
            match event {
                SceneEvent::Hit { saucer, .. }
                    if !calm
                        && !matches!(saucer.kind, Kind::Bomb | Kind::Balloon | Kind::Splitter) =>
                {
                    for side in [-1.0, 1.0] {
                        let fall = vec2(
                            side * 70.0 + 0.3 * saucer.body.velocity.x as f32,
                            900.0 * age - 130.0,
                        ) * age;
                        let look =
                            Look { is_broken: true, is_rightward: side > 0.0, ..Look::of(&saucer) };
                        add(&saucer, look, fall, (0.9 - (age / LONGEST).powi(2)).max(0.0));
                    }
                }
                SceneEvent::Escaped { saucer, .. } | SceneEvent::Left { saucer }
                    if age < ESCAPE =>
                {
                    let (time, look) = (age / ESCAPE, Look::of(&saucer));
                    if calm || !saucer.is_enemy() {
                        add(&saucer, look, Vec2::ZERO, 1.0 - time);
                    } else {
                        // It shoots out through the top of the window, with fading copies behind it.
                        let height =
                            layout.to_window(saucer.body.position).y / layout.scale + 250.0;
                        for (lag, opacity) in [(0.2, 0.15), (0.1, 0.35), (0.0, 1.0)] {
                            add(
                                &saucer,
                                look,
                                vec2(0.0, -height * (time - lag).max(0.0).powi(2)),
                                opacity,
                            );
                        }
                    }
                }
                _ => (),
            }
        }
        sprites
    }

    pub fn in_front(&self, layout: &Layout, marks: &Marks, calm: bool) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for &Effect { event, age } in &self.running {
            let mut add = |lasts: f32, at: Point, paint: &dyn Fn() -> Cutout| {
                if age < lasts {
                    sprites.push(Sprite {
                        opacity: (2.0 - 2.0 * age / lasts).min(1.0),
                        ..layout.place(paint(), at)
                    });
                }
            };
            match event {
                SceneEvent::Hit { saucer, shot, .. } | SceneEvent::Dented { saucer, shot, .. } => {
                    let is_dent = matches!(event, SceneEvent::Dented { .. });
                    if !calm && (is_dent || saucer.kind == Kind::Bomb) {
                        let (radius, rgb) =
                            if is_dent { (70.0, 0xC9F5FF) } else { (210.0, 0xFF9A4D) };
                        add(BURST, if is_dent { shot } else { saucer.body.position }, &|| {
                            signs::shock(radius * layout.unit(), rgb, age / BURST)
                        });
                    }
                    if !calm && !is_dent {
                        add(BURST, saucer.body.position, &|| {
                            signs::burst(&saucer, age / BURST, layout.unit())
                        });
                    }
                    if saucer.is_enemy() {
                        add(SIGHT, shot, &|| marks.hit.clone());
                    } else {
                        add(MISS, shot, &|| marks.miss.clone());
                    }
                }
                SceneEvent::Missed { shot } => add(MISS, shot, &|| marks.miss.clone()),
                SceneEvent::Escaped { saucer, .. } => {
                    add(LONGEST, saucer.body.position, &|| marks.escape.clone())
                }
                _ => (),
            }
        }
        sprites
    }

    pub fn floaters(&self, layout: &Layout, calm: bool) -> impl Iterator<Item = Floater> {
        self.running.iter().filter_map(move |effect| {
            let (at, points) = match effect.event {
                SceneEvent::Hit { saucer, points, .. } | SceneEvent::Escaped { saucer, points } => {
                    (saucer.body.position, points)
                }
                SceneEvent::Dented { shot, points, .. } => (shot, points),
                _ => return None,
            };
            let time = effect.age / LONGEST;
            let rise = 44.0 + if calm { 0.0 } else { 30.0 * time * (2.0 - time) };
            let Vec2 { x, y } = layout.to_window(at) - vec2(0.0, rise * layout.scale);
            (points != 0).then_some(Floater { points, x, y, opacity: (2.5 - 2.5 * time).min(1.0) })
        })
    }
}
