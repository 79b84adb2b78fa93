//! Faults on the edges: wedges, weak edges, and edges that change hands.

use super::comparison::{
    Cause, Comparison, FAR_HORIZON, HORIZON, MIDDLE_HORIZON, NEAR_HORIZON, REPLY, WHOLE_GAME,
};
use crate::games::duel::Reason;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::Board;
use crate::games::reversi::features::{Step, stable, unbalanced_edges};

/// Fewer stable discs than this aren't worth a mention.
const MIN_STABLE_GAIN: i32 = 4;
/// An edge is plainly lost if the other side's lead on it is soon so many discs greater.
const CLEAR_EDGE_GAIN: i32 = 3;
/// A smaller gain counts only if the reply starts it, and it lasts to the horizon.
const SLIGHT_EDGE_GAIN: i32 = 2;

impl Comparison<'_> {
    /// The other side soon wedges, where it doesn't in the best line. If it goes on to
    /// win a corner of that edge, that is named too.
    pub(super) fn allows_wedge(&self) -> Option<Cause> {
        for (index, step) in self.played.steps.iter().take(NEAR_HORIZON).enumerate() {
            let Some(edge) = step.wedge() else { continue };
            let is_same_wedge =
                |other: &Step| other.square == step.square && other.wedge().is_some();
            let is_unavoidable =
                self.is_played_either_way(step) || self.best.steps.iter().any(is_same_wedge);
            if step.seat != self.other || is_unavoidable {
                continue;
            }

            let fault = match self.lost_corner(edge, FAR_HORIZON) {
                Some((corner, plies)) if plies > index => {
                    self.explain(Reason::AllowsWedge, [step.square, corner], plies)
                }
                _ => self.explain(Reason::GivesWedge, [step.square], index + 1),
            };
            return Some(fault);
        }
        None
    }

    /// The move leaves the player five discs in a row on an edge, and the best move doesn't.
    pub(super) fn unbalances_edge(&self) -> Option<Cause> {
        let unbalanced = |board: Board| unbalanced_edges(&board, self.own);
        let either_way = unbalanced(self.board) | unbalanced(self.best.after(1));
        let discs = unbalanced(self.played.after(1)) & !either_way;

        if !discs.contains(self.step().square) {
            return None;
        }
        Some(self.count(Reason::UnbalancedEdge, discs, Bitboard::default()))
    }

    /// The other side soon plays on an edge, and has far more of it than the best move allows.
    pub(super) fn gives_edge(&self) -> Option<Cause> {
        let mut steps = self.played.steps.iter().take(NEAR_HORIZON);
        steps.find_map(|step| self.lost_edge(step, NEAR_HORIZON, CLEAR_EDGE_GAIN))
    }

    /// The move is on an edge, and the reply flips it and takes that edge.
    pub(super) fn loses_disc_on_edge(&self) -> Option<Cause> {
        let reply = self.reply()?;
        if !self.step().is_on_edge() || !reply.flips().contains(self.step().square) {
            return None;
        }
        self.lost_edge(&reply, REPLY, SLIGHT_EDGE_GAIN)
    }

    /// The reply starts a longer fight for an edge, which the other side wins.
    pub(super) fn loses_fight_for_edge(&self) -> Option<Cause> {
        self.lost_edge(&self.reply()?, HORIZON, SLIGHT_EDGE_GAIN)
    }

    /// The fault, if the other side makes `step` on an edge, and leads there after so many plies by
    /// `min_gain` more than in the best line.
    fn lost_edge(&self, step: &Step, plies: usize, min_gain: i32) -> Option<Cause> {
        let edge = step.edge()?;
        let held = |board: Board, seat| board.discs(seat) & edge;
        let lead = |board| held(board, self.other).len() - held(board, self.own).len();

        let end = self.played.after(plies);
        // An edge that the best move loses one turn later isn't the cause.
        let lead_either_way =
            lead(self.best.after(plies)).max(lead(self.best.after(plies + REPLY)));
        let gain = lead(end) - lead_either_way;
        if step.seat != self.other || lead(end) <= 0 || gain < min_gain {
            return None;
        }

        let last_on_edge = self.played.first(plies).iter().rposition(|&at| edge.contains(at))?;
        let fault = self.explain(Reason::GivesEdge, [step.square], last_on_edge + 1);
        Some(fault.counting_squares(held(end, self.other).squares(), []))
    }

    /// The other side soon gains stable discs, which the best move keeps from it to the end.
    pub(super) fn gives_stable(&self) -> Option<Cause> {
        let theirs_either_way = self.best.after(WHOLE_GAME).discs(self.other);

        for plies in (REPLY..=MIDDLE_HORIZON).step_by(REPLY) {
            let gained = stable(&self.played.after(plies), self.other) & !theirs_either_way;
            if gained.len() >= MIN_STABLE_GAIN {
                let fault = self.explain(Reason::GivesStable, [], plies);
                return Some(fault.counting_squares(gained.squares(), []));
            }
        }
        None
    }
}
