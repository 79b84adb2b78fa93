//! The time that each side has for a whole game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::seat::{BySeat, Seat};

/// A game clock. It doesn't run by itself: its owner charges each side the time that they take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// The time that each side starts with.
    pub minutes: u8,
    /// The time that each side has taken, in milliseconds.
    used: BySeat<u32>,
}

impl Clock {
    /// A clock that gives each side `minutes` for the game.
    pub fn new(minutes: u8) -> Self {
        Self { minutes, used: BySeat::default() }
    }

    /// The time that `seat` has left.
    pub fn left(&self, seat: Seat) -> Duration {
        let used = Duration::from_millis(self.used[seat].into());
        Duration::from_mins(self.minutes.into()).saturating_sub(used)
    }

    /// Takes `time` from `seat`, or all that it has left if that is less.
    pub fn charge(&mut self, seat: Seat, time: Duration) {
        let charged = time.min(self.left(seat));
        self.used[seat] += charged.as_millis() as u32;
    }
}
