//! Why a move is worse than the best.
//!
//! A fault must show in the engine's line after the move. A corner, a wedge or a reply is blamed
//! only if a [`Probe`] finds that it accounts for the loss. The faults are tried in the order in
//! which a teacher would name them, and counts come last.

use std::ops::RangeInclusive;

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{
    Line, Step, frontier, is_ending, mobility, region, stable, unbalanced_edges,
};
use super::probe::{Probe, play_out};
use super::square::Square;
use crate::games::duel::{Explanation, Reason, Seat};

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

/// Players count regions only from so many empty squares on.
const COUNTED_EMPTIES: i32 = 16;
/// They count only regions of so many squares.
const SMALL_REGION: RangeInclusive<i32> = 2..=6;

/// Fewer stable discs than this aren't worth a mention.
const MIN_STABLE_GAIN: i32 = 4;

/// A difference of so many moves or frontier discs is plain to see.
const CLEAR_GAP: i32 = 3;
/// A smaller difference counts only if nothing else is wrong.
const SLIGHT_GAP: i32 = 1;
/// The plies over which a loss of mobility must last.
const LASTING_PLIES: RangeInclusive<usize> = 2..=6;
/// So many moves are few.
const FEW_MOVES: i32 = 6;

type Fault = Explanation<Square>;

