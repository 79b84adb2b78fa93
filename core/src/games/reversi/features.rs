//! What players look at on the board, and along a line of play.
//!
//! A ply is one move by either side. Passes aren't counted.

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine;
use super::square::Square;
use crate::games::duel::{Position, Seat};

/// With so many empty squares or fewer, a player can count the game out.
pub const ENDING_EMPTIES: i32 = 14;

/// Whether so few squares are empty that only the final count matters.
pub fn is_ending(board: &Board) -> bool {
    board.empty().len() <= ENDING_EMPTIES
}

/// The moves that `seat` would have if it were to play.
pub fn mobility(board: &Board, seat: Seat) -> Bitboard {
    board.discs(seat).moves(board.discs(seat.other()))
}

/// The discs of `seat` that touch an empty square.
pub fn frontier(board: &Board, seat: Seat) -> Bitboard {
    board.discs(seat) & board.empty().spread()
}

/// Discs of `seat` that can never be flipped.
pub fn stable(board: &Board, seat: Seat) -> Bitboard {
    engine::stable(board.discs(seat), board.empty())
}

/// The empty squares that are connected to an empty `square`.
pub fn region(board: &Board, square: Square) -> Bitboard {
    let mut region = Bitboard::from(square);
    loop {
        let grown = region.spread() & board.empty();
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// The discs of `seat` that stand five in a row on an edge whose other squares, both corners among
/// them, are empty.
pub fn unbalanced_edges(board: &Board, seat: Seat) -> Bitboard {
    let mut found = Bitboard::default();

    for edge in Bitboard::EDGES {
        let discs = board.discs(seat) & edge;
        let gaps = board.empty() & edge;
        let ends = Bitboard::CORNERS.spread() & edge;

        let are_corners_empty = (gaps & Bitboard::CORNERS).len() == 2;
        if are_corners_empty && discs.len() == 5 && (gaps & ends).len() == 3 {
            found = found | discs;
        }
    }
    found
}

/// One move of a line.
#[derive(Clone, Copy)]
pub struct Step {
    pub seat: Seat,
    pub square: Square,
    pub before: Board,
    pub after: Board,
}

impl Step {
    /// Plays a move, after a pass if one is forced. `None` if it is illegal.
    pub fn new(board: Board, square: Square) -> Option<Self> {
        let before = board.after_forced_pass();
        Some(Self { seat: before.turn()?, square, before, after: before.play(square).ok()? })
    }

    /// Each legal move of a board.
    pub fn all(board: Board) -> impl Iterator<Item = Self> {
        board.legal().squares().filter_map(move |square| Self::new(board, square))
    }

    /// Each move with which the other side can answer this one.
    pub fn replies(&self) -> impl Iterator<Item = Self> {
        Self::all(self.after).filter(|reply| reply.seat != self.seat)
    }

    pub fn is_corner(&self) -> bool {
        Bitboard::CORNERS.contains(self.square)
    }

    /// The edge that this move is on. A corner is on two, and this is one of them.
    pub fn edge(&self) -> Option<Bitboard> {
        Bitboard::EDGES.into_iter().find(|edge| edge.contains(self.square))
    }

    pub fn is_on_edge(&self) -> bool {
        self.edge().is_some()
    }

    /// The empty corner that this move touches, if there is one.
    pub fn corner_beside(&self) -> Bitboard {
        Bitboard::from(self.square).spread() & Bitboard::CORNERS & self.after.empty()
    }

    pub fn flips(&self) -> Bitboard {
        self.before.discs(self.seat.other()) & self.after.discs(self.seat)
    }

    /// The discs that it flips which touch an empty square. A quiet move has none.
    pub fn exposed(&self) -> Bitboard {
        self.flips() & frontier(&self.after, self.seat)
    }

    /// Whether the other side has to pass after this move.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == Some(self.seat)
    }

    /// The edge on which this move wedges between two of the other side's discs, if it does.
    pub fn wedge(&self) -> Option<Bitboard> {
        if self.is_corner() {
            return None;
        }

        let edge = self.edge()?;
        let beside = Bitboard::from(self.square).spread() & edge;
        let neighbours = beside & self.after.discs(self.seat.other());
        if neighbours.len() == 2 { Some(edge) } else { None }
    }
}

/// A line of moves, with the boards that it leads through. It has at least one move.
pub struct Line<'a> {
    pub moves: &'a [Square],
    pub steps: Vec<Step>,
}

impl<'a> Line<'a> {
    /// Plays the moves from `start`. `None` if there are none, or one is illegal.
    pub fn new(start: Board, moves: &'a [Square]) -> Option<Self> {
        if moves.is_empty() {
            return None;
        }

        let mut steps = Vec::new();
        let mut board = start;
        for &square in moves {
            let step = Step::new(board, square)?;
            steps.push(step);
            board = step.after;
        }
        Some(Self { moves, steps })
    }

    /// The board after so many plies, or as far as the line goes.
    pub fn after(&self, plies: usize) -> Board {
        self.steps[plies.clamp(1, self.steps.len()) - 1].after
    }

    /// Its first moves, or as many as it has.
    pub fn first(&self, plies: usize) -> &'a [Square] {
        &self.moves[..plies.min(self.moves.len())]
    }

    /// The move with this number, counting from 1.
    pub fn move_at(&self, ply: usize) -> Square {
        self.moves[ply - 1]
    }

    /// The corners that `seat` takes within so many plies.
    pub fn corners(&self, seat: Seat, plies: usize) -> Bitboard {
        let open_corners = Bitboard::CORNERS & self.steps[0].before.empty();
        self.after(plies).discs(seat) & open_corners
    }

    /// How many plies it takes to fill any of `squares`.
    pub fn plies_to(&self, squares: Bitboard) -> Option<usize> {
        let index = self.moves.iter().position(|&square| squares.contains(square))?;
        Some(index + 1)
    }

    /// How many plies it takes to fill all of a region. `None` if the line doesn't.
    pub fn plies_to_fill(&self, region: Bitboard) -> Option<usize> {
        let index = self.steps.iter().position(|step| (step.after.empty() & region).is_empty())?;
        Some(index + 1)
    }

    /// Who plays last in a region. `None` unless the line fills it.
    pub fn last_in(&self, region: Bitboard) -> Option<Seat> {
        let plies = self.plies_to_fill(region)?;
        Some(self.steps[plies - 1].seat)
    }

    /// After how many plies `seat` first has to pass, if that is within `horizon`.
    pub fn plies_to_pass(&self, seat: Seat, horizon: usize) -> Option<usize> {
        let mut steps = self.steps.iter().take(horizon);
        let index = steps.position(|step| step.seat != seat && step.forces_pass())?;
        Some(index + 1)
    }
}
