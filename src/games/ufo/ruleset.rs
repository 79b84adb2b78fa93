//! The tuning. Replays depend on every figure here and in the ruler: to change one, add a ruleset.

use serde::{Deserialize, Serialize};

use super::motion::Point;

pub const RULESET: u32 = 1;

pub const STEPS_PER_SECOND: u32 = 120;
pub const ROUNDS: u32 = 10;
pub const TRIALS_PER_ROUND: u32 = 10;

/// The playfield's size, in its own units: pixels of the default window.
pub const FIELD: Point = Point { x: 1100.0, y: 720.0 };
/// Saucers stay below this, clear of the controls.
pub const SKY_TOP: f64 = 92.0;
/// In units a second, each second.
pub const GRAVITY: f64 = 150.0;

/// From a launch to the trial's first saucer.
pub const LEAD_IN: u32 = steps(0.25);
/// Presses this close to the first count as one volley.
pub const VOLLEY: u32 = steps(0.05);
pub const RELOAD: u32 = steps(0.25);
/// How long after a trial a tap is taken for a late shot.
pub const LATE_SHOT: u32 = steps(0.4);

pub const fn steps(seconds: f64) -> u32 {
    (seconds * STEPS_PER_SECOND as f64 + 0.5) as u32
}

pub fn seconds(steps: u32) -> f64 {
    f64::from(steps) / f64::from(STEPS_PER_SECOND)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    #[default]
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    pub fn points(self) -> i32 {
        [1, 2, 5, 5, 10][self as usize]
    }

    /// How far it flies sideways, before the ruler varies that.
    pub fn travel(self) -> f64 {
        [0.2, 0.4, 0.6, 0.8, 1.0][self as usize] * 0.8 * FIELD.x
    }

    /// Its width at a middling depth.
    pub fn width(self) -> f64 {
        [1.8, 1.4, 1.0, 0.8, 0.6][self as usize] * 80.0
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Steps between a trial's saucers.
    pub fn gap(self) -> u32 {
        steps([0.6, 0.45, 0.3][self as usize])
    }

    /// Steps for which a saucer of this round can be hit.
    pub fn flight(self, round: u32) -> u32 {
        steps((3.2 - 0.8 * progress(round)) * [1.0, 1.0, 0.85][self as usize])
    }

    /// An escape costs the saucer's points times this.
    pub fn penalty(self) -> i32 {
        [1, 2, 2][self as usize]
    }
}

/// 0 in the first round and 1 in the last.
pub fn progress(round: u32) -> f64 {
    f64::from(round - 1) / f64::from(ROUNDS - 1)
}
