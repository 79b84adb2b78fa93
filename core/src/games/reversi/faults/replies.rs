//! Faults of timing, and those that allow one good reply.

use std::ops::RangeInclusive;

use super::comparison::{Cause, Comparison, HORIZON, MIDDLE_HORIZON, NEAR_HORIZON, REPLY};
use crate::games::duel::Reason;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::Board;
use crate::games::reversi::features::{Line, Step, mobility, region};

/// Players count regions only from so many empty squares on.
const COUNTED_EMPTIES: i32 = 16;
/// They count only regions of so many squares.
const SMALL_REGION: RangeInclusive<i32> = 2..=6;
/// Players keep track of spare moves only from so many empty squares on, or on the edges.
const TEMPO_EMPTIES: i32 = 36;
/// A spare move opens at most so many moves to the other side.
const SPARE_MOVE_OPENS: i32 = 2;
/// A quiet reply flips at most so many frontier discs.
const QUIET_FLIPS: i32 = 1;

impl Comparison<'_> {
    /// The line shows the other side's moves before and after the pass.
    pub(super) fn must_pass(&self) -> Option<Cause> {
        let plies = self.played.plies_to_pass(self.own, MIDDLE_HORIZON)?;
        if self.best.plies_to_pass(self.own, HORIZON).is_some() {
            return None;
        }

        Some(self.explain(Reason::MustPass, [], plies + 1))
    }

    /// The other side replies on the best move's square, which is often good for either side.
    pub(super) fn gives_square(&self) -> Option<Cause> {
        let reply = self.reply()?.square;
        if reply != self.best.moves[0] {
            return None;
        }
        Some(self.explain(Reason::GivesSquare, [reply], REPLY))
    }

    /// The other side gets a reply that opens no new move to the player, who has to move again.
    pub(super) fn gives_tempo(&self) -> Option<Cause> {
        let reply = self.reply()?;
        if self.board.empty().len() > TEMPO_EMPTIES && !reply.is_on_edge() {
            return None;
        }

        let new_moves = mobility(&reply.after, self.own) & !mobility(&reply.before, self.own);
        let has_it_either_way = mobility(&self.best.after(1), self.other).contains(reply.square);

        if !new_moves.is_empty() || has_it_either_way || !self.probe.blames_reply(reply.square) {
            return None;
        }
        Some(self.explain(Reason::GivesTempo, [reply.square], REPLY))
    }

    /// A harmless move on an edge could have waited: the best line plays it later, and until then
    /// the other side can't. A move beside an empty corner is too risky to be called spare.
    pub(super) fn spends_tempo(&self) -> Option<Cause> {
        let step = self.step();
        let opened = mobility(&step.after, self.other) & !mobility(&step.before, self.other);
        let is_spare = step.is_on_edge()
            && step.corner_beside().is_empty()
            && opened.len() <= SPARE_MOVE_OPENS;
        if !is_spare || self.board.empty().len() > TEMPO_EMPTIES {
            return None;
        }

        let square = step.square;
        let plies = self.best.plies_to(square.into())?;
        if plies > HORIZON || self.best.steps[plies - 1].seat != self.own {
            return None;
        }

        let could_be_taken = |step: &Step| {
            step.seat == self.other && mobility(&step.before, self.other).contains(square)
        };
        if self.best.steps[..plies].iter().any(could_be_taken) {
            return None;
        }

        let fault = self.explain(Reason::SpendsTempo, [square], NEAR_HORIZON);
        Some(fault.rather_than(self.best.first(plies)))
    }

    /// The other side gets a reply that it wouldn't have after the best move.
    pub(super) fn opens_reply(&self) -> Option<Cause> {
        let reply = self.reply()?.square;
        let has_it_either_way = mobility(&self.best.after(1), self.other).contains(reply);

        if has_it_either_way || !self.probe.blames_reply(reply) {
            return None;
        }
        Some(self.explain(Reason::OpensReply, [reply], REPLY))
    }

    /// The other side's reply leaves hardly any more of its discs on the frontier.
    pub(super) fn allows_quiet_move(&self) -> Option<Cause> {
        let reply = self.reply()?;
        if reply.exposed().len() > QUIET_FLIPS || self.is_played_either_way(&reply) {
            return None;
        }
        Some(self.explain(Reason::AllowsQuietMove, [reply.square], REPLY))
    }

    /// The other side gets the last move of a small region that one of the two moves is in.
    /// Either the move opens that region with an even number of squares, or the player gets fewer
    /// last moves in all.
    pub(super) fn gives_last_move(&self) -> Option<Cause> {
        if self.board.empty().len() > COUNTED_EMPTIES {
            return None;
        }

        let regions = regions_by_size(&self.board);
        let last_moves = |line: &Line<'_>| {
            regions.iter().filter(|&&region| line.last_in(region) == Some(self.own)).count()
        };
        let has_fewer_last_moves = last_moves(&self.played) < last_moves(&self.best);

        let lost_region = regions.into_iter().find(|&region| {
            let opens_even_region = region.contains(self.played.moves[0]) && region.len() % 2 == 0;

            SMALL_REGION.contains(&region.len())
                && (has_fewer_last_moves || opens_even_region)
                && (region.contains(self.played.moves[0]) || region.contains(self.best.moves[0]))
                && self.played.last_in(region) == Some(self.other)
                && self.best.last_in(region) == Some(self.own)
        })?;
        let plies = self.played.plies_to_fill(lost_region)?;
        let last_move = self.played.move_at(plies);

        let mut marked = vec![last_move];
        marked.extend((lost_region ^ last_move.into()).squares());

        let better = self.best.first(self.best.plies_to_fill(lost_region)?);
        Some(self.explain(Reason::GivesLastMove, marked, plies).rather_than(better))
    }

    /// No simple cause accounts for the loss, so this names the other side's first move that the
    /// best line doesn't allow.
    pub(super) fn allows_reply(&self) -> Cause {
        let is_new = |step: &Step| step.seat == self.other && !self.is_played_either_way(step);
        let Some(index) = self.played.steps.iter().position(is_new) else {
            return self.loses_ending();
        };
        self.explain(Reason::AllowsReply, [self.played.moves[index]], index + MIDDLE_HORIZON - 1)
    }
}

/// The regions of empty squares, the smallest first.
fn regions_by_size(board: &Board) -> Vec<Bitboard> {
    let mut regions: Vec<_> = board.empty().squares().map(|square| region(board, square)).collect();
    regions.sort_by_key(|region| (region.len(), region.0));
    regions.dedup();
    regions
}
