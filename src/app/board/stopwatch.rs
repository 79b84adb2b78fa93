//! Runs a game's clock.

use std::time::Duration;

use roundel_core::games::duel::{Duel, Position, Seat};

use crate::app::shell::prelude::*;

/// What the view takes as the seconds of a side that has no clock.
pub const NO_CLOCK: i32 = -1;

/// Charges a person for the time in which they can see the board and move.
#[derive(Default)]
pub struct Stopwatch {
    /// Whose time is running, and since when.
    running: Option<(Seat, Duration)>,
    /// Whether another window has the focus.
    pub is_away: bool,
}

impl Stopwatch {
    /// Brings the clock up to date, and stops it. Returns whether the time has just run out.
    pub fn stop<P: Position>(&mut self, cx: &Context, duel: &mut Duel<P>) -> bool {
        let Some((seat, since)) = self.running.take() else { return false };
        let Some(clock) = &mut duel.clock else { return false };
        clock.charge(seat, cx.now() - since);

        let has_run_out = clock.left(seat).is_zero();
        if has_run_out {
            // A game isn't lost on time while it has moves to redo.
            duel.cut();
        }
        has_run_out
    }

    /// Starts the clock if a person can move, and asks to be woken when its next second is up.
    pub fn start<P: Position>(&mut self, cx: &Context, duel: &Duel<P>) {
        let Some(clock) = duel.clock else { return };
        let Some(seat) = duel.turn() else { return };
        let is_hidden = self.is_away || cx.sheet() != SheetId::None;
        if is_hidden || duel.computer_to_move().is_some() {
            return;
        }

        if self.running.is_none() {
            self.running = Some((seat, cx.now()));
        }
        let until_next_second = Duration::from_millis(clock.left(seat).subsec_millis().into());
        cx.wake_at(cx.now() + until_next_second);
    }
}

/// Each side's seconds, rounded up. The computer has no clock.
pub fn seconds_left<P: Position>(duel: &Duel<P>) -> [i32; 2] {
    Seat::BOTH.map(|seat| {
        let is_person = duel.setup().level_at(seat).is_none();
        match duel.clock {
            Some(clock) if is_person => clock.left(seat).as_secs_f32().ceil() as i32,
            _ => NO_CLOCK,
        }
    })
}
