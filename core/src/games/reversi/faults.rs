//! Why a move is worse than the best. Each reason is something that happens in the engine's line
//! after the move, and doesn't in its line after the best.

use std::ops::RangeInclusive;

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{Line, frontier, mobility, region, stable};
use super::square::Square;
use crate::games::duel::{Explanation, Position, Reason, Seat};

/// What happens within so many plies is the plainest to see.
const NEAR_HORIZON: usize = 4;
/// A forced pass counts within so many plies.
const PASS_HORIZON: usize = 6;
/// What happens later than this is too far off to be put down to one move.
const HORIZON: usize = 8;
/// A corner that the other line also reaches within so many plies makes no difference.
const EITHER_WAY_HORIZON: usize = HORIZON + 2;
/// A corner can be doomed long before it is taken.
const FAR_HORIZON: usize = 12;

/// Players count regions only from so many empty squares on.
const COUNTED_EMPTIES: i32 = 16;
/// They count only regions of at most so many squares.
const SMALL_REGION: i32 = 6;

/// Fewer stable discs than this aren't worth a mention.
const MIN_STABLE_GAIN: i32 = 3;

/// A difference of so many moves or frontier discs is plain to see.
const CLEAR_GAP: i32 = 3;
/// A difference of so many counts only after the move itself, and only if little else is wrong.
const SLIGHT_GAP: i32 = 2;
/// The plies over which a loss of mobility must last.
const LASTING_PLIES: RangeInclusive<usize> = 2..=6;
/// So many moves are few.
const FEW_MOVES: i32 = 6;
/// So many are few if the best move would have left `LARGE_GAP` more.
const FAIRLY_FEW_MOVES: i32 = 9;
const LARGE_GAP: i32 = 4;

/// The plainest reason that the lines bear out. It is the turn of `board`'s side.
pub fn find(board: Board, played: &[Square], best: &[Square]) -> Option<Explanation<Square>> {
    let lines = Comparison {
        board,
        own: board.side(),
        other: board.side().other(),
        played: Line::new(board, played)?,
        best: Line::new(board, best)?,
    };

    lines
        .wipeout()
        .or_else(|| lines.allows_wedge())
        .or_else(|| lines.loses_corner(NEAR_HORIZON))
        .or_else(|| lines.must_pass())
        .or_else(|| lines.loses_mobility(1, CLEAR_GAP))
        .or_else(|| lines.loses_corner(HORIZON))
        .or_else(|| lines.gives_last_move())
        .or_else(|| lines.gives_stable())
        .or_else(|| lines.loses_mobility(1, SLIGHT_GAP))
        .or_else(|| lines.gives_square())
        .or_else(|| lines.dooms_corner())
        .or_else(|| lines.loses_mobility(2, CLEAR_GAP))
        .or_else(|| lines.loses_mobility(3, CLEAR_GAP))
}

/// The two lines from one position. It has a method to look for each fault.
struct Comparison<'a> {
    board: Board,
    /// The side whose move is being judged.
    own: Seat,
    other: Seat,
    played: Line<'a>,
    best: Line<'a>,
}

/// A way in which a move loses mobility.
struct MobilityLoss {
    /// By how many moves or discs it is worse than the best move.
    gap: i32,
    explanation: Explanation<Square>,
}

