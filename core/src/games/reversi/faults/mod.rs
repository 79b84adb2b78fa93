//! Why a move is worse than the best.
//!
//! A fault must show in the engine's line after the move. A corner, a wedge or a reply that the best
//! move might allow as well is blamed only if a [`Probe`] finds that it accounts for the loss. The
//! faults are tried in the order in which a teacher would name them, and counts come last.

mod corners;
mod counts;
mod edges;
mod replies;

use crate::games::duel::{Explanation, Reason, Seat};
use crate::games::reversi::features::{Line, Step, is_ending};
use crate::games::reversi::probe::{Probe, play_out};
use crate::games::reversi::{Bitboard, Board, Square};

/// The move and the reply to it.
const REPLY: usize = 2;
/// What happens within so many plies is the plainest to see.
const NEAR_HORIZON: usize = 4;
/// A forced pass or a gain of stable discs counts within so many plies.
const MIDDLE_HORIZON: usize = 6;
/// What happens later than this is too far off to be put down to one move.
const HORIZON: usize = 8;
/// A corner beside the move can be doomed long before it is taken.
const FAR_HORIZON: usize = 16;
/// No line is longer than this.
const WHOLE_GAME: usize = 64;

/// A difference of so many moves or frontier discs is plain to see.
const CLEAR_GAP: i32 = 4;
/// A smaller difference counts only if little else is wrong.
const SLIGHT_GAP: i32 = 1;

type Cause = Explanation<Square>;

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

/// The two lines from one position, each to the end of the game. It has a method to look for each
/// fault.
struct Comparison<'a> {
    board: Board,
    /// The side whose move is being judged.
    own: Seat,
    other: Seat,
    played: Line<'a>,
    best: Line<'a>,
    probe: Probe,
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
        self.loses_disc_on_edge()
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

    /// The move that is being judged.
    fn step(&self) -> Step {
        self.played.steps[0]
    }

    /// `None` if the other side can't move.
    fn reply(&self) -> Option<Step> {
        self.played.steps.get(1).copied().filter(|step| step.seat == self.other)
    }

    /// Whether the same side soon makes the same move in the best line.
    fn is_played_either_way(&self, step: &Step) -> bool {
        let mut best_steps = self.best.steps.iter().take(MIDDLE_HORIZON);
        best_steps.any(|best| best.seat == step.seat && best.square == step.square)
    }

    /// A fault that shows within so many plies. As much of the best line is shown, up to the
    /// horizon, unless the game ends by then.
    fn explain(
        &self,
        reason: Reason,
        marked: impl IntoIterator<Item = Square>,
        plies: usize,
    ) -> Cause {
        let best_plies = if plies == WHOLE_GAME { plies } else { plies.min(HORIZON) };
        Cause::new(reason, marked, self.played.first(plies))
            .rather_than(self.best.first(best_plies))
    }

    /// A fault that counts squares right after the move, and right after the best move.
    fn count(&self, reason: Reason, played: Bitboard, best: Bitboard) -> Cause {
        self.explain(reason, [], 1).counting_squares(played.squares(), best.squares())
    }
}
