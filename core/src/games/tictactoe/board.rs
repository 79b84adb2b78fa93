//! The classic 3 × 3 board.

use std::str::FromStr;

use crate::games::duel::{BySeat, Position, Seat};

pub const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A cell, written 1 to 9 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", _0 + 1)]
pub struct Cell(u8);

impl Cell {
    pub fn new(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    /// From a place that is known to be below 9.
    pub fn wrapping(index: u8) -> Self {
        Self(index % 9)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn bit(self) -> u16 {
        1 << self.0
    }
}

impl FromStr for Cell {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse::<usize>().ok().and_then(|number| Self::new(number.checked_sub(1)?)).ok_or(())
    }
}

/// Why a move is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

/// A position. Whose turn it is follows from the number of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each seat's cells, a bit for each.
    marks: BySeat<u16>,
}

impl Board {
    pub fn at(&self, cell: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&s| self.marks[s] & cell.bit() != 0)
    }

    /// Each legal move with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    /// The completed lines. A last move can make two.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        LINES.iter().map(|line| line.map(Cell)).filter(|[a, b, c]| {
            let line = a.bit() | b.bit() | c.bit();
            self.marks.0.iter().any(|marks| marks & line == line)
        })
    }

    pub fn filled(&self) -> u32 {
        (self.marks[Seat::First] | self.marks[Seat::Second]).count_ones()
    }
}

impl Position for Board {
    type Move = Cell;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        let seat = if self.filled().is_multiple_of(2) { Seat::First } else { Seat::Second };
        (self.filled() < 9 && self.winner().is_none()).then_some(seat)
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
        self.at(self.winning_lines().next()?[0])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn walk(board: Board, seen: &mut HashSet<Board>, endings: &mut [u32; 3]) {
        seen.insert(board);
        if board.turn().is_none() {
            endings[board.winner().map_or(2, |seat| seat as usize)] += 1;
        }
        board.successors().for_each(|(_, next)| walk(next, seen, endings));
    }

    fn after(cells: &str) -> Board {
        let cells = cells.split(' ').map(|cell| cell.parse().unwrap());
        cells.fold(Board::default(), |board, cell| board.play(cell).unwrap())
    }

    #[test]
    fn the_game_tree_has_its_known_size() {
        let (mut seen, mut endings) = (HashSet::new(), [0; 3]);
        walk(Board::default(), &mut seen, &mut endings);
        assert_eq!(seen.len(), 5_478);
        assert_eq!(endings, [131_184, 77_904, 46_080]);
        assert_eq!(endings.iter().sum::<u32>(), 255_168);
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
