//! Paints the signs of what happens in the sky. `unit` is in pixels, and `time` runs from 0 to 1.

use glam::{Vec2, vec2};

use super::kind_art::INK;
use super::saucer_art::hue;
use crate::app::paint::canvas::{Canvas, Cutout, Shape, arc, solid};
use roundel_core::games::random::Random;
use roundel_core::games::ufo::Saucer;

const ALARM: u32 = 0xFF5A4E;

/// The signs that always look the same, painted once.
#[derive(Default)]
pub struct Marks {
    pub hit: Cutout,
    pub miss: Cutout,
    pub escape: Cutout,
    /// Where the keys aim.
    pub aim: Cutout,
}

impl Marks {
    pub fn new(unit: f32) -> Self {
        let (hit, aim) = (sight(unit, 0xFFFFFF), sight(unit, 0xFFB547));
        Self { hit, miss: cross(unit), escape: chevrons(unit), aim }
    }
}

fn sight(unit: f32, rgb: u32) -> Cutout {
    let mut canvas = Canvas::centred(Vec2::splat(56.0 * unit), unit);
    canvas.stroke(&Shape::circle(Vec2::ZERO, 17.0), 2.2, solid(rgb, 1.0));
    for ray in arc(0.0, 0.75, 4) {
        canvas.stroke(&Shape::line([ray * 11.0, ray * 25.0]), 2.2, solid(rgb, 1.0));
    }
    canvas.into_cutout()
}

fn cross(unit: f32) -> Cutout {
    alarm(
        unit,
        [[(-14.0, -14.0), (0.0, 0.0), (14.0, 14.0)], [(14.0, -14.0), (0.0, 0.0), (-14.0, 14.0)]],
    )
}

fn chevrons(unit: f32) -> Cutout {
    alarm(
        unit,
        [[(-16.0, 0.0), (0.0, -15.0), (16.0, 0.0)], [(-16.0, 16.0), (0.0, 1.0), (16.0, 16.0)]],
    )
}

fn alarm(unit: f32, lines: [[(f32, f32); 3]; 2]) -> Cutout {
    let mut canvas = Canvas::centred(Vec2::splat(48.0 * unit), unit);
    for (width, rgb) in [(11.0, 0xFFFFFF), (6.5, ALARM)] {
        lines.iter().for_each(|line| {
            canvas.stroke(&Shape::line(line.map(Vec2::from)), width, solid(rgb, 1.0))
        });
    }
    canvas.into_cutout()
}

/// A ring that runs out as a saucer's time does.
pub fn warning(radius: f32, unit: f32, left: f32) -> Cutout {
    let mut canvas = Canvas::centred(Vec2::splat(2.0 * radius + 10.0 * unit), 1.0);
    let ring = Shape::line(arc(-0.25, left - 0.25, 32).map(|ray| ray * radius));
    canvas.stroke(&ring, 7.0 * unit, solid(INK, 0.8));
    canvas.stroke(&ring, 4.0 * unit, solid(ALARM, 1.0));
    canvas.into_cutout()
}

/// A ring that spreads to `radius`.
pub fn shock(radius: f32, rgb: u32, time: f32) -> Cutout {
    let reached = radius * (1.0 - 0.8 * (1.0 - time).powi(3));
    let width = radius * 0.07 * (1.0 - time) + 1.0;
    let mut canvas = Canvas::centred(Vec2::splat(2.0 * reached + width), 1.0);
    canvas.stroke(&Shape::circle(Vec2::ZERO, reached), width, solid(rgb, 0.9));
    canvas.into_cutout()
}

/// A flash and tumbling shards.
pub fn burst(saucer: &Saucer, time: f32, unit: f32) -> Cutout {
    let radius = (56.0 + 0.35 * saucer.width() as f32) * unit;
    let spread = 1.0 - (1.0 - time).powi(3);
    let mut canvas = Canvas::centred(Vec2::splat(2.0 * radius * (0.6 + 0.45 * spread)), radius);
    let hue = hue(saucer.colour);
    if time < 0.3 {
        let rays = arc(0.0, 1.0, 17).zip([1.0, 0.45].into_iter().cycle());
        let star = Shape::polygon(rays.map(|(ray, reach)| ray * reach * (0.5 + 0.3 * spread)));
        canvas.fill(&star, solid(0xFFFBE8, 1.0 - (time / 0.3).powi(2)));
    }
    let mut random = Random::new(saucer.body.position.x.to_bits(), 0);
    for (index, ray) in arc(0.0, 0.93, 14).enumerate() {
        let [speed, spin, size] = [(); 3].map(|()| random.unit() as f32);
        let at = ray * (0.15 + (0.25 + 0.45 * speed) * spread) + vec2(0.0, 0.1 * time * time);
        let turn =
            Vec2::from_angle(spin * 6.0 + time * (spin - 0.5) * 14.0) * (0.045 + 0.06 * size);
        let shard = [vec2(1.0, 0.0), vec2(-0.6, 0.55), vec2(-0.4, -0.5)]
            .map(|corner| at + turn.rotate(corner));
        canvas
            .fill(&Shape::polygon(shard), solid(if index % 3 == 0 { 0xFFFFFF } else { hue }, 1.0));
    }
    canvas.into_cutout()
}
