//! Turns the time between frames into fixed steps.

use std::time::Duration;

use super::field::STEPS_PER_SECOND;

/// After a stall the game slows down, rather than jumping ahead of what the player saw.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// Carries the part of a step that is left over from one frame to the next.
#[derive(Debug, Default)]
pub struct Pacer {
    /// Billionths of a step that are still to be taken. Whole numbers, so that nothing drifts.
    carried: u64,
}

impl Pacer {
    /// How many steps to take for a frame that comes `elapsed` after the last one.
    pub fn steps(&mut self, elapsed: Duration) -> u32 {
        let nanos = elapsed.min(LONGEST_FRAME).as_nanos() as u64;
        let total = self.carried + nanos * u64::from(STEPS_PER_SECOND);

        self.carried = total % NANOS_PER_SECOND;
        (total / NANOS_PER_SECOND) as u32
    }

    /// Seconds since the last step, for drawing between steps.
    pub fn overhang(&self) -> f64 {
        self.carried as f64 / (NANOS_PER_SECOND * u64::from(STEPS_PER_SECOND)) as f64
    }
}
