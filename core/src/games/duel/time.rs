//! The time that each side has for a whole game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::seat::{BySeat, Seat};

/// A game clock, which stands still. Whoever runs it charges each side the time that they take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// For each side.
    pub minutes: u8,
    /// In milliseconds.
    used: BySeat<u32>,
}

impl Clock {
    pub fn new(minutes: u8) -> Self {
        Self { minutes, used: BySeat::default() }
    }

    pub fn left(&self, seat: Seat) -> Duration {
        let used = Duration::from_millis(self.used[seat].into());
        Duration::from_mins(self.minutes.into()).saturating_sub(used)
    }

    pub fn charge(&mut self, seat: Seat, time: Duration) {
        self.used[seat] += time.min(self.left(seat)).as_millis() as u32;
    }
}
