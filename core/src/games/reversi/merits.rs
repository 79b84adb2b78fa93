//! What is good about a move, as far as the board and the engine's line after it show.

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{Line, Step, frontier, is_ending, mobility, region, stable};
use super::square::Square;
use crate::games::duel::{Explanation, Position, Reason, Seat};

/// The plies that are shown for a merit that the move has at once.
const SHOWN_PLIES: usize = 4;
/// A move wins a corner if its player takes one within so many plies.
const CORNER_HORIZON: usize = 5;
/// A wedge must win a corner of its edge within so many plies.
const WEDGE_HORIZON: usize = 7;
/// Fewer new stable discs than this aren't worth a mention.
const MIN_STABLE_GAIN: i32 = 3;
/// The last move of a region counts only if the region has at most so many squares.
const SMALL_REGION: i32 = 5;

/// The plainest merit of a line's first move. It is the turn of `board`'s side.
pub fn find(board: Board, moves: &[Square]) -> Option<Explanation<Square>> {
    let played = Played::new(board, moves)?;

    let plain_merit = played
        .takes_corner()
        .or_else(|| played.wedges())
        .or_else(|| played.wins_corner())
        .or_else(|| played.forces_pass())
        .or_else(|| played.guards_corners())
        .or_else(|| played.gains_stable())
        .or_else(|| played.takes_last_move())
        .or_else(|| played.counts_out())
        .or_else(|| played.limits_moves())
        .or_else(|| played.quiet())
        .or_else(|| played.keeps_inside())
        .or_else(|| played.takes_square());
    Some(plain_merit.unwrap_or_else(|| played.keeps_moves()))
}

/// A move and the line that it begins. It has a method to look for each merit.
struct Played<'a> {
    step: Step,
    line: Line<'a>,
    own: Seat,
    other: Seat,
    /// The boards after each of the moves that could have been played instead.
    alternatives: Vec<Board>,
}

impl<'a> Played<'a> {
    fn new(board: Board, moves: &'a [Square]) -> Option<Self> {
        let line = Line::new(board, moves)?;
        let step = line.steps[0];
        let other_moves = board.moves() ^ step.square.into();
        let alternatives = other_moves.squares().map(|square| board.after(square)).collect();

        Some(Self { step, line, own: board.side(), other: board.side().other(), alternatives })
    }

    fn explain(&self, reason: Reason, marked: Bitboard, plies: usize) -> Explanation<Square> {
        Explanation::new(reason, marked.squares(), self.line.first(plies))
    }

    /// A merit that counts these squares, right after the move.
    fn count(&self, reason: Reason, counted: Bitboard) -> Explanation<Square> {
        self.explain(reason, Bitboard::default(), 1).counting_squares(counted.squares(), [])
    }

    fn takes_corner(&self) -> Option<Explanation<Square>> {
        if !self.step.is_corner() {
            return None;
        }
        Some(self.explain(Reason::TakesCorner, self.step.square.into(), SHOWN_PLIES))
    }

    fn wedges(&self) -> Option<Explanation<Square>> {
        let corners = self.line.corners(self.own, WEDGE_HORIZON) & self.step.wedge()?;
        let plies = self.line.plies_to(corners)?;
        Some(self.explain(Reason::Wedges, self.line.move_at(plies).into(), plies))
    }

    /// The corner must not be on offer already, and the other side must not take one first.
    fn wins_corner(&self) -> Option<Explanation<Square>> {
        let plies = self.line.plies_to(self.line.corners(self.own, CORNER_HORIZON))?;
        let corner = self.line.move_at(plies);

        let was_on_offer = self.step.before.moves().contains(corner);
        let loses_one_first = !self.line.corners(self.other, plies).is_empty();
        if was_on_offer || loses_one_first {
            return None;
        }
        Some(self.explain(Reason::WinsCorner, corner.into(), plies))
    }