impl Comparison<'_> {
    fn wipeout(&self) -> Option<Explanation<Square>> {
        let is_wiped_out = |line: &Line<'_>| line.after(HORIZON).discs(self.own).is_empty();
        if !is_wiped_out(&self.played) || is_wiped_out(&self.best) {
            return None;
        }
        Some(Explanation::new(Reason::Wipeout, [], self.played.first(HORIZON)))
    }

    /// The corners that the other side gets within so many plies, and only after this move.
    /// There are none if the player gets as many corners in return.
    fn lost_corners(&self, plies: usize) -> Bitboard {
        if !self.costs_a_corner(plies.max(HORIZON)) {
            return Bitboard::default();
        }

        let lost_either_way = self.best.corners(self.other, plies.max(EITHER_WAY_HORIZON));
        self.played.corners(self.other, plies) & !lost_either_way
    }

    /// Whether the balance of corners after so many plies is worse than in the best line.
    fn costs_a_corner(&self, plies: usize) -> bool {
        let balance = |line: &Line<'_>| {
            line.corners(self.own, plies).len() - line.corners(self.other, plies).len()
        };
        balance(&self.played) < balance(&self.best)
    }

    /// The other side soon wedges, and then takes a corner of that edge.
    fn allows_wedge(&self) -> Option<Explanation<Square>> {
        let lost_corners = self.lost_corners(HORIZON);

        for (index, step) in self.played.steps.iter().take(NEAR_HORIZON).enumerate() {
            if step.seat == self.other
                && let Some(wedge) = step.wedge()
                && let Some(plies) = self.played.plies_to(lost_corners & wedge.edge)
                && plies > index
            {
                let mut marked = vec![step.square];
                marked.extend(wedge.neighbours.squares());
                marked.push(self.played.move_at(plies));

                let line = self.played.first(plies);
                return Some(Explanation::new(Reason::AllowsWedge, marked, line));
            }
        }
        None
    }

    /// A corner is given away or missed within so many plies. If both, it names the sooner.
    fn loses_corner(&self, plies: usize) -> Option<Explanation<Square>> {
        let given = explain_corner(Reason::GivesCorner, &self.played, self.lost_corners(plies));
        let missed = self.misses_corner(plies);

        [given, missed].into_iter().flatten().min_by_key(|explanation| explanation.line.len())
    }

    fn misses_corner(&self, plies: usize) -> Option<Explanation<Square>> {
        if !self.costs_a_corner(HORIZON) {
            return None;
        }

        let won_either_way = self.played.corners(self.own, EITHER_WAY_HORIZON);
        let missed = self.best.corners(self.own, plies) & !won_either_way;
        explain_corner(Reason::MissesCorner, &self.best, missed)
    }

    /// A corner that is lost much later counts only if the move is beside it.
    fn dooms_corner(&self) -> Option<Explanation<Square>> {
        let beside = Bitboard::from(self.played.moves[0]).spread();
        explain_corner(Reason::GivesCorner, &self.played, self.lost_corners(FAR_HORIZON) & beside)
    }

    /// It marks the other side's moves before and after the pass.
    fn must_pass(&self) -> Option<Explanation<Square>> {
        let plies = self.played.plies_to_pass(self.own, PASS_HORIZON)?;
        if self.best.plies_to_pass(self.own, HORIZON).is_some() {
            return None;
        }

        let line = self.played.first(plies + 1);
        let marked = line[plies - 1..].iter().copied();
        Some(Explanation::new(Reason::MustPass, marked, line))
    }

    /// The other side gets the last move of a small region, and more regions' last moves in all.
    fn gives_last_move(&self) -> Option<Explanation<Square>> {
        if self.board.empty().len() > COUNTED_EMPTIES {
            return None;
        }

        let regions = regions_by_size(&self.board);
        let last_moves = |line: &Line<'_>| {
            regions.iter().filter(|&&region| line.last_in(region) == Some(self.own)).count()
        };
        if last_moves(&self.played) >= last_moves(&self.best) {
            return None;
        }

        let lost_region = regions.into_iter().find(|&region| {
            region.len() <= SMALL_REGION
                && self.played.last_in(region) == Some(self.other)
                && self.best.last_in(region) == Some(self.own)
        })?;
        let plies = self.played.plies_to_fill(lost_region)?;
        let last_move = self.played.move_at(plies);

        let mut marked = vec![last_move];
        marked.extend((lost_region ^ last_move.into()).squares());
        Some(Explanation::new(Reason::GivesLastMove, marked, self.played.first(plies)))
    }

    /// The other side soon gains stable discs, and is still better off for them at the horizon.
    fn gives_stable(&self) -> Option<Explanation<Square>> {
        let theirs = |board: Board| stable(&board, self.other);
        let their_lead = |board: Board| theirs(board).len() - stable(&board, self.own).len();
        let gap = |plies| their_lead(self.played.after(plies)) - their_lead(self.best.after(plies));
        if gap(HORIZON) <= 0 {
            return None;
        }

        for plies in [2, 4, 6] {
            let stable_either_way = theirs(self.board) | theirs(self.best.after(plies));
            let gained = theirs(self.played.after(plies)) & !stable_either_way;

            if gained.len() >= MIN_STABLE_GAIN && gap(plies) >= MIN_STABLE_GAIN {
                let line = self.played.first(plies);
                let explanation = Explanation::new(Reason::GivesStable, gained.squares(), line);
                return Some(explanation.counting([gained.len(), 0]));
            }
        }
        None
    }

    /// Compares moves and frontier discs after so many `turns` of the player's. It names the widest
    /// gap, which must be `min_gap` or more. The line that is shown ends where they are counted.
    fn loses_mobility(&self, turns: usize, min_gap: i32) -> Option<Explanation<Square>> {
        let after_reply = 2 * turns;
        let after_own_move = after_reply - 1;

        let is_comparable = self.alternates(&self.played, turns)
            && self.alternates(&self.best, turns)
            && self.played.after(after_reply).turn().is_some();
        if !is_comparable {
            return None;
        }

        // It must be a loss over the next moves as a whole.
        let loss_lasts = self.mobility_lead(&self.played) < self.mobility_lead(&self.best);
        let frontier_lasts = self.frontier_total(&self.played) > self.frontier_total(&self.best);

        let mut losses = Vec::new();
        if loss_lasts {
            if let Some(loss) = self.few_moves(after_reply) {
                losses.push(loss);
            }
            losses.push(self.gives_moves(after_own_move));
        }
        if frontier_lasts || (loss_lasts && turns == 1) {
            losses.push(self.opens_wall(after_own_move));
        }

        let widest = losses.into_iter().max_by_key(|loss| loss.gap)?;
        if widest.gap >= min_gap { Some(widest.explanation) } else { None }
    }

    /// Whether a line has so many turns for each side, with no pass among them.
    fn alternates(&self, line: &Line<'_>, turns: usize) -> bool {
        let seats = line.steps.iter().take(2 * turns).map(|step| step.seat);
        seats.eq([self.own, self.other].repeat(turns))
    }

    /// The player's moves less the other side's, summed over the next plies.
    fn mobility_lead(&self, line: &Line<'_>) -> i32 {
        let lead = |board| mobility(&board, self.own).len() - mobility(&board, self.other).len();
        LASTING_PLIES.map(|plies| lead(line.after(plies))).sum()
    }

    /// The player's frontier discs, summed over the next plies.
    fn frontier_total(&self, line: &Line<'_>) -> i32 {
        LASTING_PLIES.map(|plies| frontier(&line.after(plies), self.own).len()).sum()
    }

    /// Compares the player's moves. `None` if plenty are left.
    fn few_moves(&self, plies: usize) -> Option<MobilityLoss> {
        let moves = mobility(&self.played.after(plies), self.own);
        let instead = mobility(&self.best.after(plies), self.own);
        let gap = instead.len() - moves.len();

        let are_few =
            moves.len() <= FEW_MOVES || (moves.len() <= FAIRLY_FEW_MOVES && gap >= LARGE_GAP);
        if !are_few {
            return None;
        }

        let explanation = self.explain(Reason::FewMoves, moves, plies);
        Some(MobilityLoss { gap, explanation: explanation.counting([moves.len(), instead.len()]) })
    }

    /// Compares the other side's moves.
    fn gives_moves(&self, plies: usize) -> MobilityLoss {
        let moves = mobility(&self.played.after(plies), self.other);
        let instead = mobility(&self.best.after(plies), self.other);

        let explanation = self.explain(Reason::GivesMoves, moves & !instead, plies);
        MobilityLoss {
            gap: moves.len() - instead.len(),
            explanation: explanation.counting([moves.len(), instead.len()]),
        }
    }

    /// Compares the player's frontier discs.
    fn opens_wall(&self, plies: usize) -> MobilityLoss {
        let exposed = frontier(&self.played.after(plies), self.own);
        let instead = frontier(&self.best.after(plies), self.own);
        let newly_exposed = exposed & !self.board.discs(self.own);

        let explanation = self.explain(Reason::OpensWall, newly_exposed, plies);
        MobilityLoss {
            gap: exposed.len() - instead.len(),
            explanation: explanation.counting([exposed.len(), instead.len()]),
        }
    }

    /// The other side replies on the best move's square, which is often good for either side.
    fn gives_square(&self) -> Option<Explanation<Square>> {
        let best_move = self.best.moves[0];
        let reply = self.played.steps.get(1)?;
        if reply.seat != self.other || reply.square != best_move {
            return None;
        }
        Some(self.explain(Reason::GivesSquare, best_move.into(), NEAR_HORIZON))
    }

    /// An explanation that shows so many plies of the line that was played.
    fn explain(&self, reason: Reason, marked: Bitboard, plies: usize) -> Explanation<Square> {
        Explanation::new(reason, marked.squares(), self.played.first(plies))
    }
}

/// Shows a line as far as the first of `corners` that is taken in it, and marks that corner.
fn explain_corner(
    reason: Reason,
    line: &Line<'_>,
    corners: Bitboard,
) -> Option<Explanation<Square>> {
    let plies = line.plies_to(corners)?;
    Some(Explanation::new(reason, [line.move_at(plies)], line.first(plies)))
}

/// The regions of empty squares, the smallest first.
fn regions_by_size(board: &Board) -> Vec<Bitboard> {
    let mut regions: Vec<_> = board.empty().squares().map(|square| region(board, square)).collect();
    regions.sort_by_key(|region| (region.len(), region.0));
    regions.dedup();
    regions
}
