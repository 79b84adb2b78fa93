//! The line after a poor move beside the line after the best, and how a fault in it is put.

use crate::games::duel::{Explanation, Reason, Seat};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::Board;
use crate::games::reversi::features::{Line, Step};
use crate::games::reversi::probe::Probe;
use crate::games::reversi::square::Square;

/// The move and the reply to it.
pub const REPLY: usize = 2;
/// What happens within so many plies is the plainest to see.
pub const NEAR_HORIZON: usize = 4;
/// A forced pass or a gain of stable discs counts within so many plies.
pub const MIDDLE_HORIZON: usize = 6;
/// What happens later than this is too far off to be put down to one move.
pub const HORIZON: usize = 8;
/// A corner beside the move can be doomed long before it is taken.
pub const FAR_HORIZON: usize = 16;
/// No line is longer than this.
pub const WHOLE_GAME: usize = 64;

pub type Cause = Explanation<Square>;

/// The two lines from one position, each to the end of the game. The files beside this one give
/// it a method to look for each fault.
pub struct Comparison<'a> {
    pub board: Board,
    /// The side whose move is being judged.
    pub own: Seat,
    pub other: Seat,
    pub played: Line<'a>,
    pub best: Line<'a>,
    pub probe: Probe,
}

impl Comparison<'_> {
    /// The move that is being judged.
    pub fn step(&self) -> Step {
        self.played.steps[0]
    }

    /// `None` if the other side can't move.
    pub fn reply(&self) -> Option<Step> {
        self.played.steps.get(1).copied().filter(|step| step.seat == self.other)
    }

    /// Whether the same side soon makes the same move in the best line.
    pub fn is_played_either_way(&self, step: &Step) -> bool {
        let mut best_steps = self.best.steps.iter().take(MIDDLE_HORIZON);
        best_steps.any(|best| best.seat == step.seat && best.square == step.square)
    }

    /// A fault that shows within so many plies. As much of the best line is shown, up to the
    /// horizon, unless the game ends by then.
    pub fn explain(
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
    pub fn count(&self, reason: Reason, played: Bitboard, best: Bitboard) -> Cause {
        self.explain(reason, [], 1).counting_squares(played.squares(), best.squares())
    }
}
