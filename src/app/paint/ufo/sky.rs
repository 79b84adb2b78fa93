//! Paints the dusk sky and its hills.

use glam::{Affine2, Vec2, vec2};

use crate::app::paint::canvas::{Canvas, Shape, linear, mix, solid};
use crate::games::random::Random;

/// From the top of the window down to the horizon.
const DUSK: [(f32, u32); 6] = [
    (0.0, 0x0F1233),
    (0.35, 0x1F2050),
    (0.62, 0x322E68),
    (0.82, 0x69437D),
    (0.93, 0xAC617B),
    (1.0, 0xE08B69),
];

/// `horizon` is where the glow meets the hills, and `unit` the size of a playfield unit, in pixels.
pub fn paint(size: Vec2, horizon: f32, unit: f32) -> Canvas {
    let mut canvas = Canvas::new(size, Affine2::IDENTITY);
    canvas.fill_rows(|y| dusk(y * size.y / horizon));

    let mut random = Random::new(3, 0);
    let star_size = unit.max(0.7);
    let stars = (size.x * horizon / (star_size * star_size * 4200.0)).min(600.0);
    for _ in 0..stars as u32 {
        let [x, y, brightness] = [(); 3].map(|()| random.unit() as f32);
        let (at, radius) =
            (vec2(x * size.x, y * horizon * 0.8), star_size * (0.6 + brightness.powi(3)));
        let glow = (0.25 + 0.65 * brightness) * (1.0 - 0.6 * y);
        if brightness > 0.94 {
            let halo = [(0.0, 0xC9D4FF, 0.3 * glow), (1.0, 0xC9D4FF, 0.0)];
            canvas.glow(at, Vec2::splat(radius * 5.0), &halo);
        }
        canvas.fill(&Shape::circle(at, radius), solid(0xF4F1FF, glow));
    }

    let depth = size.y - horizon;
    let ridges =
        [(-0.14, 0x53406F, 0x3F3263), (0.2, 0x312A58, 0x26224A), (0.6, 0x191A36, 0x12132A)];
    for (index, (level, crest, foot)) in ridges.into_iter().enumerate() {
        let (base, phase) = (horizon + level * depth.min(260.0 * unit), 2.4 * index as f32 + 0.6);
        let outline = (0..=120).map(|step| {
            let x = size.x * step as f32 / 120.0;
            let along = x / (unit.max(size.x / 1600.0) * 120.0);
            let swell = (along + phase).sin() + 0.45 * (2.3 * along + 2.0 * phase).sin();
            vec2(x, base + 19.0 * unit * swell)
        });
        let [top, bottom] = [-20.0, 80.0].map(|down| vec2(0.0, base + down * unit));
        let haze = linear(top, bottom, &[(0.0, crest, 1.0), (1.0, foot, 1.0)]);
        canvas.fill(&Shape::polygon(outline.chain([size + 1.0, vec2(0.0, size.y + 1.0)])), haze);
    }
    canvas
}

fn dusk(height: f32) -> u32 {
    let next = DUSK.iter().position(|&(at, _)| at > height).unwrap_or(DUSK.len() - 1).max(1);
    let ((from, above), (to, below)) = (DUSK[next - 1], DUSK[next]);
    mix(above, below, ((height - from) / (to - from)).min(1.0))
}
