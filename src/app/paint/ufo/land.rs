//! Paints the land: a row of landmarks on the horizon, and the hills in front of them.

use glam::{Vec2, vec2};

use super::daylight::{Daylight, TimeOfDay};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{opaque, translucent};
use crate::app::paint::shape::{CORNERS, Shape};
use roundel_core::games::random::Random;

/// A point on a landmark, in shares of its width and height from its bottom left corner.
type Share = (f32, f32);

// Each outline runs from left to right, and leaves out the two corners at the landmark's foot.
const MOUNTAIN: &[Share] = &[(0.3, 0.62), (0.36, 0.58), (0.5, 1.0), (0.66, 0.6), (0.74, 0.56)];
const MESA: &[Share] = &[(0.2, 0.55), (0.24, 1.0), (0.7, 1.0), (0.76, 0.5)];
const PINE: &[Share] = &[
    (0.3, 0.5),
    (0.16, 0.48),
    (0.4, 0.76),
    (0.3, 0.74),
    (0.5, 1.0),
    (0.7, 0.74),
    (0.6, 0.76),
    (0.84, 0.48),
    (0.7, 0.5),
];
const TOWER: &[Share] = &[(0.0, 1.0), (1.0, 1.0)];
const HOUSE: &[Share] =
    &[(0.0, 0.75), (0.5, 1.0), (0.7, 0.9), (0.7, 1.0), (0.82, 1.0), (0.82, 0.84), (1.0, 0.75)];

const SNOW_CAP: [Share; 5] = [(0.5, 1.0), (0.59, 0.78), (0.53, 0.83), (0.49, 0.75), (0.43, 0.79)];

/// How far below the horizon the landmarks stand, in playfield units. The hills hide their feet.
const FOOT_DEPTH: f32 = 45.0;
/// The number of straight pieces in the outline of a range of hills.
const HILL_SEGMENTS: u32 = 120;

/// One mountain, mesa, pine, tower or house. Its size is in playfield units.
struct Landmark {
    outline: &'static [Share],
    width: f32,
    height: f32,
    /// From its left edge to the next landmark's, in its own widths.
    spacing: f32,
    haze: f32,
    detail: Detail,
}

enum Detail {
    None,
    Snow,
    /// `count` lit windows, each on one of `floors` floors.
    Windows {
        count: usize,
        floors: usize,
    },
}

impl Landmark {
    /// A landmark of the kind that belongs to a time of day, in a random size.
    fn random(time: TimeOfDay, random: &mut Random) -> Self {
        let wide = random.unit() as f32;
        let tall = random.unit() as f32;
        let far = random.unit() as f32;
        let haze = 0.5 + 0.12 * far;

        match time {
            TimeOfDay::Afternoon => Self {
                outline: MOUNTAIN,
                width: 260.0 + 160.0 * wide,
                height: 100.0 + 70.0 * tall,
                spacing: 0.5,
                haze,
                detail: Detail::Snow,
            },
            TimeOfDay::Sunset => Self {
                outline: MESA,
                width: 110.0 + 130.0 * wide,
                height: 70.0 + 55.0 * tall,
                spacing: 1.0 + far,
                haze,
                detail: Detail::None,
            },
            TimeOfDay::Dusk => Self {
                outline: PINE,
                width: 36.0 + 14.0 * wide,
                height: 80.0 + 45.0 * tall,
                spacing: 0.5 + far,
                haze,
                detail: Detail::None,
            },
            TimeOfDay::Night => Self {
                outline: TOWER,
                width: 34.0 + 30.0 * wide,
                height: 65.0 + 95.0 * tall * tall,
                spacing: 1.08,
                haze,
                detail: Detail::Windows { count: 9, floors: 7 },
            },
            TimeOfDay::Dawn => Self {
                outline: HOUSE,
                width: 46.0 + 20.0 * wide,
                height: 76.0 + 22.0 * tall,
                spacing: 1.2 + 2.0 * far,
                haze,
                detail: Detail::Windows { count: 1, floors: 4 },
            },
        }
    }
}

/// The land in one picture. Lengths are in pixels.
pub struct Land {
    /// The size of the whole picture, with its sky.
    pub size: Vec2,
    pub horizon: f32,
    /// The size of a playfield unit.
    pub unit: f32,
    pub daylight: Daylight,
}

impl Land {
    pub fn paint(&self, canvas: &mut Canvas) {
        // Each time of day has its own landmarks, which fade into the next one's.
        for time in TimeOfDay::ALL {
            let opacity = (3.0 * self.daylight.share_of(time) - 1.0).clamp(0.0, 1.0);
            if opacity > 0.0 {
                self.paint_landmarks(canvas, time, opacity);
            }
        }
        self.paint_hills(canvas);
    }

    /// Paints a row of landmarks across the picture. The seed is fixed, so they never move.
    fn paint_landmarks(&self, canvas: &mut Canvas, time: TimeOfDay, opacity: f32) {
        let mut random = Random::new(5, time as u64);
        // This is in playfield units, and starts outside the picture.
        let mut left = -60.0;

        while left * self.unit < self.size.x {
            let landmark = Landmark::random(time, &mut random);
            let to_pixel = |(x, y): Share| {
                let below_horizon = FOOT_DEPTH - y * landmark.height;
                vec2(
                    (left + x * landmark.width) * self.unit,
                    self.horizon + below_horizon * self.unit,
                )
            };

            let corners = [(0.0, 0.0)].iter().chain(landmark.outline).chain(&[(1.0, 0.0)]);
            let silhouette = Shape::polygon(corners.copied().map(to_pixel));
            canvas.fill(&silhouette, translucent(self.daylight.land(landmark.haze), opacity));

            match landmark.detail {
                Detail::None => {}
                Detail::Snow => {
                    let snow = Shape::polygon(SNOW_CAP.map(to_pixel));
                    canvas.fill(&snow, translucent(0xE8F1FA, 0.8 * opacity));
                }
                Detail::Windows { count, floors } => {
                    for _ in 0..count {
                        let x = 0.2 + 0.2 * random.below(4) as f32;
                        let y = 0.4 + 0.08 * random.below(floors) as f32;
                        self.paint_window(canvas, to_pixel((x, y)), opacity);
                    }
                }
            }

            left += landmark.width * landmark.spacing;
        }
    }

    fn paint_window(&self, canvas: &mut Canvas, centre: Vec2, opacity: f32) {
        let pane = CORNERS.map(|corner| centre + corner * vec2(2.0, 2.5) * self.unit);
        canvas.fill(&Shape::polygon(pane), translucent(0xFFD98A, 0.75 * opacity));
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
}
