//! Faults that lose a corner, or fail to win one.

use super::comparison::{Cause, Comparison, FAR_HORIZON, HORIZON, NEAR_HORIZON, REPLY, WHOLE_GAME};
use crate::games::duel::Reason;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::features::{Line, is_ending};
use crate::games::reversi::square::Square;

impl Comparison<'_> {
    /// The first of `corners` that the other side takes within so many plies, and that accounts
    /// for the loss. Also returns how many plies it takes.
    pub(super) fn lost_corner(&self, corners: Bitboard, plies: usize) -> Option<(Square, usize)> {
        let taken = self.played.corners(self.other, plies) & corners;

        for (index, &corner) in self.played.moves.iter().enumerate() {
            let plies = index + 1;
            if taken.contains(corner) && self.is_corner_to_blame(corner, plies) {
                return Some((corner, plies));
            }
        }
        None
    }

    /// Whether a corner that falls after so many plies accounts for the loss.
    fn is_corner_to_blame(&self, corner: Square, plies: usize) -> bool {
        let best_loses_it = |plies| self.best.corners(self.other, plies).contains(corner);
        if plies == REPLY && !best_loses_it(WHOLE_GAME) {
            return true;
        }

        // A corner that falls a little later anyway isn't the cause. In an ending, none that falls is.
        let best_plies = if is_ending(&self.board) { WHOLE_GAME } else { plies + NEAR_HORIZON };
        !best_loses_it(best_plies) && self.probe.blames_square(corner, self.other)
    }

    /// Whether the balance of corners is soon worse than in the best line.
    fn costs_a_corner(&self) -> bool {
        let balance = |line: &Line<'_>| {
            line.corners(self.own, HORIZON).len() - line.corners(self.other, HORIZON).len()
        };
        balance(&self.played) < balance(&self.best)
    }

    /// A corner that is lost by a move beside it is put down to that square.
    pub(super) fn gives_corner(&self, plies: usize) -> Option<Cause> {
        let beside = self.step().corner_beside();
        let corners = if self.costs_a_corner() { Bitboard::CORNERS } else { beside };
        let (corner, plies) = self.lost_corner(corners, plies)?;

        let reason = if !beside.contains(corner) {
            Reason::GivesCorner
        } else if self.step().is_on_edge() {
            Reason::CSquare
        } else {
            Reason::XSquare
        };
        Some(self.explain(reason, [corner], plies))
    }

    /// The corner may fall however late. If the best move loses it too, the engine decides, unless
    /// it falls about as soon or the reply is a plainer cause.
    pub(super) fn x_square(&self) -> Option<Cause> {
        if self.step().is_on_edge() {
            return None;
        }

        let lost = self.step().corner_beside() & self.played.corners(self.other, WHOLE_GAME);
        let corner = lost.first()?;
        let plies = self.played.plies_to(lost)?;

        let best_loses_it = |plies| self.best.corners(self.other, plies).contains(corner);
        let is_only_early = self.gives_square().is_some() && best_loses_it(WHOLE_GAME);
        if best_loses_it(plies + REPLY) || is_only_early {
            return None;
        }
        if best_loses_it(plies + HORIZON) && !self.probe.blames_square(corner, self.other) {
            return None;
        }
        Some(self.explain(Reason::XSquare, [corner], plies))
    }

    pub(super) fn c_square(&self) -> Option<Cause> {
        if !self.step().is_on_edge() {
            return None;
        }

        let (corner, plies) = self.lost_corner(self.step().corner_beside(), FAR_HORIZON)?;
        Some(self.explain(Reason::CSquare, [corner], plies))
    }

    /// The best move takes a corner at once. It isn't missed if a pass lets the player take it next.
    /// In an ending it matters only who gets it, not when.
    pub(super) fn passes_up_corner(&self) -> Option<Cause> {
        let best = self.best.steps[0];
        if !best.is_corner() || self.step().is_corner() {
            return None;
        }

        let plies = if is_ending(&self.board) { WHOLE_GAME } else { REPLY };
        if self.played.corners(self.own, plies).contains(best.square) {
            return None;
        }
        Some(self.explain_missed(best.square, 1))
    }

    /// The best move wins a corner that this one doesn't win as soon.
    pub(super) fn misses_corner(&self, plies: usize) -> Option<Cause> {
        let won_either_way = self.played.corners(self.own, plies + NEAR_HORIZON);
        let missed = self.best.corners(self.own, plies) & !won_either_way;
        let plies = self.best.plies_to(missed)?;
        let corner = self.best.move_at(plies);

        if !self.costs_a_corner() || !self.probe.blames_square(corner, self.own) {
            return None;
        }
        Some(self.explain_missed(corner, plies))
    }

    /// The fault of missing a corner that the best line takes in so many plies.
    fn explain_missed(&self, corner: Square, plies: usize) -> Cause {
        let fault = self.explain(Reason::MissesCorner, [corner], plies.max(REPLY));
        fault.rather_than(self.best.first(plies))
    }
}
