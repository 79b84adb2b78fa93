//! The playfield and the clock, which every ruleset shares. Replays are measured in both.

use derive_more::{Add, Mul, Sub};
use serde::Deserialize;

/// How many fixed steps a scene takes in a second.
pub const STEPS_PER_SECOND: u32 = 120;
/// The playfield's size, in its own units: pixels of the default window.
pub const FIELD: Point = Point { x: 1100.0, y: 720.0 };
/// Saucers stay below this `y`, clear of the controls.
pub const SKY_TOP: f64 = 92.0;

/// The whole number of steps that is nearest to a time.
pub(super) const fn steps(seconds: f64) -> u32 {
    (seconds * STEPS_PER_SECOND as f64 + 0.5) as u32
}

/// The time that a number of steps takes.
pub(super) fn seconds(steps: u32) -> f64 {
    f64::from(steps) / f64::from(STEPS_PER_SECOND)
}

/// A place or a velocity in playfield units, from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Mul, Sub, Deserialize)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows downward.
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The same place as seen from the playfield's other side.
    pub fn mirrored(self) -> Self {
        Self { x: FIELD.x - self.x, ..self }
    }

    /// The distance from the origin, or the speed of a velocity.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}
