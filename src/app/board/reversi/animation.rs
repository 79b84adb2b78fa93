//! How discs move from one position to the next.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;

use crate::app::paint::reversi::{Disc, centre_of};
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::{Board, Square};

const DROP: Duration = Duration::from_millis(130);
const FLIP: Duration = Duration::from_millis(330);
/// The wave's delay for each square of distance from the move.
const WAVE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
enum Motion {
    Drop { starts: Duration },
    Flip { starts: Duration, flip_direction: Vec2 },
}

/// The discs that are moving.
#[derive(Default)]
pub struct Animation(HashMap<Square, Motion>);

impl Animation {
    /// Sets off the discs that differ. With `played`, they turn in a wave from that square.
    pub fn start(&mut self, old: &Board, new: &Board, played: Option<Square>, now: Duration) {
        for square in Square::all().filter(|&square| old.at(square) != new.at(square)) {
            let away = played.map(|from| (centre_of(square) - centre_of(from)).truncate());
            let motion = match (old.at(square), away) {
                (None, _) => Motion::Drop { starts: now },
                (_, None) => Motion::Flip { starts: now, flip_direction: Vec2::X },
                (_, Some(away)) => {
                    let starts = now + DROP / 3 + WAVE.mul_f32(away.abs().max_element());
                    Motion::Flip { starts, flip_direction: away.normalize_or(Vec2::X) }
                }
            };
            self.0.insert(square, motion);
        }
        self.0.retain(|&square, _| new.at(square).is_some());
    }

    /// Forgets the discs that have come to rest. Returns whether any still move.
    pub fn settle(&mut self, now: Duration) -> bool {
        self.0.retain(|_, motion| match *motion {
            Motion::Drop { starts } => now < starts + DROP,
            Motion::Flip { starts, .. } => now < starts + FLIP,
        });
        !self.0.is_empty()
    }

    /// The pose of a disc that will end up as `seat`'s.
    pub fn disc(&self, square: Square, seat: Seat, now: Duration) -> Disc {
        let share = |starts, length| now.saturating_sub(starts).div_duration_f32(length).min(1.0);
        match self.0.get(&square).copied() {
            None => Disc::resting(seat),
            Some(Motion::Drop { starts }) => {
                Disc { lift: 0.55 * (1.0 - share(starts, DROP).powi(2)), ..Disc::resting(seat) }
            }
            Some(Motion::Flip { starts, .. }) if now <= starts => Disc::resting(seat.other()),
            Some(Motion::Flip { starts, flip_direction }) => {
                let time = share(starts, FLIP);
                let flip_left = 1.0 - time * time * (3.0 - 2.0 * time);
                Disc { seat, lift: 0.5 * (PI * time).sin().max(0.0), flip_left, flip_direction }
            }
        }
    }
}
