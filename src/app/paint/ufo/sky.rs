//! Paints the sky and the land at any time from afternoon to dawn.

use std::ops::Range;

use glam::{Affine2, Vec2, vec2};

use crate::app::paint::canvas::{Canvas, Shape, mix, solid};
use roundel_core::games::random::Random;

/// Where a sky's colours stand, from the top of the window down to the horizon.
const HEIGHTS: [f32; 6] = [0.0, 0.35, 0.62, 0.82, 0.93, 1.0];
/// A quarter of a game apart: afternoon, sunset, dusk, night and dawn. Then the day begins again.
/// Each has the sky's colours, and last the land's.
const SKIES: [[u32; 7]; 5] = [
    [0x123C80, 0x1B55A3, 0x2F74BE, 0x5A9BD3, 0x9CC7E0, 0xE3E6CF, 0x16402F],
    [0x1A2A66, 0x353A80, 0x6E4686, 0xBE5C6E, 0xEE8A55, 0xFFC16B, 0x2A1B33],
    [0x0F1233, 0x1F2050, 0x322E68, 0x69437D, 0xAC617B, 0xE08B69, 0x12132A],
    [0x04061A, 0x070C29, 0x0C163B, 0x14244F, 0x1D3460, 0x2B4872, 0x050814],
    [0x16265C, 0x27407E, 0x4C5D9A, 0x9A7BA8, 0xEDA29A, 0xFFD9A0, 0x18263D],
];
pub const DUSK: f32 = 0.5;
/// How far the land and the sun reach above the horizon, in playfield units.
const SKYLINE: f32 = 130.0;

/// What a picture of the sky shows. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Vec2,
    /// Where the sky meets the land.
    pub horizon: f32,
    /// The size of a playfield unit.
    pub unit: f32,
    /// 0 in the afternoon and 1 at dawn.
    pub time: f32,
}

/// Rows of the sky, whose colour changes evenly from the first to the last.
pub struct Band {
    pub rows: Range<f32>,
    pub colours: [u32; 2],
}

/// A star, or the moon.
pub struct Light {
    pub centre: Vec2,
    pub radius: f32,
    pub rgb: u32,
    pub opacity: f32,
}

impl View {
    /// The rows from `top` down.
    pub fn paint_from(&self, top: f32) -> Canvas {
        let (corner, size) = (vec2(0.0, top), self.size - vec2(0.0, top));
        let mut canvas = Canvas::new(size, Affine2::from_translation(-corner));
        canvas.fill_rows(|y| self.sky_at((top + y * size.y) / self.horizon));
        for Light { centre, radius, rgb, opacity } in self.lights() {
            canvas.fill(&Shape::circle(centre, radius), solid(rgb, opacity));
        }
        self.paint_sun(&mut canvas);
        self.paint_landmarks(&mut canvas);
        self.paint_hills(&mut canvas);
        canvas
    }

    /// Above this row there is nothing but [`Self::bands`] and [`Self::lights`].
    pub fn skyline(&self) -> f32 {
        (self.horizon - SKYLINE * self.unit).floor().max(0.0)
    }

    pub fn bands(&self) -> impl Iterator<Item = Band> {
        let row = |index: usize| (HEIGHTS[index] * self.horizon).round();
        let above = (1..HEIGHTS.len()).take_while(move |index| row(index - 1) < self.skyline());
        above.map(move |index| Band {
            rows: row(index - 1)..row(index),
            colours: [self.colour(index - 1), self.colour(index)],
        })
    }

    /// In quarters of a game since the last afternoon.
    fn hour(&self) -> f32 {
        (4.0 * self.time) % SKIES.len() as f32
    }

    /// 1 at `hour`, and 0 from a quarter before it and after it.
    fn nearness(&self, hour: f32) -> f32 {
        let gap = (self.hour() - hour).abs();
        (1.0 - gap.min(SKIES.len() as f32 - gap)).max(0.0)
    }

    fn colour(&self, index: usize) -> u32 {
        let last = self.hour() as usize;
        mix(SKIES[last][index], SKIES[(last + 1) % SKIES.len()][index], self.hour().fract())
    }

    fn sky_at(&self, height: f32) -> u32 {
        let next = HEIGHTS.iter().position(|&at| at > height).unwrap_or(HEIGHTS.len() - 1).max(1);
        let share = (height - HEIGHTS[next - 1]) / (HEIGHTS[next] - HEIGHTS[next - 1]);
        mix(self.colour(next - 1), self.colour(next), share.min(1.0))
    }

    /// The land's colour, which distance fades toward the sky's.
    fn land(&self, distance: f32) -> u32 {
        mix(self.colour(6), self.colour(3), distance)
    }

    /// They are small or faint, so that none is taken for a target.
    pub fn lights(&self) -> impl Iterator<Item = Light> {
        let (mut random, size) = (Random::new(3, 0), self.unit.max(0.7));
        let darkness =
            (0.8 * self.nearness(2.0) + self.nearness(3.0) + 0.2 * self.nearness(4.0)).min(1.0);
        let count = (self.size.x * self.horizon / (size * size * 5000.0)).min(200.0) as u32;
        let stars = (0..count).map(move |_| {
            let [x, y, brightness] = [(); 3].map(|()| random.unit() as f32);
            Light {
                centre: vec2(x * self.size.x, y * self.horizon * 0.8),
                radius: size * (0.6 + brightness.powi(3)),
                rgb: 0xF4F1FF,
                opacity: darkness * (0.25 + 0.65 * brightness) * (1.0 - 0.6 * y),
            }
        });
        let moon = [(44.0, 0.025), (31.0, 0.04), (20.0, 0.35)].map(|(radius, opacity)| Light {
            centre: vec2(0.86 * self.size.x, self.horizon - 330.0 * self.unit),
            radius: radius * self.unit,
            rgb: 0xC9D4FF,
            opacity: opacity * self.nearness(3.0),
        });
        stars.chain(moon).filter(|light| light.opacity > 0.0)
    }

