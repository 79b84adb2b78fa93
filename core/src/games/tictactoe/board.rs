//! The classic 3 × 3 board.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::duel::{BySeat, Position, Seat};

/// The rows, columns and diagonals, as indices of cells.
pub const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A cell, written 1 to 9 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display, Serialize, Deserialize)]
#[display("{}", _0 + 1)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index, counted from 0 in reading order. `None` above 8.
    pub fn new(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    /// The cells of each row, column and diagonal.
    pub(crate) fn lines() -> impl Iterator<Item = [Self; 3]> {
        LINES.iter().map(|line| line.map(Self))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The cell's place in reading order, from 0 to 8.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell's bit in a set of cells.
    pub(crate) fn bit(self) -> u16 {
        1 << self.0
    }
}

impl FromStr for Cell {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.parse() {
            Ok(number @ 1..=9) => Ok(Self(number - 1)),
            _ => Err(()),
        }
    }
}

/// Why a move is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    /// The cell already has a mark.
    #[error("the cell is taken")]
    Taken,
    /// A side has won, or the board is full.
    #[error("the game is over")]
    GameOver,
}

/// A position. Whose turn it is follows from the number of marks.
///
/// ```
/// use roundel_core::games::duel::{Position, Seat};
/// use roundel_core::games::tictactoe::{Board, Cell, IllegalMove};
///
/// let centre: Cell = "5".parse().unwrap();
/// let board = Board::default().play(centre).unwrap();
///
/// assert_eq!(board.at(centre), Some(Seat::First));
/// assert_eq!(board.play(centre), Err(IllegalMove::Taken));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// Each seat's cells, a bit for each.
    marks: BySeat<u16>,
}

impl Board {
    /// Whose mark is in a cell.
    pub fn at(&self, cell: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.marks[seat] & cell.bit() != 0)
    }

    /// Each legal move with the position that it leads to.
    pub(super) fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    /// The completed lines. A last move can make two.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        Cell::lines().filter(|[a, b, c]| {
            let line = a.bit() | b.bit() | c.bit();
            self.marks.0.iter().any(|marks| marks & line == line)
        })
    }

    /// How many cells have a mark.
    pub(super) fn filled(&self) -> u32 {
        (self.marks[Seat::First] | self.marks[Seat::Second]).count_ones()
    }
}

impl Position for Board {
    type Move = Cell;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        if self.filled() == 9 || self.winner().is_some() {
            None
        } else if self.filled().is_multiple_of(2) {
            Some(Seat::First)
        } else {
            Some(Seat::Second)
        }
    }

    fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.at(cell).is_some() {
            return Err(IllegalMove::Taken);
        }

        let mut next = *self;
        next.marks[seat] |= cell.bit();
        Ok(next)
    }

    fn winner(&self) -> Option<Seat> {
        let [cell, ..] = self.winning_lines().next()?;
        self.at(cell)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// What a walk through the game tree has found.
    #[derive(Default)]
    struct Census {
        positions: HashSet<Board>,
        wins: BySeat<u32>,
        draws: u32,
    }

    fn walk(board: Board, census: &mut Census) {
        census.positions.insert(board);
        if board.turn().is_none() {
            match board.winner() {
                Some(winner) => census.wins[winner] += 1,
                None => census.draws += 1,
            }
        }
        for (_, next) in board.successors() {
            walk(next, census);
        }
    }

    fn after(cells: &str) -> Board {
        let cells = cells.split(' ').map(|cell| cell.parse().unwrap());
        cells.fold(Board::default(), |board, cell| board.play(cell).unwrap())
    }

    #[test]
    fn the_game_tree_has_its_known_size() {
        let mut census = Census::default();
        walk(Board::default(), &mut census);

        assert_eq!(census.positions.len(), 5_478);
        assert_eq!(census.wins, BySeat([131_184, 77_904]));
        assert_eq!(census.draws, 46_080);
        assert_eq!(census.wins[Seat::First] + census.wins[Seat::Second] + census.draws, 255_168);
    }

    #[test]
    fn a_win_on_the_ninth_move_is_a_win_with_both_its_lines() {
        let board = after("1 2 3 4 7 6 9 8 5");
        assert_eq!(board.winner(), Some(Seat::First));
        assert_eq!(board.winning_lines().count(), 2);
    }

    #[test]
    fn a_refusal_says_why() {
        assert_eq!(after("1").play(Cell(0)), Err(IllegalMove::Taken));
        assert_eq!(after("1 4 2 5 3").play(Cell(8)), Err(IllegalMove::GameOver));
    }
}
