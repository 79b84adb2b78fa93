//! What is drawn on top of the game: bursts, misses, escapes and rising points.

use glam::{Vec2, vec2};
use slint::Image;

use super::layout::Layout;
use crate::app::bridge::ui::{Floater, Sprite};
use crate::app::paint::canvas::{Canvas, Shape, arc, mix, solid};
use crate::app::paint::ufo::saucer_art::{SaucerSprites, hue};
use crate::games::random::Random;
use crate::games::ufo::{Point, Saucer, SceneEvent};

/// In seconds.
const BURST: f32 = 0.5;
const ESCAPE: f32 = 0.4;
const SIGHT: f32 = 0.3;
const FLOAT: f32 = 0.8;

/// More than ten fingers can start, but a replay's file can hold any number of shots.
const MOST_EFFECTS: usize = 64;

struct Effect {
    event: SceneEvent,
    /// Seconds since it began.
    age: f32,
}

/// The effects that are running.
#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
}

impl Effects {
    pub fn start(&mut self, event: SceneEvent) {
        if !matches!(event, SceneEvent::Launched | SceneEvent::TrialEnded) {
            self.running.drain(..(self.running.len() + 1).saturating_sub(MOST_EFFECTS));
            self.running.push(Effect { event, age: 0.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.running.iter_mut().for_each(|effect| effect.age += seconds);
        self.running.retain(|effect| effect.age < FLOAT);
    }

    pub fn clear(&mut self) {
        self.running.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Saucers that have got away, which are behind those that can still be hit.
    pub fn escapes(&self, layout: &Layout, cache: &mut SaucerSprites) -> Vec<Sprite> {
        let sprite = |effect: &Effect| {
            let SceneEvent::Escaped { saucer, .. } = effect.event else { return None };
            let time = Some(effect.age / ESCAPE).filter(|&time| time < 1.0)?;
            let dash = saucer.body.velocity * f64::from(effect.age)
                - Point { x: 0.0, y: f64::from(150.0 * time * time) };
            // Few sizes, since each is painted and kept.
            let shrunk = 1.0 - 0.8 * (time * 8.0).floor() / 8.0;
            let sprite = saucer_sprite(layout, cache, &saucer, dash, shrunk);
            Some(Sprite { opacity: 0.8 * (1.0 - time), ..sprite })
        };
        self.running.iter().filter_map(sprite).collect()
    }

    /// With `calm`, nothing flies about.
    pub fn flashes(&self, layout: &Layout, calm: bool) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for &Effect { event, age } in &self.running {
            let (shot, ink) = match event {
                SceneEvent::Hit { saucer, shot, .. } => {
                    if age < BURST && !calm {
                        let image = burst(&saucer, age / BURST, layout.unit());
                        sprites.push(layout.place(image, saucer.body.position));
                    }
                    (shot, 0xFFFFFF)
                }
                SceneEvent::Missed { shot } => (shot, 0xFF8A80),
                _ => continue,
            };
            if age < SIGHT {
                let opacity = (2.0 - 2.0 * age / SIGHT).min(1.0);
                sprites.push(Sprite { opacity, ..sight(layout, ink, shot) });
            }
        }
        sprites
    }

    pub fn floaters(&self, layout: &Layout, calm: bool) -> impl Iterator<Item = Floater> {
        self.running.iter().filter_map(move |effect| {
            let (SceneEvent::Hit { saucer, points, .. } | SceneEvent::Escaped { saucer, points }) =
                effect.event
            else {
                return None;
            };
            let time = effect.age / FLOAT;
            let rise = 34.0 + if calm { 0.0 } else { 30.0 * time * (2.0 - time) };
            let Vec2 { x, y } =
                layout.to_window(saucer.body.position) - vec2(0.0, rise * layout.scale);
            Some(Floater { points, x, y, opacity: (2.5 - 2.5 * time).min(1.0) })
        })
    }
}

/// A saucer, moved by `offset` and scaled by `size`.
pub fn saucer_sprite(
    layout: &Layout,
    cache: &mut SaucerSprites,
    saucer: &Saucer,
    offset: Point,
    size: f32,
) -> Sprite {
    let width = saucer.width() as f32 * size * layout.unit();
    let image = cache.sprite(saucer.colour, width, saucer.body.velocity.x > 0.0);
    layout.place(image, saucer.body.position + offset)
}

pub fn sight(layout: &Layout, ink: u32, at: Point) -> Sprite {
    let unit = layout.scale.max(0.6) * layout.density;
    let mut canvas = Canvas::centred(Vec2::splat(56.0 * unit), unit);
    canvas.stroke(&Shape::circle(Vec2::ZERO, 17.0), 2.2, solid(ink, 1.0));
    for ray in arc(0.0, 0.75, 4) {
        canvas.stroke(&Shape::line([ray * 11.0, ray * 25.0]), 2.2, solid(ink, 1.0));
    }
    layout.place(canvas.into_image(), at)
}

/// A flash, a ring and tumbling shards, `time` of the way through.
fn burst(saucer: &Saucer, time: f32, unit: f32) -> Image {
    let radius = (62.0 + 0.35 * saucer.width() as f32) * unit;
    let spread = 1.0 - (1.0 - time).powi(3);
    let mut canvas = Canvas::centred(Vec2::splat(2.0 * radius * (0.6 + 0.55 * spread)), radius);
    let (hue, fade) = (hue(saucer.colour), 1.0 - time * time);
    if time < 0.35 {
        let (size, glare) = (0.4 + 0.4 * spread, 1.0 - time / 0.35);
        let flash =
            [(0.0, 0xFFFFFF, glare), (0.4, mix(hue, 0xFFFFFF, 0.5), 0.6 * glare), (1.0, hue, 0.0)];
        canvas.glow(Vec2::ZERO, Vec2::splat(size), &flash);
    }
    let ring = Shape::circle(Vec2::ZERO, 0.2 + 0.6 * spread);
    canvas.stroke(&ring, 0.04 * (1.0 - time), solid(hue, 0.7 * (1.0 - time)));

    let mut random = Random::new(saucer.body.position.x.to_bits(), 0);
    for (index, ray) in arc(0.0, 0.95, 20).enumerate() {
        let [speed, spin, size] = [(); 3].map(|()| random.unit() as f32);
        let at = ray * (0.15 + (0.25 + 0.5 * speed) * spread) + vec2(0.0, 0.12 * time * time);
        let turn =
            Vec2::from_angle(spin * 6.0 + time * (spin - 0.5) * 14.0) * (0.045 + 0.06 * size);
        let shard = [vec2(1.0, 0.0), vec2(-0.6, 0.55), vec2(-0.4, -0.5)]
            .map(|corner| at + turn.rotate(corner));
        canvas
            .fill(&Shape::polygon(shard), solid(if index % 3 == 0 { 0xFFFFFF } else { hue }, fade));
    }
    canvas.into_image()
}
