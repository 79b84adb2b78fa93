//! How discs move from one position to the next.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::{Board, Square};

use crate::app::paint::reversi::{Disc, centre_of};

const DROP_TIME: Duration = Duration::from_millis(130);
const FLIP_TIME: Duration = Duration::from_millis(330);
/// A disc flips this much later for each square of its distance from the move.
const WAVE_DELAY: Duration = Duration::from_millis(50);

/// The height from which a new disc falls, in squares.
const DROP_HEIGHT: f32 = 0.55;
/// The height that a disc reaches in the middle of its flip, in squares.
const FLIP_HEIGHT: f32 = 0.5;

#[derive(Clone, Copy)]
enum Motion {
    Drop { starts: Duration },
    Flip { starts: Duration, direction: Vec2 },
}

impl Motion {
    /// The flip of a disc in the wave that spreads from the square that was played.
    fn flip_in_wave(square: Square, played: Square, now: Duration) -> Self {
        let away = (centre_of(square) - centre_of(played)).truncate();
        let distance = away.abs().max_element();

        // The wave sets off while the new disc is still falling.
        let starts = now + DROP_TIME / 3 + WAVE_DELAY.mul_f32(distance);
        Self::Flip { starts, direction: away.normalize_or(Vec2::X) }
    }

    fn ends(self) -> Duration {
        match self {
            Self::Drop { starts } => starts + DROP_TIME,
            Self::Flip { starts, .. } => starts + FLIP_TIME,
        }
    }
}

/// The discs that are moving.
#[derive(Default)]
pub struct Animation {
    motions: HashMap<Square, Motion>,
}

impl Animation {
    /// Sets off the discs that differ. With `played`, they flip in a wave from that square.
    pub fn start(&mut self, old: &Board, new: &Board, played: Option<Square>, now: Duration) {
        for square in Square::all().filter(|&square| old.at(square) != new.at(square)) {
            let motion = if old.at(square).is_none() {
                Motion::Drop { starts: now }
            } else if let Some(played) = played {
                Motion::flip_in_wave(square, played, now)
            } else {
                Motion::Flip { starts: now, direction: Vec2::X }
            };
            self.motions.insert(square, motion);
        }

        // A disc that is taken back vanishes at once.
        self.motions.retain(|&square, _| new.at(square).is_some());
    }

    /// Forgets the discs that have come to rest. Returns whether any still move.
    pub fn settle(&mut self, now: Duration) -> bool {
        self.motions.retain(|_, motion| now < motion.ends());
        !self.motions.is_empty()
    }

    /// The pose of a disc that will end up as `seat`'s.
    pub fn disc(&self, square: Square, seat: Seat, now: Duration) -> Disc {
        let share_done =
            |starts, length| now.saturating_sub(starts).div_duration_f32(length).min(1.0);

        match self.motions.get(&square).copied() {
            None => Disc::resting(seat),
            Some(Motion::Drop { starts }) => falling(seat, share_done(starts, DROP_TIME)),
            Some(Motion::Flip { starts, .. }) if now <= starts => Disc::resting(seat.other()),
            Some(Motion::Flip { starts, direction }) => {
                flipping(seat, direction, share_done(starts, FLIP_TIME))
            }
        }
    }
}

/// A disc that falls ever faster as `time` runs from 0 to 1.
fn falling(seat: Seat, time: f32) -> Disc {
    Disc { lift: DROP_HEIGHT * (1.0 - time.powi(2)), ..Disc::resting(seat) }
}

/// A disc that rises, turns over and lands as `time` runs from 0 to 1.
fn flipping(seat: Seat, flip_direction: Vec2, time: f32) -> Disc {
    let smoothstep = time * time * (3.0 - 2.0 * time);
    let lift = FLIP_HEIGHT * (PI * time).sin().max(0.0);
    Disc { seat, lift, flip_left: 1.0 - smoothstep, flip_direction }
}
