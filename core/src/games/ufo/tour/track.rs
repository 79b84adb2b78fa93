//! Where something is at each moment of its flight.

use serde::Deserialize;

use crate::games::ufo::field::{Point, point};

/// A flight through some places, with a circling motion on top. Lengths are in playfield units, and
/// angles in turns.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Track {
    /// The places that it passes. Each leg from one to the next takes the same time.
    pub via: Vec<Point>,
    /// The share of each leg's time for which it stands still, once it has arrived.
    rest: f64,
    /// Whether it stands at each place, and then is at the next at once.
    pub jumps: bool,
    /// How high it is thrown on each leg.
    rise: f64,
    /// The half-axes of the ellipse on which it circles.
    sway: Point,
    /// How many times it goes round that ellipse, clockwise.
    turns: f64,
    /// Where on the ellipse it starts. 0 is at the right.
    phase: f64,
    /// The share by which the ellipse has shrunk at the end.
    shrink: f64,
}

impl Track {
    /// The place at `time`, from 0 to 1, of something that starts `ahead` turns further round.
    pub fn place(&self, time: f64, ahead: f64) -> Point {
        let angle = self.phase + ahead + self.turns * time;
        let on_ellipse = point(self.sway.x * sine(angle + 0.25), self.sway.y * sine(angle));
        self.centre(time) + on_ellipse * (1.0 - self.shrink * time)
    }

    fn centre(&self, time: f64) -> Point {
        if self.jumps {
            let stops = self.via.len();
            return self.via[((time * stops as f64) as usize).min(stops - 1)];
        }

        let legs = self.via.len() - 1;
        if legs == 0 {
            return self.via[0];
        }
        let leg = ((time * legs as f64) as usize).min(legs - 1);
        let along = self.share_flown(time * legs as f64 - leg as f64);

        let straight = self.via[leg] + (self.via[leg + 1] - self.via[leg]) * along;
        straight - point(0.0, 4.0 * self.rise * along * (1.0 - along))
    }

    /// How much of a leg is flown after a share of its time. Before a rest, it speeds up and slows.
    fn share_flown(&self, time: f64) -> f64 {
        if self.rest == 0.0 {
            return time;
        }
        let moving = (time / (1.0 - self.rest)).min(1.0);
        moving * moving * (3.0 - 2.0 * moving)
    }
}

/// The sine of an angle in turns, by Bhaskara's formula. `f64::sin` differs between systems.
pub(super) fn sine(turns: f64) -> f64 {
    let half_turns = 2.0 * (turns - turns.floor());
    let (within_half, sign) =
        if half_turns < 1.0 { (half_turns, 1.0) } else { (half_turns - 1.0, -1.0) };

    let arch = within_half * (1.0 - within_half);
    sign * 16.0 * arch / (5.0 - 4.0 * arch)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn the_sine_is_close_to_the_true_one() {
        for hundredths in -250..250 {
            let turns = f64::from(hundredths) / 100.0;
            assert!((sine(turns) - (TAU * turns).sin()).abs() < 0.002, "{turns}");
        }
    }
}
