//! Paints what hides saucers in the Tour, and the streaks of the wind. `unit` is in pixels.

use glam::{Vec2, vec2};
use roundel_core::games::random::Random;
use roundel_core::games::ufo::CoverKind;

use crate::app::paint::canvas::{Canvas, Cutout};
use crate::app::paint::ink::{WHITE, linear, opaque, stop, translucent};
use crate::app::paint::shape::{CORNERS, Shape, arc};

/// The distance between two of a tower's windows, in playfield units.
const WINDOW_PITCH: Vec2 = vec2(30.0, 36.0);

/// A cover that is `size` playfield units large. A tower goes on for `footing` units below that.
pub fn cover(kind: CoverKind, size: Vec2, footing: f32, unit: f32) -> Cutout {
    let room = if kind == CoverKind::Tower { size + vec2(8.0, 2.0 * footing) } else { 1.4 * size };
    let mut canvas = Canvas::centred(room * unit, unit);

    let half = size / 2.0;
    match kind {
        CoverKind::Cloud => cloud(&mut canvas, half, 0xFFF6EE, 0xC9B4C4),
        CoverKind::Storm => {
            cloud(&mut canvas, half, 0x6F7490, 0x2B2D47);
            lightning(&mut canvas, half);
        }
        CoverKind::Tower => tower(&mut canvas, half, footing),
        CoverKind::Vortex => vortex(&mut canvas, half.x),
    }
    canvas.into_cutout()
}

/// A streak of wind.
pub fn streak(unit: f32) -> Cutout {
    let mut canvas = Canvas::centred(vec2(170.0, 26.0) * unit, unit);
    let wave = (-8..=8).map(|step| vec2(10.0 * step as f32, 5.0 * (0.4 * step as f32).sin()));
    canvas.stroke(&Shape::line(wave), 2.5, opaque(WHITE));
    canvas.into_cutout()
}

/// Puffs around an ellipse, lit from above.
fn cloud(canvas: &mut Canvas, half: Vec2, top: u32, bottom: u32) {
    let shading = [stop(0.0, top), stop(1.0, bottom)];
    let light = || linear(vec2(0.0, -0.5 * half.y), vec2(0.0, 1.1 * half.y), &shading);
    canvas.fill(&Shape::ellipse(Vec2::ZERO, half * 0.9), light());

    let mut random = Random::new(half.x.to_bits().into(), 0);
    for ray in arc(0.0, 0.93, 14) {
        // The underside is flatter than the top.
        let most = if ray.y > 0.0 { 0.44 } else { 0.62 };
        let radius = half.y * random.between(0.36, most) as f32;
        let centre = ray * (half - 0.8 * radius);
        canvas.fill(&Shape::circle(centre, radius), light());
    }
}

fn lightning(canvas: &mut Canvas, half: Vec2) {
    let bolt = [(0.1, -0.1), (-0.16, 0.36), (0.0, 0.36), (-0.1, 0.78), (0.22, 0.22), (0.05, 0.22)];
    let bolt = bolt.map(|corner| Vec2::from(corner) * half.y);
    canvas.fill(&Shape::polygon(bolt), translucent(0xFFE9A0, 0.55));
}

fn tower(canvas: &mut Canvas, half: Vec2, footing: f32) {
    let bottom = half.y + footing;
    let walls = [(-half.x, -half.y), (half.x, -half.y), (half.x, bottom), (-half.x, bottom)];
    canvas.fill(&Shape::polygon(walls), opaque(0x1B1638));

    let parapet = CORNERS.map(|corner| vec2(0.0, 5.0 - half.y) + corner * vec2(half.x + 3.0, 5.0));
    canvas.fill(&Shape::polygon(parapet), opaque(0x5A4B96));

    let mut random = Random::new(half.y.to_bits().into(), 0);
    let columns = (2.0 * half.x / WINDOW_PITCH.x) as i32;
    let floors = ((half.y + bottom) / WINDOW_PITCH.y) as i32;
    for floor in 1..=floors {
        for column in 0..columns {
            let place = vec2(column as f32 - (columns - 1) as f32 / 2.0, floor as f32);
            let centre = place * WINDOW_PITCH - vec2(0.0, half.y);
            let rgb = if random.chance(0.3) { 0xB08F58 } else { 0x2B2554 };
            canvas.fill(
                &Shape::polygon(CORNERS.map(|corner| centre + corner * vec2(7.0, 9.0))),
                opaque(rgb),
            );
        }
    }
}

/// A black disc, with arms of light that wind into it.
fn vortex(canvas: &mut Canvas, radius: f32) {
    for (size, opacity) in [(1.34, 0.12), (1.2, 0.2), (1.07, 0.75)] {
        canvas.fill(&Shape::circle(Vec2::ZERO, size * radius), translucent(0x6FE8DA, opacity));
    }
    canvas.fill(&Shape::circle(Vec2::ZERO, radius), opaque(0x020208));

    for start in [0.0, 0.33, 0.67] {
        let rays = arc(start, start + 0.7, 24).zip(0..);
        let arm = rays.map(|(ray, step)| ray * radius * (0.98 - 0.035 * step as f32));
        canvas.stroke(&Shape::line(arm), 0.04 * radius, translucent(0x6FE8DA, 0.35));
    }
}
