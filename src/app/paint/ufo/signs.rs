//! Paints the signs of what happens in the sky.
//!
//! Throughout, `unit` and `radius` are in pixels, and `time` runs from 0 to 1 over a sign's life.

use glam::{Vec2, vec2};

use super::kind_art::{INK, SHIELD_BLUE};
use super::plain_art::hue;
use crate::app::paint::canvas::{Canvas, Cutout};
use crate::app::paint::ink::{WHITE, opaque, translucent};
use crate::app::paint::shape::{Shape, arc, star};
use roundel_core::games::random::Random;
use roundel_core::games::ufo::Saucer;

const ALARM: u32 = 0xFF5A4E;
const AMBER: u32 = 0xFFB547;
const FIRE: u32 = 0xFF9A4D;

/// The share of a burst's life for which its flash shows.
const FLASH_LASTS: f32 = 0.3;
const SHARDS: usize = 14;

/// The signs that always look the same, painted once.
#[derive(Default)]
pub struct Marks {
    pub hit: Cutout,
    /// The mark of a hit near the centre.
    pub bullseye: Cutout,
    pub miss: Cutout,
    pub escape: Cutout,
    /// The sight that the arrow keys move.
    pub aim: Cutout,
}

impl Marks {
    pub fn new(unit: f32) -> Self {
        Self {
            hit: sight(unit, WHITE),
            bullseye: bullseye(unit),
            miss: cross(unit),
            escape: chevrons(unit),
            aim: sight(unit, AMBER),
        }
    }
}

fn sight(unit: f32, rgb: u32) -> Cutout {
    let line_width = 2.2;
    let mut canvas = Canvas::centred(Vec2::splat(56.0 * unit), unit);
    canvas.stroke(&Shape::circle(Vec2::ZERO, 17.0), line_width, opaque(rgb));
    for ray in arc(0.0, 0.75, 4) {
        canvas.stroke(&Shape::line([ray * 11.0, ray * 25.0]), line_width, opaque(rgb));
    }
    canvas.into_cutout()
}

fn bullseye(unit: f32) -> Cutout {
    let mut canvas = Canvas::centred(Vec2::splat(68.0 * unit), unit);
    for radius in [4.0, 16.0, 28.0] {
        canvas.stroke(&Shape::circle(Vec2::ZERO, radius), 8.0, translucent(INK, 0.7));
        canvas.stroke(&Shape::circle(Vec2::ZERO, radius), 4.5, opaque(AMBER));
    }
    canvas.into_cutout()
}

fn cross(unit: f32) -> Cutout {
    let falling = Shape::line([(-14.0, -14.0), (0.0, 0.0), (14.0, 14.0)]);
    let rising = Shape::line([(14.0, -14.0), (0.0, 0.0), (-14.0, 14.0)]);
    alarm(unit, &[falling, rising])
}

fn chevrons(unit: f32) -> Cutout {
    let upper = Shape::line([(-16.0, 0.0), (0.0, -15.0), (16.0, 0.0)]);
    let lower = Shape::line([(-16.0, 16.0), (0.0, 1.0), (16.0, 16.0)]);
    alarm(unit, &[upper, lower])
}

/// Red lines with a white border.
fn alarm(unit: f32, lines: &[Shape]) -> Cutout {
    let mut canvas = Canvas::centred(Vec2::splat(48.0 * unit), unit);
    for line in lines {
        canvas.stroke(line, 11.0, opaque(WHITE));
    }
    for line in lines {
        canvas.stroke(line, 6.5, opaque(ALARM));
    }
    canvas.into_cutout()
}

/// A ring that runs out as a saucer's time does. It starts at the top.
pub fn warning(radius: f32, unit: f32, share_left: f32) -> Cutout {
    let ring = Shape::line(arc(-0.25, share_left - 0.25, 32).map(|ray| ray * radius));

    let mut canvas = Canvas::centred(Vec2::splat(2.0 * radius + 10.0 * unit), 1.0);
    canvas.stroke(&ring, 7.0 * unit, translucent(INK, 0.8));
    canvas.stroke(&ring, 4.0 * unit, opaque(ALARM));
    canvas.into_cutout()
}

/// The small ring that spreads from a shot that armour has stopped.
pub fn dent(time: f32, unit: f32) -> Cutout {
    shock_wave(70.0 * unit, SHIELD_BLUE, time)
}

/// The large ring that spreads from a bomb.
pub fn blast(time: f32, unit: f32) -> Cutout {
    shock_wave(210.0 * unit, FIRE, time)
}

/// A ring that slows and thins as it spreads to `radius`.
fn shock_wave(radius: f32, rgb: u32, time: f32) -> Cutout {
    let reached = radius * (1.0 - 0.8 * (1.0 - time).powi(3));
    let width = radius * 0.07 * (1.0 - time) + 1.0;

    let mut canvas = Canvas::centred(Vec2::splat(2.0 * reached + width), 1.0);
    canvas.stroke(&Shape::circle(Vec2::ZERO, reached), width, translucent(rgb, 0.9));
    canvas.into_cutout()
}

/// The flash and tumbling shards of a saucer that is hit.
pub fn burst(saucer: &Saucer, time: f32, unit: f32) -> Cutout {
    let radius = (56.0 + 0.35 * saucer.width() as f32) * unit;
    // This runs from 0 to 1 like `time`, but quickly at first.
    let spread = 1.0 - (1.0 - time).powi(3);
    let mut canvas = Canvas::centred(Vec2::splat(2.0 * radius * (0.6 + 0.45 * spread)), radius);

    if time < FLASH_LASTS {
        let flash = star(8, 0.0, 1.0, 0.45).map(|corner| corner * (0.5 + 0.3 * spread));
        let opacity = 1.0 - (time / FLASH_LASTS).powi(2);
        canvas.fill(&Shape::polygon(flash), translucent(0xFFFBE8, opacity));
    }
    paint_shards(&mut canvas, saucer, time, spread);
    canvas.into_cutout()
}

fn paint_shards(canvas: &mut Canvas, saucer: &Saucer, time: f32, spread: f32) {
    // Seeding from where the saucer was hit gives each frame of a burst the same shards.
    let mut random = Random::new(saucer.body.position.x.to_bits(), 0);
    let fall = vec2(0.0, 0.1 * time * time);

    for (index, ray) in arc(0.0, 0.93, SHARDS).enumerate() {
        let speed = 0.25 + 0.45 * random.unit() as f32;
        let spin = random.unit() as f32;
        let size = 0.045 + 0.06 * random.unit() as f32;

        let at = ray * (0.15 + speed * spread) + fall;
        let angle = spin * 6.0 + time * (spin - 0.5) * 14.0;
        let turn_and_scale = Vec2::from_angle(angle) * size;
        let shard = [vec2(1.0, 0.0), vec2(-0.6, 0.55), vec2(-0.4, -0.5)]
            .map(|corner| at + turn_and_scale.rotate(corner));

        let rgb = if index % 3 == 0 { WHITE } else { hue(saucer.colour) };
        canvas.fill(&Shape::polygon(shard), opaque(rgb));
    }
}
