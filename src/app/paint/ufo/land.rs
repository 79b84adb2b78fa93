//! Paints the land: a row of landmarks on the horizon, and the hills or the sea in front of them.

use glam::{Vec2, vec2};
use roundel_core::games::random::Random;
use roundel_core::games::ufo::World;

use super::daylight::Daylight;
use super::landmark::{Detail, Landmark, Landscape, Share};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, darken, lighten, linear, mix, opaque, stop, translucent};
use crate::app::paint::shape::{CORNERS, Shape, arc};

const SNOW_CAP: [Share; 5] = [(0.5, 1.0), (0.59, 0.78), (0.53, 0.83), (0.49, 0.75), (0.43, 0.79)];
const LAMPLIGHT: u32 = 0xFFD98A;

/// How far below the horizon the landmarks stand, in playfield units. The ground hides their feet.
const FOOT_DEPTH: f32 = 45.0;
/// The number of straight pieces in the outline of a range of hills.
const HILL_SEGMENTS: u32 = 120;
/// How many glints the sea has, and how many craters the Moon.
const GLINTS: usize = 70;
const CRATERS: usize = 16;

/// The land in one picture. Lengths are in pixels.
pub struct Land {
    /// The size of the whole picture, with its sky.
    pub size: Vec2,
    pub horizon: f32,
    /// The size of a playfield unit.
    pub unit: f32,
    pub daylight: Daylight,
    pub landscape: Landscape,
}

impl Land {
    /// The seed is fixed, so nothing moves from one picture to the next.
    pub fn paint(&self, canvas: &mut Canvas) {
        let mut random = Random::new(5, 0);
        self.paint_landmarks(canvas, &mut random);

        if self.landscape == Landscape::World(World::Coast) {
            self.paint_sea(canvas, &mut random);
        } else {
            self.paint_hills(canvas);
        }
        if self.landscape == Landscape::World(World::Moon) {
            self.paint_craters(canvas, &mut random);
        }
    }

    /// Paints a row of landmarks across the picture.
    fn paint_landmarks(&self, canvas: &mut Canvas, random: &mut Random) {
        // This is in playfield units, and starts outside the picture.
        let mut left = -60.0;
        let mut index = 0;

        while left * self.unit < self.size.x {
            let landmark = Landmark::random(self.landscape, index, random);
            self.paint_landmark(canvas, &landmark, left, random);
            left += landmark.width * landmark.spacing;
            index += 1;
        }
    }

    fn paint_landmark(
        &self,
        canvas: &mut Canvas,
        landmark: &Landmark,
        left: f32,
        random: &mut Random,
    ) {
        let to_pixel = |(x, y): Share| {
            let below_horizon = FOOT_DEPTH - y * landmark.height;
            vec2((left + x * landmark.width) * self.unit, self.horizon + below_horizon * self.unit)
        };
        let rgb = self.daylight.land(landmark.haze);
        let darkness = self.daylight.darkness();

        let corners = [(0.0, 0.0)].iter().chain(landmark.outline).chain(&[(1.0, 0.0)]);
        canvas.fill(&Shape::polygon(corners.copied().map(to_pixel)), opaque(rgb));

        match landmark.detail {
            Detail::None => {}
            Detail::Snow => {
                let snow = mix(rgb, 0xE8F1FA, 0.8 - 0.6 * darkness);
                canvas.fill(&Shape::polygon(SNOW_CAP.map(to_pixel)), opaque(snow));
            }
            Detail::Windows { count, floors } => {
                for _ in 0..count {
                    let x = 0.2 + 0.2 * random.below(4) as f32;
                    let y = 0.4 + 0.08 * random.below(floors) as f32;
                    let centre = to_pixel((x, y));
                    let pane = CORNERS.map(|corner| centre + corner * vec2(2.0, 2.5) * self.unit);
                    canvas
                        .fill(&Shape::polygon(pane), translucent(LAMPLIGHT, 0.3 + 0.5 * darkness));
                }
            }
            Detail::Sails => {
                let hub = to_pixel((0.5, 0.9));
                for ray in arc(0.1, 0.85, 4) {
                    let sail = [(0.0, 0.0), (52.0, 0.0), (52.0, 13.0), (12.0, 9.0)];
                    let sail = sail.map(|corner| hub + ray.rotate(corner.into()) * self.unit);
                    canvas.fill(&Shape::polygon(sail), opaque(lighten(rgb, 0.55)));
                }
            }
            Detail::Lamp => {
                let lamp = to_pixel((0.5, 0.905));
                canvas.fill(&Shape::circle(lamp, 16.0 * self.unit), translucent(LAMPLIGHT, 0.25));
                canvas.fill(&Shape::circle(lamp, 5.0 * self.unit), opaque(LAMPLIGHT));
            }
        }
    }