    /// The line shows the move, and the one that follows the pass.
    fn forces_pass(&self) -> Option<Explanation<Square>> {
        if !self.step.forces_pass() {
            return None;
        }
        Some(self.explain(Reason::ForcesPass, Bitboard::default(), 2))
    }

    /// Every other move would offer a corner, and this one offers none.
    fn guards_corners(&self) -> Option<Explanation<Square>> {
        let offered_corners = |board: &Board| mobility(board, self.other) & Bitboard::CORNERS;
        if self.alternatives.is_empty() || !offered_corners(&self.step.after).is_empty() {
            return None;
        }

        let mut guarded = Bitboard::default();
        for alternative in &self.alternatives {
            let offered = offered_corners(alternative);
            if offered.is_empty() {
                return None;
            }
            guarded = guarded | offered;
        }
        Some(self.explain(Reason::GuardsCorners, guarded, SHOWN_PLIES))
    }

    fn gains_stable(&self) -> Option<Explanation<Square>> {
        let gained = stable(&self.step.after, self.own) & !stable(&self.step.before, self.own);
        if gained.len() < MIN_STABLE_GAIN {
            return None;
        }
        Some(self.count(Reason::GainsStable, gained))
    }

    /// The player gets the last move of a small region, which isn't the only one left.
    fn takes_last_move(&self) -> Option<Explanation<Square>> {
        let region = region(&self.step.before, self.step.square);
        let counts = region.len() <= SMALL_REGION && region != self.step.before.empty();
        if !counts || self.line.last_in(region) != Some(self.own) {
            return None;
        }

        let plies = self.line.plies_to_fill(region)?;
        Some(self.explain(Reason::TakesLastMove, region, plies))
    }

    /// It leaves fewer replies than any other move.
    fn limits_moves(&self) -> Option<Explanation<Square>> {
        let replies = mobility(&self.step.after, self.other);
        let count_replies = |board: &Board| mobility(board, self.other).len();
        let fewest_otherwise = self.alternatives.iter().map(count_replies).min()?;
        if replies.len() >= fewest_otherwise {
            return None;
        }
        Some(self.count(Reason::LimitsMoves, replies))
    }

    /// A quiet move flips no disc that touches an empty square.
    fn quiet(&self) -> Option<Explanation<Square>> {
        if !self.step.exposed().is_empty() {
            return None;
        }
        Some(self.count(Reason::Quiet, self.step.flips()))
    }

    /// In an ending, it counts the player's discs once the line has ended the game.
    fn counts_out(&self) -> Option<Explanation<Square>> {
        let plies = self.line.moves.len();
        let end = self.line.after(plies);
        if !is_ending(&self.step.before) || end.turn().is_some() {
            return None;
        }

        let merit = self.explain(Reason::CountsOut, Bitboard::default(), plies);
        Some(merit.counting([end.discs(self.own).len(), end.discs(self.other).len()]))
    }

    /// No other move leaves the player fewer frontier discs, and some leave more.
    fn keeps_inside(&self) -> Option<Explanation<Square>> {
        let exposed = frontier(&self.step.after, self.own);
        let otherwise = self.alternatives.iter().map(|board| frontier(board, self.own).len());
        if otherwise.clone().min()? < exposed.len() || otherwise.max()? == exposed.len() {
            return None;
        }
        Some(self.count(Reason::KeepsInside, exposed))
    }

    /// The other side could have played on the same square.
    fn takes_square(&self) -> Option<Explanation<Square>> {
        if !mobility(&self.step.before, self.other).contains(self.step.square) {
            return None;
        }
        Some(self.explain(Reason::TakesSquare, self.step.square.into(), SHOWN_PLIES))
    }

    /// Counts each side's moves right after this one.
    fn keeps_moves(&self) -> Explanation<Square> {
        let own_moves = mobility(&self.step.after, self.own);
        let other_moves = mobility(&self.step.after, self.other);
        self.count(Reason::KeepsMoves, own_moves).counting([own_moves.len(), other_moves.len()])
    }
}