    /// It stays low, so that it isn't taken for a target.
    fn paint_sun(&self, canvas: &mut Canvas) {
        for (hour, across, height, rgb) in [(1.0, 0.78, 20.0, 0xFFD98A), (4.0, 0.2, 10.0, 0xFFF0C2)]
        {
            let (opacity, at) = (
                0.95 * self.nearness(hour),
                vec2(across * self.size.x, self.horizon - height * self.unit),
            );
            if opacity > 0.0 {
                let radii = vec2(190.0, SKYLINE - height) * self.unit;
                canvas.glow(at, radii, &[(0.0, rgb, 0.45 * opacity), (1.0, rgb, 0.0)]);
                canvas.fill(&Shape::circle(at, 46.0 * self.unit), solid(rgb, opacity));
            }
        }
    }

    /// Each time of day has its own skyline, which fades into the next.
    fn paint_landmarks(&self, canvas: &mut Canvas) {
        for hour in 0..SKIES.len() {
            let opacity = (3.0 * self.nearness(hour as f32) - 1.0).clamp(0.0, 1.0);
            let (mut random, mut left) = (Random::new(5, hour as u64), -60.0);
            while opacity > 0.0 && left * self.unit < self.size.x {
                let [wide, tall, chance] = [(); 3].map(|()| random.unit() as f32);
                let (width, height, outline, spacing): (_, _, &[_], _) = match hour {
                    0 => (
                        260.0 + 160.0 * wide,
                        100.0 + 70.0 * tall,
                        &[(0.3, 0.62), (0.36, 0.58), (0.5, 1.0), (0.66, 0.6), (0.74, 0.56)],
                        0.5,
                    ),
                    1 => (
                        110.0 + 130.0 * wide,
                        70.0 + 55.0 * tall,
                        &[(0.2, 0.55), (0.24, 1.0), (0.7, 1.0), (0.76, 0.5)],
                        1.0 + chance,
                    ),
                    2 => (
                        36.0 + 14.0 * wide,
                        80.0 + 45.0 * tall,
                        &[
                            (0.3, 0.5),
                            (0.16, 0.48),
                            (0.4, 0.76),
                            (0.3, 0.74),
                            (0.5, 1.0),
                            (0.7, 0.74),
                            (0.6, 0.76),
                            (0.84, 0.48),
                            (0.7, 0.5),
                        ],
                        0.5 + chance,
                    ),
                    3 => (
                        34.0 + 30.0 * wide,
                        65.0 + 95.0 * tall * tall,
                        &[(0.0, 1.0), (1.0, 1.0)],
                        1.08,
                    ),
                    _ => (
                        46.0 + 20.0 * wide,
                        76.0 + 22.0 * tall,
                        &[
                            (0.0, 0.75),
                            (0.5, 1.0),
                            (0.7, 0.9),
                            (0.7, 1.0),
                            (0.82, 1.0),
                            (0.82, 0.84),
                            (1.0, 0.75),
                        ],
                        1.2 + 2.0 * chance,
                    ),
                };
                let at = |(x, y): (f32, f32)| {
                    vec2(
                        (left + x * width) * self.unit,
                        self.horizon + (45.0 - y * height) * self.unit,
                    )
                };
                let corners =
                    [(0.0, 0.0)].iter().chain(outline).chain(&[(1.0, 0.0)]).copied().map(at);
                canvas
                    .fill(&Shape::polygon(corners), solid(self.land(0.5 + 0.12 * chance), opacity));
                if hour == 0 {
                    let snow = [(0.5, 1.0), (0.59, 0.78), (0.53, 0.83), (0.49, 0.75), (0.43, 0.79)];
                    canvas.fill(&Shape::polygon(snow.map(at)), solid(0xE8F1FA, 0.8 * opacity));
                }
                for _ in 0..[0, 0, 0, 9, 1][hour] {
                    let (x, y) = (
                        0.2 + 0.2 * random.below(4) as f32,
                        0.4 + 0.08 * random.below([7, 4][hour - 3]) as f32,
                    );
                    let pane = [(-2.0, -2.5), (2.0, -2.5), (2.0, 2.5), (-2.0, 2.5)]
                        .map(|it| at((x, y)) + Vec2::from(it) * self.unit);
                    canvas.fill(&Shape::polygon(pane), solid(0xFFD98A, 0.75 * opacity));
                }
                left += width * spacing;
            }
        }
    }

    fn paint_hills(&self, canvas: &mut Canvas) {
        let Self { size, horizon, unit, .. } = *self;
        for (index, (level, distance)) in
            [(0.08, 0.34), (0.38, 0.18), (0.7, 0.0)].into_iter().enumerate()
        {
            let (base, phase) =
                (horizon + level * (size.y - horizon).min(260.0 * unit), 2.4 * index as f32 + 0.6);
            let outline = (0..=120).map(|step| {
                let x = size.x * step as f32 / 120.0;
                let along = x / (unit.max(size.x / 1600.0) * 120.0);
                vec2(
                    x,
                    base + 15.0
                        * unit
                        * ((along + phase).sin() + 0.45 * (2.3 * along + 2.0 * phase).sin()),
                )
            });
            canvas.fill(
                &Shape::polygon(outline.chain([size + 1.0, vec2(0.0, size.y + 1.0)])),
                solid(self.land(distance), 1.0),
            );
        }
    }
}