    /// Paints three ranges of hills, from the furthest to the nearest.
    fn paint_hills(&self, canvas: &mut Canvas) {
        let depth = (self.size.y - self.horizon).min(260.0 * self.unit);

        // A range's drop is the share of the depth by which it lies below the horizon.
        for (index, (drop, haze)) in
            [(0.08, 0.34), (0.38, 0.18), (0.7, 0.0)].into_iter().enumerate()
        {
            let level = self.horizon + drop * depth;
            let phase = 2.4 * index as f32 + 0.6;
            canvas.fill(&self.hills(level, phase), opaque(self.daylight.land(haze)));
        }
    }

    /// A range of hills, whose ridge is two sine waves around the row `level`.
    fn hills(&self, level: f32, phase: f32) -> Shape {
        let pixels_per_radian = self.unit.max(self.size.x / 1600.0) * 120.0;
        let ridge = (0..=HILL_SEGMENTS).map(|step| {
            let x = self.size.x * step as f32 / HILL_SEGMENTS as f32;
            let angle = x / pixels_per_radian;
            let wave = (angle + phase).sin() + 0.45 * (2.3 * angle + 2.0 * phase).sin();
            vec2(x, level + 15.0 * self.unit * wave)
        });

        let bottom_right = self.size + 1.0;
        let bottom_left = vec2(0.0, bottom_right.y);
        Shape::polygon(ridge.chain([bottom_right, bottom_left]))
    }

    fn paint_sea(&self, canvas: &mut Canvas, random: &mut Random) {
        let top_left = vec2(0.0, self.horizon);
        let bottom_right = self.size + 1.0;
        let sea =
            [top_left, top_left.with_x(bottom_right.x), bottom_right, bottom_right.with_x(0.0)];
        let depths = [stop(0.0, self.daylight.land(0.45)), stop(1.0, self.daylight.land(0.0))];
        canvas.stamp(&Shape::polygon(sea), linear(top_left, bottom_right.with_x(0.0), &depths));

        for _ in 0..GLINTS {
            let (centre, nearness) = self.place_on_ground(random, 5.0);
            let half = vec2(6.0 + 26.0 * nearness, 0.0) * self.unit;
            let glint = Shape::line([centre - half, centre + half]);
            canvas.stroke(&glint, (1.0 + 1.5 * nearness) * self.unit, translucent(WHITE, 0.16));
        }
    }

    fn paint_craters(&self, canvas: &mut Canvas, random: &mut Random) {
        let ground = self.daylight.land(0.15);
        for _ in 0..CRATERS {
            let (centre, nearness) = self.place_on_ground(random, 48.0);
            let radii = vec2(1.0, 0.26) * (14.0 + 34.0 * nearness) * self.unit;

            canvas.fill(&Shape::ellipse(centre, radii * 1.12), opaque(lighten(ground, 0.14)));
            let floor = Shape::ellipse(centre - vec2(0.0, 0.1 * radii.y), radii);
            canvas.fill(&floor, opaque(darken(ground, 0.3)));
        }
    }

    /// A random place at least `least_depth` playfield units below the horizon, and how near it is,
    /// from 0 to 1.
    fn place_on_ground(&self, random: &mut Random, least_depth: f32) -> (Vec2, f32) {
        let x = random.unit() as f32 * self.size.x;
        let nearness = random.unit() as f32;

        let top = self.horizon + least_depth * self.unit;
        (vec2(x, top + nearness * nearness * (self.size.y - top).max(0.0)), nearness)
    }
}
