//! Why a move is worse than the best.
//!
//! A fault must show in the engine's line after the move. A corner, a wedge or a reply that the best
//! move might allow as well is blamed only if a [`Probe`] finds that it accounts for the loss. The
//! faults are tried in the order in which a teacher would name them, and counts come last.

mod comparison;
mod corners;
mod counts;
mod edges;
mod replies;

use self::comparison::{Cause, Comparison, HORIZON, NEAR_HORIZON, REPLY};
use self::counts::{CLEAR_GAP, GREEDY_GAP, SLIGHT_GAP};
use super::board::Board;
use super::features::{Line, is_ending};
use super::probe::{Probe, play_out};
use super::square::Square;
use crate::games::duel::Reason;

/// The cause of the loss. It is the turn of `board`'s side. `None` only if a line is illegal.
pub fn find(board: Board, played: &[Square], best: &[Square]) -> Option<Cause> {
    let played = play_out(board, played);
    let best = play_out(board, best);
    let played = Line::new(board, &played)?;
    let best = Line::new(board, &best)?;

    let own = board.side();
    let probe = Probe::new(own, played.after(1), best.after(1));
    let lines = Comparison { board, own, other: own.other(), played, best, probe };

    let plain_fault = lines.wipeout().or_else(|| lines.corner_fault());
    let fault = match plain_fault {
        Some(fault) => fault,
        None if is_ending(&board) => lines.ending_fault(),
        None => lines.midgame_fault(),
    };
    Some(fault)
}

impl Comparison<'_> {
    fn corner_fault(&self) -> Option<Cause> {
        self.gives_corner(REPLY)
            .or_else(|| self.passes_up_corner())
            .or_else(|| self.x_square())
            .or_else(|| self.c_square())
    }

    /// An ending is counted out, whatever else is to blame.
    fn ending_fault(&self) -> Cause {
        let counted = self.loses_ending();
        let cause = self
            .gives_square()
            .or_else(|| self.allows_wedge())
            .or_else(|| self.gives_last_move())
            .or_else(|| self.loses_fight_for_edge())
            .or_else(|| self.gives_corner(NEAR_HORIZON));

        match cause {
            Some(cause) => Cause { reason: cause.reason, squares: cause.squares, ..counted },
            None => counted,
        }
    }

    fn midgame_fault(&self) -> Cause {
        self.grabs_discs(GREEDY_GAP)
            .or_else(|| self.loses_disc_on_edge())
            .or_else(|| self.gives_square())
            .or_else(|| self.allows_wedge())
            .or_else(|| self.gives_corner(NEAR_HORIZON))
            .or_else(|| self.misses_corner(NEAR_HORIZON))
            .or_else(|| self.must_pass())
            .or_else(|| self.gives_last_move())
            .or_else(|| self.loses_mobility(CLEAR_GAP))
            .or_else(|| self.gives_edge())
            .or_else(|| self.gives_stable())
            .or_else(|| self.loses_fight_for_edge())
            .or_else(|| self.spends_tempo())
            .or_else(|| self.unbalances_edge())
            .or_else(|| self.loses_mobility(SLIGHT_GAP))
            .or_else(|| self.allows_squeeze())
            .or_else(|| self.gives_tempo())
            .or_else(|| self.gives_corner(HORIZON))
            .or_else(|| self.misses_corner(HORIZON))
            .or_else(|| self.allows_quiet_move())
            .or_else(|| self.opens_reply())
            .unwrap_or_else(|| self.allows_reply())
    }

    fn wipeout(&self) -> Option<Cause> {
        let is_wiped_out = |line: &Line<'_>| line.after(HORIZON).discs(self.own).is_empty();
        if !is_wiped_out(&self.played) || is_wiped_out(&self.best) {
            return None;
        }
        Some(self.explain(Reason::Wipeout, [], HORIZON))
    }
}
