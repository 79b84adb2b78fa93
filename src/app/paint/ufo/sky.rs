//! Paints the sky and the land at any time from afternoon to dawn.

use std::ops::Range;

use glam::{Affine2, Vec2, vec2};

use super::daylight::{Daylight, SKY_STOPS, TimeOfDay};
use super::land::Land;
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{stop, translucent};
use crate::app::paint::shape::Shape;
use roundel_core::games::random::Random;

/// The [`View::time`] at which it is dusk.
pub const DUSK: f32 = 0.5;
/// How far the land and the sun reach above the horizon, in playfield units.
const SKYLINE: f32 = 130.0;
/// The area of sky for each star, in square playfield units.
const AREA_PER_STAR: f32 = 5000.0;
const MOST_STARS: f32 = 200.0;

/// The sun stays low, so that it isn't taken for a target.
const SUNS: [Sun; 2] = [
    Sun { time: TimeOfDay::Sunset, across: 0.78, height: 20.0, rgb: 0xFFD98A },
    Sun { time: TimeOfDay::Dawn, across: 0.2, height: 10.0, rgb: 0xFFF0C2 },
];

/// The sun as it is at one time of day.
struct Sun {
    time: TimeOfDay,
    /// Its position, as a share of the picture's width.
    across: f32,
    /// Its height above the horizon, in playfield units.
    height: f32,
    rgb: u32,
}

/// What a picture of the sky shows. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub size: Vec2,
    /// The row where the sky meets the land.
    pub horizon: f32,
    /// The size of a playfield unit.
    pub unit: f32,
    /// 0 in the afternoon and 1 at dawn.
    pub time: f32,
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
        let daylight = self.daylight();
        let corner = vec2(0.0, top);
        let size = self.size - corner;
        let mut canvas = Canvas::new(size, Affine2::from_translation(-corner));

        canvas.fill_rows(|share| daylight.sky((top + share * size.y) / self.horizon));
        for light in self.lights() {
            let disc = Shape::circle(light.centre, light.radius);
            canvas.fill(&disc, translucent(light.rgb, light.opacity));
        }
        for sun in &SUNS {
            self.paint_sun(&mut canvas, sun);
        }

        let land = Land { size: self.size, horizon: self.horizon, unit: self.unit, daylight };
        land.paint(&mut canvas);
        canvas
    }

    /// Above this row there is nothing but [`Self::bands`] and [`Self::lights`].
    pub fn skyline(&self) -> f32 {
        (self.horizon - SKYLINE * self.unit).floor().max(0.0)
    }

    /// The gradients that make up the sky above the skyline, from the top down.
    pub fn bands(&self) -> impl Iterator<Item = Band> {
        let daylight = self.daylight();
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

    fn daylight(&self) -> Daylight {
        Daylight::at(self.time)
    }

    /// The seed is fixed, so the stars never move. They are fainter toward the horizon.
    fn stars(&self) -> impl Iterator<Item = Light> {
        let daylight = self.daylight();
        let dusk = daylight.share_of(TimeOfDay::Dusk);
        let night = daylight.share_of(TimeOfDay::Night);
        let dawn = daylight.share_of(TimeOfDay::Dawn);
        let darkness = (0.8 * dusk + night + 0.2 * dawn).min(1.0);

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
        let night = self.daylight().share_of(TimeOfDay::Night);
        [(44.0, 0.025), (31.0, 0.04), (20.0, 0.35)].map(|(radius, opacity)| Light {
            centre,
            radius: radius * self.unit,
            rgb: 0xC9D4FF,
            opacity: opacity * night,
        })
    }

    fn paint_sun(&self, canvas: &mut Canvas, sun: &Sun) {
        let opacity = 0.95 * self.daylight().share_of(sun.time);
        if opacity <= 0.0 {
            return;
        }
        let centre = vec2(sun.across * self.size.x, self.horizon - sun.height * self.unit);

        // The glow reaches just to the skyline.
        let radii = vec2(190.0, SKYLINE - sun.height) * self.unit;
        let fade =
            [stop(0.0, sun.rgb).with_opacity(0.45 * opacity), stop(1.0, sun.rgb).with_opacity(0.0)];
        canvas.glow(centre, radii, &fade);

        canvas.fill(&Shape::circle(centre, 46.0 * self.unit), translucent(sun.rgb, opacity));
    }
}
