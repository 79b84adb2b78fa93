//! What players look at on the board, and along a line of play.

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine;
use super::square::Square;
use crate::games::duel::{Position, Seat};

const EDGES: [Bitboard; 4] = [
    Bitboard(0xFF),
    Bitboard(0xFF << 56),
    Bitboard(0x0101_0101_0101_0101),
    Bitboard(0x8080_8080_8080_8080),
];

/// The moves that `seat` would have if it were to play.
pub fn mobility(board: &Board, seat: Seat) -> Bitboard {
    board.discs(seat).moves(board.discs(seat.other()))
}

/// The discs of `seat` that touch an empty square.
pub fn frontier(board: &Board, seat: Seat) -> Bitboard {
    board.discs(seat) & board.empty().spread()
}

/// Discs of `seat` that can never be turned.
pub fn stable(board: &Board, seat: Seat) -> Bitboard {
    engine::stable(board.discs(seat), board.empty())
}

/// The empty squares that are connected to an empty `square`.
pub fn region(board: &Board, square: Square) -> Bitboard {
    let grow =
        |&region: &Bitboard| Some(region.spread() & board.empty()).filter(|&next| next != region);
    std::iter::successors(Some(square.into()), grow).last().unwrap_or_default()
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
    pub fn is_corner(&self) -> bool {
        Bitboard::CORNERS.contains(self.square)
    }

    pub fn flips(&self) -> Bitboard {
        self.before.discs(self.seat.other()) & self.after.discs(self.seat)
    }

    /// The edge on which it stands between two of the other side's discs, and those discs.
    pub fn wedge(&self) -> Option<(Bitboard, Bitboard)> {
        let edge =
            EDGES.into_iter().find(|edge| edge.contains(self.square) && !self.is_corner())?;
        let beside =
            Bitboard::from(self.square).spread() & edge & self.after.discs(self.seat.other());
        (beside.len() == 2).then_some((edge, beside))
    }
}

/// A line, played out.
pub struct Line<'a> {
    pub moves: &'a [Square],
    pub steps: Vec<Step>,
}

impl<'a> Line<'a> {
    /// `None` unless it has a move, and all are legal.
    pub fn new(mut board: Board, moves: &'a [Square]) -> Option<Self> {
        let step = |&square: &Square| {
            let step = Step {
                seat: board.turn()?,
                square,
                before: board,
                after: board.play(square).ok()?,
            };
            board = step.after;
            Some(step)
        };
        let steps = moves.iter().map(step).collect::<Option<Vec<_>>>()?;
        (!steps.is_empty()).then_some(Self { moves, steps })
    }

    /// The board after so many moves, or as far as the line goes.
    pub fn after(&self, plies: usize) -> Board {
        self.steps[plies.clamp(1, self.steps.len()) - 1].after
    }

    /// Its first moves, or as many as it has.
    pub fn first(&self, plies: usize) -> &'a [Square] {
        &self.moves[..plies.min(self.moves.len())]
    }

    /// The corners that `seat` takes within so many moves.
    pub fn corners(&self, seat: Seat, plies: usize) -> Bitboard {
        self.after(plies).discs(seat) & Bitboard::CORNERS & self.steps[0].before.empty()
    }

    /// How many moves it takes to fill any of `squares`.
    pub fn reach(&self, squares: Bitboard) -> Option<usize> {
        self.moves.iter().position(|&square| squares.contains(square)).map(|index| index + 1)
    }

    /// Who plays last in a region, and after how many moves. `None` unless the line fills it.
    pub fn last_in(&self, region: Bitboard) -> Option<(Seat, usize)> {
        let index = self.steps.iter().position(|step| (step.after.empty() & region).is_empty())?;
        Some((self.steps[index].seat, index + 1))
    }

    /// After how many moves `seat` first has to pass, within so many.
    pub fn pass_of(&self, seat: Seat, plies: usize) -> Option<usize> {
        let passes = |step: &Step| step.seat != seat && step.after.turn() == Some(step.seat);
        self.steps.iter().take(plies).position(passes).map(|index| index + 1)
    }
}
