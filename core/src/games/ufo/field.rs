//! The playfield and the clock, which every ruleset shares. Replays are measured in both.

use derive_more::{Add, Mul, Sub};

pub const STEPS_PER_SECOND: u32 = 120;
/// The playfield's size, in its own units: pixels of the default window.
pub const FIELD: Point = Point { x: 1100.0, y: 720.0 };
/// Saucers stay below this, clear of the controls.
pub const SKY_TOP: f64 = 92.0;

pub const fn steps(seconds: f64) -> u32 {
    (seconds * STEPS_PER_SECOND as f64 + 0.5) as u32
}

pub fn seconds(steps: u32) -> f64 {
    f64::from(steps) / f64::from(STEPS_PER_SECOND)
}

/// A place or a velocity in playfield units. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Mul, Sub)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The same place as seen from the playfield's other side.
    pub fn mirrored(self) -> Self {
        Self { x: FIELD.x - self.x, ..self }
    }
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}