/// The cause of the loss. It is the turn of `board`'s side. `None` only if a line is illegal.
pub fn find(board: Board, played: &[Square], best: &[Square]) -> Option<Fault> {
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
    fn corner_fault(&self) -> Option<Fault> {
        self.gives_corner(REPLY)
            .or_else(|| self.passes_up_corner())
            .or_else(|| self.x_square())
            .or_else(|| self.allows_wedge())
            .or_else(|| self.c_square())
            .or_else(|| self.gives_corner(NEAR_HORIZON))
            .or_else(|| self.misses_corner(NEAR_HORIZON))
    }

    /// An ending is counted out, whether or not parity is to blame.
    fn ending_fault(&self) -> Fault {
        let counted = self.loses_ending();
        match self.gives_last_move() {
            Some(parity) => Fault { reason: parity.reason, squares: parity.squares, ..counted },
            None => counted,
        }
    }

    fn midgame_fault(&self) -> Fault {
        self.must_pass()
            .or_else(|| self.gives_square())
            .or_else(|| self.gives_tempo())
            .or_else(|| self.gives_last_move())
            .or_else(|| self.gives_corner(HORIZON))
            .or_else(|| self.misses_corner(HORIZON))
            .or_else(|| self.gives_stable())
            .or_else(|| self.unbalances_edge())
            .or_else(|| self.loses_mobility(CLEAR_GAP))
            .or_else(|| self.spends_tempo())
            .or_else(|| self.opens_reply())
            .or_else(|| self.loses_mobility(SLIGHT_GAP))
            .unwrap_or_else(|| self.allows_reply())
    }

    fn wipeout(&self) -> Option<Fault> {
        let is_wiped_out = |line: &Line<'_>| line.after(HORIZON).discs(self.own).is_empty();
        if !is_wiped_out(&self.played) || is_wiped_out(&self.best) {
            return None;
        }
        Some(self.explain(Reason::Wipeout, [], HORIZON))
    }

    /// The first of `corners` that the other side takes within so many plies, and that accounts
    /// for the loss. Also returns how many plies it takes.
    fn lost_corner(&self, corners: Bitboard, plies: usize) -> Option<(Square, usize)> {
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

        // In an ending it doesn't matter when a corner falls.
        let best_plies = if is_ending(&self.board) { WHOLE_GAME } else { plies };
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
    fn gives_corner(&self, plies: usize) -> Option<Fault> {
        let (corner, plies) = self.lost_corner(Bitboard::CORNERS, plies)?;

        let reason = if !self.step().corner_beside().contains(corner) {
            if !self.costs_a_corner() {
                return None;
            }
            Reason::GivesCorner
        } else if self.step().is_on_edge() {
            Reason::CSquare
        } else {
            Reason::XSquare
        };
        Some(self.explain(reason, [corner], plies))
    }

    /// The corner may fall however late. If the best move loses it about as soon, the engine decides.
    fn x_square(&self) -> Option<Fault> {
        if self.step().is_on_edge() {
            return None;
        }

        let lost = self.step().corner_beside() & self.played.corners(self.other, WHOLE_GAME);
        let corner = lost.first()?;
        let plies = self.played.plies_to(lost)?;

        let is_lost_either_way = self.best.corners(self.other, plies + HORIZON).contains(corner);
        if is_lost_either_way && !self.probe.blames_square(corner, self.other) {
            return None;
        }
        Some(self.explain(Reason::XSquare, [corner], plies))
    }

    fn c_square(&self) -> Option<Fault> {
        if !self.step().is_on_edge() {
            return None;
        }

        let (corner, plies) = self.lost_corner(self.step().corner_beside(), FAR_HORIZON)?;
        Some(self.explain(Reason::CSquare, [corner], plies))
    }

    /// The best move takes a corner at once.
    fn passes_up_corner(&self) -> Option<Fault> {
        let best = self.best.steps[0];
        if !best.is_corner() || self.step().is_corner() {
            return None;
        }
        Some(self.explain_missed(best.square, 1))
    }

    /// The best move wins a corner that this one doesn't win as soon.
    fn misses_corner(&self, plies: usize) -> Option<Fault> {
        let won_either_way = self.played.corners(self.own, plies + NEAR_HORIZON);
        let missed = self.best.corners(self.own, plies) & !won_either_way;
        let plies = self.best.plies_to(missed)?;
        let corner = self.best.move_at(plies);

        if !self.costs_a_corner() || !self.probe.blames_square(corner, self.own) {
            return None;
        }
        Some(self.explain_missed(corner, plies))
    }

    /// The other side soon wedges, and then takes a corner of that edge.
    fn allows_wedge(&self) -> Option<Fault> {
        for (index, step) in self.played.steps.iter().take(NEAR_HORIZON).enumerate() {
            if step.seat == self.other
                && let Some(wedge) = step.wedge()
                && let Some((corner, plies)) = self.lost_corner(wedge.edge, FAR_HORIZON)
                && plies > index
            {
                let mut marked = vec![step.square];
                marked.extend(wedge.neighbours.squares());
                marked.push(corner);

                return Some(self.explain(Reason::AllowsWedge, marked, plies));
            }
        }
        None
    }

    /// The move leaves the player five discs in a row on an edge, and the best move doesn't.
    fn unbalances_edge(&self) -> Option<Fault> {
        let unbalanced = |board: Board| unbalanced_edges(&board, self.own);
        let either_way = unbalanced(self.board) | unbalanced(self.best.after(1));
        let discs = unbalanced(self.played.after(1)) & !either_way;

        if !discs.contains(self.step().square) {
            return None;
        }
        Some(self.explain(Reason::UnbalancedEdge, discs.squares(), 1))
    }

    /// It marks the other side's moves before and after the pass.
    fn must_pass(&self) -> Option<Fault> {
        let plies = self.played.plies_to_pass(self.own, MIDDLE_HORIZON)?;
        if self.best.plies_to_pass(self.own, HORIZON).is_some() {
            return None;
        }

        let marked = self.played.first(plies + 1)[plies - 1..].iter().copied();
        Some(self.explain(Reason::MustPass, marked, plies + 1))
    }

    /// The other side replies on the best move's square, which is often good for either side.
    fn gives_square(&self) -> Option<Fault> {
        let reply = self.reply()?.square;
        if reply != self.best.moves[0] || !self.probe.blames_reply(reply) {
            return None;
        }
        Some(self.explain(Reason::GivesSquare, [reply], REPLY))
    }

    /// The other side gets a reply that opens no new move to the player, who has to move again.
    fn gives_tempo(&self) -> Option<Fault> {
        let reply = self.reply()?;
        let new_moves = mobility(&reply.after, self.own) & !mobility(&reply.before, self.own);
        let has_it_either_way = mobility(&self.best.after(1), self.other).contains(reply.square);

        if !new_moves.is_empty() || has_it_either_way || !self.probe.blames_reply(reply.square) {
            return None;
        }
        Some(self.explain(Reason::GivesTempo, [reply.square], REPLY))
    }

    /// The move could have waited: the best line plays it later, and until then the other side
    /// can't. A move beside an empty corner is too risky to be called spare.
    fn spends_tempo(&self) -> Option<Fault> {
        if !self.step().corner_beside().is_empty() {
            return None;
        }

        let square = self.step().square;
        let plies = self.best.plies_to(square.into())?;
        if plies > FAR_HORIZON || self.best.steps[plies - 1].seat != self.own {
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
    fn opens_reply(&self) -> Option<Fault> {
        let reply = self.reply()?.square;
        let has_it_either_way = mobility(&self.best.after(1), self.other).contains(reply);

        if has_it_either_way || !self.probe.blames_reply(reply) {
            return None;
        }
        Some(self.explain(Reason::OpensReply, [reply], REPLY))
    }

    /// The other side gets the last move of a small region that one of the two moves is in.
    /// Either the move opens that region with an even number of squares, or the player gets fewer
    /// last moves in all.
    fn gives_last_move(&self) -> Option<Fault> {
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

    /// The other side soon gains stable discs, which the best move keeps from it to the end.
    fn gives_stable(&self) -> Option<Fault> {
        let theirs_either_way = self.best.after(WHOLE_GAME).discs(self.other);

        for plies in (REPLY..=MIDDLE_HORIZON).step_by(REPLY) {
            let gained = stable(&self.played.after(plies), self.other) & !theirs_either_way;
            if gained.len() >= MIN_STABLE_GAIN {
                let fault = self.explain(Reason::GivesStable, gained.squares(), plies);
                return Some(fault.counting([gained.len(), 0]));
            }
        }
        None
    }

    /// Counts moves and frontier discs right after the move. It names the widest gap to the best
    /// move, which must be `min_gap` or more and last over the next plies.
    fn loses_mobility(&self, min_gap: i32) -> Option<Fault> {
        let mut faults = Vec::new();
        if self.mobility_lead(&self.played) < self.mobility_lead(&self.best) {
            faults.extend(self.few_moves());
            faults.push(self.gives_moves());
        }
        if self.frontier_lead(&self.played) > self.frontier_lead(&self.best) {
            faults.push(self.opens_wall());
        }

        let (gap, widest) = faults.into_iter().max_by_key(|&(gap, _)| gap)?;
        if gap >= min_gap { Some(widest) } else { None }
    }

    /// The player's moves less the other side's, summed over the next plies.
    fn mobility_lead(&self, line: &Line<'_>) -> i32 {
        let lead = |board| mobility(&board, self.own).len() - mobility(&board, self.other).len();
        LASTING_PLIES.map(|plies| lead(line.after(plies))).sum()
    }

    /// The player's frontier discs less the other side's, summed over the next plies.
    fn frontier_lead(&self, line: &Line<'_>) -> i32 {
        let lead = |board| frontier(&board, self.own).len() - frontier(&board, self.other).len();
        LASTING_PLIES.map(|plies| lead(line.after(plies))).sum()
    }

    /// How many moves the player loses, and the fault. `None` if plenty are left.
    fn few_moves(&self) -> Option<(i32, Fault)> {
        let moves = mobility(&self.played.after(1), self.own);
        let instead = mobility(&self.best.after(1), self.own);
        if moves.len() > FEW_MOVES {
            return None;
        }

        let fault = self.explain(Reason::FewMoves, moves.squares(), 1);
        Some((instead.len() - moves.len(), fault.counting([moves.len(), instead.len()])))
    }

    /// How many moves the other side gains, and the fault.
    fn gives_moves(&self) -> (i32, Fault) {
        let moves = mobility(&self.played.after(1), self.other);
        let instead = mobility(&self.best.after(1), self.other);

        let fault = self.explain(Reason::GivesMoves, (moves & !instead).squares(), 1);
        (moves.len() - instead.len(), fault.counting([moves.len(), instead.len()]))
    }

    /// How many more frontier discs the player has, and the fault.
    fn opens_wall(&self) -> (i32, Fault) {
        let exposed = frontier(&self.played.after(1), self.own);
        let instead = frontier(&self.best.after(1), self.own);
        let newly_exposed = exposed & !self.board.discs(self.own);

        let fault = self.explain(Reason::OpensWall, newly_exposed.squares(), 1);
        (exposed.len() - instead.len(), fault.counting([exposed.len(), instead.len()]))
    }

    /// Counts the player's discs at the end of each line.
    fn loses_ending(&self) -> Fault {
        let final_discs = |line: &Line<'_>| line.after(WHOLE_GAME).discs(self.own).len();
        let figures = [final_discs(&self.played), final_discs(&self.best)];
        self.explain(Reason::LosesEnding, [], WHOLE_GAME).counting(figures)
    }

    /// No simple cause accounts for the loss, so this names the other side's next move.
    fn allows_reply(&self) -> Fault {
        let Some(index) = self.played.steps.iter().position(|step| step.seat == self.other) else {
            return self.loses_ending();
        };
        self.explain(Reason::AllowsReply, [self.played.moves[index]], index + MIDDLE_HORIZON - 1)
    }

    /// The move that is being judged.
    fn step(&self) -> Step {
        self.played.steps[0]
    }

    /// `None` if the other side can't move.
    fn reply(&self) -> Option<Step> {
        self.played.steps.get(1).copied().filter(|step| step.seat == self.other)
    }

    /// A fault that shows within so many plies. As much of the best line is shown, up to the
    /// horizon, unless the game ends by then.
    fn explain(
        &self,
        reason: Reason,
        marked: impl IntoIterator<Item = Square>,
        plies: usize,
    ) -> Fault {
        let best_plies = if plies == WHOLE_GAME { plies } else { plies.min(HORIZON) };
        Fault::new(reason, marked, self.played.first(plies))
            .rather_than(self.best.first(best_plies))
    }

    /// The fault of missing a corner that the best line takes in so many plies.
    fn explain_missed(&self, corner: Square, plies: usize) -> Fault {
        let fault = self.explain(Reason::MissesCorner, [corner], plies.max(REPLY));
        fault.rather_than(self.best.first(plies))
    }
}

/// The regions of empty squares, the smallest first.
fn regions_by_size(board: &Board) -> Vec<Bitboard> {
    let mut regions: Vec<_> = board.empty().squares().map(|square| region(board, square)).collect();
    regions.sort_by_key(|region| (region.len(), region.0));
    regions.dedup();
    regions
}
