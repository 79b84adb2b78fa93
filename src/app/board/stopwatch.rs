//! Runs a game's clock.

use std::time::Duration;

use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Seat};

/// Charges a person for the time in which they can see the board and move.
#[derive(Default)]
pub struct Stopwatch {
    /// Whose time is running, and when they were last charged.
    running: Option<(Seat, Duration)>,
    /// Another window has the focus.
    pub is_away: bool,
}

impl Stopwatch {
    /// Brings the clock up to date, and stops it. Returns whether the time has just run out.
    pub fn stop<P: Position>(&mut self, cx: &Context, duel: &mut Duel<P>) -> bool {
        let (Some((seat, since)), Some(clock)) = (self.running.take(), &mut duel.clock) else {
            return false;
        };
        clock.charge(seat, cx.now() - since);
        let is_out = clock.left(seat).is_zero();
        if is_out {
            duel.cut();
        }
        is_out
    }

    /// Starts the clock if it `may_run`, and asks to be woken when its next second is up.
    pub fn start<P: Position>(&mut self, cx: &Context, duel: &Duel<P>, may_run: bool) {
        let is_due = may_run
            && !self.is_away
            && cx.sheet() == SheetId::None
            && duel.computer_to_move().is_none();
        if let (Some(seat), Some(clock), true) = (duel.turn(), duel.clock, is_due) {
            self.running.get_or_insert((seat, cx.now()));
            cx.wake_at(cx.now() + Duration::from_millis(clock.left(seat).subsec_millis().into()));
        }
    }
}

/// Each side's seconds, rounded up. The computer has no clock, which is −1.
pub fn seconds_left<P: Position>(duel: &Duel<P>) -> [i32; 2] {
    Seat::BOTH.map(|seat| {
        let clock = duel.clock.filter(|_| duel.setup().level_at(seat).is_none());
        clock.map_or(-1, |clock| clock.left(seat).as_secs_f32().ceil() as i32)
    })
}
