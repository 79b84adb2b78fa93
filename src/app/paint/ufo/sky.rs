//! Paints the sky and the land in any light.

use std::ops::Range;

use glam::{Affine2, Vec2, vec2};

use super::daylight::{Daylight, Orb, SKY_STOPS};
use super::land::Land;
use super::landmark::Landscape;
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{opaque, stop, translucent};
use crate::app::paint::shape::Shape;
use roundel_core::games::random::Random;

/// How far the land and the sun reach above the horizon, in playfield units.
const SKYLINE: f32 = 130.0;
/// How far the sun rises from behind the hills, in playfield units.
const ORB_CLIMB: f32 = 100.0;
/// The area of sky for each star, in square playfield units.
const AREA_PER_STAR: f32 = 5000.0;
const MOST_STARS: f32 = 200.0;

/// The Earth's continents and clouds: each one's centre and radii in the Earth's radii, and its colour.
const EARTHS_PATCHES: [(Vec2, Vec2, u32); 6] = [
    (vec2(-0.35, -0.3), vec2(0.36, 0.3), 0x58A867),
    (vec2(-0.15, 0.15), vec2(0.2, 0.42), 0x58A867),
    (vec2(0.5, 0.05), vec2(0.28, 0.4), 0x6FAE68),
    (vec2(0.0, -0.84), vec2(0.34, 0.1), 0xE8F1FA),
    (vec2(0.25, -0.35), vec2(0.4, 0.06), 0xE8F1FA),
    (vec2(-0.35, 0.45), vec2(0.36, 0.06), 0xE8F1FA),
];

/// What a picture of the sky shows. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Vec2,
    /// The row where the sky meets the land.
    pub horizon: f32,
    /// The size of a playfield unit.
    pub unit: f32,
    pub daylight: Daylight,
    pub landscape: Landscape,
}

/// Rows of the sky, whose colour changes evenly from the top to the bottom.
pub struct Band {
    pub rows: Range<f32>,
    pub top_rgb: u32,
    pub bottom_rgb: u32,
}

/// A star, the moon, or a ring of the moon's halo.
pub struct Light {
    pub centre: Vec2,
    pub radius: f32,
    pub rgb: u32,
    pub opacity: f32,
}

impl View {
    /// Paints the part of the picture from the row `top` down.
    pub fn paint_from(&self, top: f32) -> Canvas {
        let daylight = self.daylight;
        let corner = vec2(0.0, top);
        let size = self.size - corner;
        let mut canvas = Canvas::new(size, Affine2::from_translation(-corner));

        canvas.fill_rows(|share| daylight.sky((top + share * size.y) / self.horizon));
        for light in self.lights() {
            let disc = Shape::circle(light.centre, light.radius);
            canvas.fill(&disc, translucent(light.rgb, light.opacity));
        }
        if let Some((orb, risen)) = daylight.orb() {
            self.paint_orb(&mut canvas, orb, risen);
        }

        let Self { size, horizon, unit, landscape, .. } = *self;
        Land { size, horizon, unit, daylight, landscape }.paint(&mut canvas);
        canvas
    }

    /// Above this row there is nothing but [`Self::bands`] and [`Self::lights`].
    pub fn skyline(&self) -> f32 {
        (self.horizon - SKYLINE * self.unit).floor().max(0.0)
    }

    /// The gradients that make up the sky above the skyline, from the top down.
    pub fn bands(&self) -> impl Iterator<Item = Band> {
        let daylight = self.daylight;
        let row = |index: usize| (SKY_STOPS[index] * self.horizon).round();
        (1..SKY_STOPS.len())
            .map(move |index| Band {
                rows: row(index - 1)..row(index),
                top_rgb: daylight.sky_stop(index - 1),
                bottom_rgb: daylight.sky_stop(index),
            })
            .take_while(|band| band.rows.start < self.skyline())
    }

    /// The stars and the moon. They are small or faint, so that none is taken for a target.
    pub fn lights(&self) -> impl Iterator<Item = Light> {
        self.stars().chain(self.moon()).filter(|light| light.opacity > 0.0)
    }

    /// The seed is fixed, so the stars never move. They are fainter toward the horizon.
    fn stars(&self) -> impl Iterator<Item = Light> {
        let darkness = self.daylight.darkness();

        // In a small window the stars stop shrinking, so that they can still be seen.
        let unit = self.unit.max(0.7);
        let area = self.size.x * self.horizon;
        let count = (area / (unit * unit * AREA_PER_STAR)).min(MOST_STARS) as u32;

        let mut random = Random::new(3, 0);
        (0..count).map(move |_| {
            let x = random.unit() as f32;
            let y = random.unit() as f32;
            let brightness = random.unit() as f32;
            Light {
                centre: vec2(x * self.size.x, y * self.horizon * 0.8),
                radius: unit * (0.6 + brightness.powi(3)),
                rgb: 0xF4F1FF,
                opacity: darkness * (0.25 + 0.65 * brightness) * (1.0 - 0.6 * y),
            }
        })
    }

    /// Two rings of halo, and then the moon itself.
    fn moon(&self) -> [Light; 3] {
        let centre = vec2(0.86 * self.size.x, self.horizon - 330.0 * self.unit);
        let night = self.daylight.moonlight();
        [(44.0, 0.025), (31.0, 0.04), (20.0, 0.35)].map(|(radius, opacity)| Light {
            centre,
            radius: radius * self.unit,
            rgb: 0xC9D4FF,
            opacity: opacity * night,
        })
    }

    /// `risen` is 0 for an orb that is behind the hills, and 1 for one at its full height.
    fn paint_orb(&self, canvas: &mut Canvas, orb: Orb, risen: f32) {
        let height = orb.height - (1.0 - risen) * ORB_CLIMB;
        let centre = vec2(orb.across * self.size.x, self.horizon - height * self.unit);
        let radius = 46.0 * self.unit;

        // The glow reaches just to the skyline.
        let radii = vec2(if orb.is_earth { 68.0 } else { 190.0 }, SKYLINE - orb.height) * self.unit;
        let fade =
            [stop(0.0, orb.rgb).with_opacity(0.43 * risen), stop(1.0, orb.rgb).with_opacity(0.0)];
        canvas.glow(centre, radii, &fade);
        canvas.fill(&Shape::circle(centre, radius), opaque(orb.rgb));

        if orb.is_earth {
            for (at, radii, rgb) in EARTHS_PATCHES {
                let patch = Shape::ellipse(centre + at * radius, radii * radius);
                canvas.fill(&patch, opaque(rgb));
            }
        }
    }
}
