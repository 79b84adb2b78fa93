//! Faults that are counted: in moves, in frontier discs, or in the final score.

use super::comparison::{Cause, Comparison, NEAR_HORIZON, REPLY, WHOLE_GAME};
use crate::games::duel::Reason;
use crate::games::reversi::features::{Line, frontier, mobility};

/// A difference of so many moves or frontier discs is plain to see.
pub const CLEAR_GAP: i32 = 4;
/// A smaller difference counts only if little else is wrong.
pub const SLIGHT_GAP: i32 = 1;
/// A greedy move flips at least so many more discs than the best.
const GREEDY_FLIPS: i32 = 2;
/// Greed that leaves so many more frontier discs is named before the squares and edges that it loses.
pub const GREEDY_GAP: i32 = 3;
/// So many moves are few.
const FEW_MOVES: i32 = 6;

impl Comparison<'_> {
    /// Counts moves and frontier discs right after the move. It names the widest gap to the best
    /// move, which must be `min_gap` or more. A slight one must also last over the next plies.
    pub(super) fn loses_mobility(&self, min_gap: i32) -> Option<Cause> {
        // The discs that a corner turns are no wall.
        let wall = if self.step().is_corner() { None } else { Some(self.opens_wall()) };
        let faults = [self.few_moves(), Some(self.gives_moves()), wall];

        let (gap, widest) = faults.into_iter().flatten().max_by_key(|&(gap, _)| gap)?;
        let does_last = self.freedom(&self.played) < self.freedom(&self.best);
        if gap < min_gap || (gap < CLEAR_GAP && !does_last) {
            return None;
        }
        Some(self.grabs_discs(SLIGHT_GAP).unwrap_or(widest))
    }

    /// The player's lead in moves, less their lead in frontier discs, summed over the next plies.
    fn freedom(&self, line: &Line<'_>) -> i32 {
        let freedom_of = |board, seat| mobility(&board, seat).len() - frontier(&board, seat).len();
        let lead = |board| freedom_of(board, self.own) - freedom_of(board, self.other);
        (REPLY..=NEAR_HORIZON).map(|plies| lead(line.after(plies))).sum()
    }

    /// The move flips many more discs than the best, and leaves at least `min_gap` more on the
    /// frontier.
    pub(super) fn grabs_discs(&self, min_gap: i32) -> Option<Cause> {
        let flips = self.step().flips();
        let instead = self.best.steps[0].flips();
        let (more_exposed, _) = self.opens_wall();

        if flips.len() - instead.len() < GREEDY_FLIPS || more_exposed < min_gap {
            return None;
        }
        Some(self.count(Reason::GrabsDiscs, flips, instead))
    }

    /// How many moves the player loses, and the fault. `None` if plenty are left.
    fn few_moves(&self) -> Option<(i32, Cause)> {
        let moves = mobility(&self.played.after(1), self.own);
        let instead = mobility(&self.best.after(1), self.own);
        if moves.len() > FEW_MOVES {
            return None;
        }

        Some((instead.len() - moves.len(), self.count(Reason::FewMoves, moves, instead)))
    }

    /// How many moves the other side gains, and the fault.
    fn gives_moves(&self) -> (i32, Cause) {
        let moves = mobility(&self.played.after(1), self.other);
        let instead = mobility(&self.best.after(1), self.other);

        (moves.len() - instead.len(), self.count(Reason::GivesMoves, moves, instead))
    }

    /// How many more frontier discs the player has, and the fault.
    fn opens_wall(&self) -> (i32, Cause) {
        let exposed = frontier(&self.played.after(1), self.own);
        let instead = frontier(&self.best.after(1), self.own);
        (exposed.len() - instead.len(), self.count(Reason::OpensWall, exposed, instead))
    }

    /// The reply leaves the player fewer moves than the reply to the best move does.
    pub(super) fn allows_squeeze(&self) -> Option<Cause> {
        let reply = self.reply()?;
        let moves = mobility(&reply.after, self.own);
        let instead = mobility(&self.best.after(REPLY), self.own);
        if moves.len() >= instead.len() {
            return None;
        }

        let fault = self.explain(Reason::AllowsSqueeze, [reply.square], REPLY);
        Some(fault.counting_squares(moves.squares(), instead.squares()))
    }

    /// Counts the player's score at the end of each line. The empty squares go to the winner.
    pub(super) fn loses_ending(&self) -> Cause {
        let score = |line: &Line<'_>| line.after(WHOLE_GAME).final_score(self.own);
        let figures = [score(&self.played), score(&self.best)];
        Cause { figures, is_counted_out: true, ..self.explain(Reason::LosesEnding, [], WHOLE_GAME) }
    }
}
