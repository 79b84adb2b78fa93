//! Ultimate tic-tac-toe: nine small boards, where each move says on which the next is played.

use std::fmt;
use std::str::FromStr;

use crate::games::duel::{BySeat, Position, Seat};
use crate::games::random::Random;
use crate::games::tictactoe::{Cell, LINES};

const ALL: u16 = 0x1FF;

/// Whether each set of cells holds a line.
static HAS_LINE: [bool; 512] = {
    let (mut table, mut index) = ([false; 512], 0);
    while index < 512 * LINES.len() {
        let (cells, [a, b, c]) = (index % 512, LINES[index / 512]);
        table[cells] |= cells >> a & cells >> b & cells >> c & 1 == 1;
        index += 1;
    }
    table
};

fn has_line(cells: u16) -> bool {
    HAS_LINE[usize::from(cells & ALL)]
}

fn cells_of(mut set: u16) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = Cell::new(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// A cell of a small board, written from a1 at the top left to i9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub board: Cell,
    pub cell: Cell,
}

impl Square {
    /// From its place in reading order over the whole grid.
    pub fn new(index: usize) -> Option<Self> {
        let (column, row) = (index % 9, index / 9);
        Some(Self {
            board: Cell::new(row / 3 * 3 + column / 3)?,
            cell: Cell::new(row % 3 * 3 + column % 3)?,
        })
    }

    pub fn index(self) -> usize {
        let (board, cell) = (self.board.index(), self.cell.index());
        9 * (board / 3 * 3 + cell / 3) + board % 3 * 3 + cell % 3
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + (self.index() % 9) as u8), self.index() / 9 + 1)
    }
}

impl FromStr for Square {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let &[letter @ b'a'..=b'i', digit @ b'1'..=b'9'] = text.as_bytes() else { return Err(()) };
        Self::new(usize::from(9 * (digit - b'1') + letter - b'a')).ok_or(())
    }
}

/// Why a move is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is taken")]
    Taken,
    #[error("the move must be on another board")]
    OtherBoard,
    #[error("the game is over")]
    GameOver,
}

/// A position. Each set of cells or of small boards has a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    marks: BySeat<[u16; 9]>,
    won: BySeat<u16>,
    /// Won or full.
    closed: u16,
    /// Where the next move may be; none once the game is over.
    open: u16,
    side: Seat,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            marks: BySeat::default(),
            won: BySeat([0; 2]),
            closed: 0,
            open: ALL,
            side: Seat::First,
        }
    }
}

impl Board {
    pub fn at(&self, Square { board, cell }: Square) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.marks[seat][board.index()] & cell.bit() != 0)
    }

    pub fn owner(&self, board: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.won[seat] & board.bit() != 0)
    }

    /// The small boards on which the next move may be.
    pub fn open_boards(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_of(self.open)
    }

    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.open_boards()
            .flat_map(|board| cells_of(self.free(board)).map(move |cell| Square { board, cell }))
    }

    /// The lines of small boards that have won the game.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        let is_won = |&[a, b, c]: &[Cell; 3]| {
            self.owner(a).is_some() && [b, c].map(|board| self.owner(board)) == [self.owner(a); 2]
        };
        LINES.iter().map(|line| line.map(Cell::wrapping)).filter(is_won)
    }

    /// A move at random, but on a random one of the open boards first, which is quicker.
    pub(super) fn any_move(&self, random: &mut Random) -> Option<Square> {
        let mut any = |set: u16| cells_of(set).nth(random.below(set.count_ones() as usize));
        let board = any(self.open)?;
        Some(Square { board, cell: any(self.free(board))? })
    }

    /// Plays one of [`Self::moves`], unchecked.
    pub(super) fn mark(&mut self, Square { board, cell }: Square) {
        let side = self.side;
        self.marks[side][board.index()] |= cell.bit();
        if has_line(self.marks[side][board.index()]) {
            self.won[side] |= board.bit();
        }
        if self.won[side] & board.bit() != 0 || self.free(board) == 0 {
            self.closed |= board.bit();
        }
        let sent_to = if self.closed & cell.bit() == 0 { cell.bit() } else { ALL & !self.closed };
        self.open = if has_line(self.won[side]) { 0 } else { sent_to };
        self.side = self.side.other();
    }

    fn free(&self, board: Cell) -> u16 {
        ALL & !(self.marks[Seat::First][board.index()] | self.marks[Seat::Second][board.index()])
    }
}

impl Position for Board {
    type Move = Square;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        (self.open != 0).then_some(self.side)
    }

    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        if self.open & square.board.bit() == 0 {
            return Err(IllegalMove::OtherBoard);
        } else if self.at(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        let mut next = *self;
        next.mark(square);
        Ok(next)
    }

    fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| has_line(self.won[seat]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn perft(board: Board, depth: u32) -> usize {
        match depth {
            1 => board.moves().count(),
            _ => board.moves().map(|square| perft(board.play(square).unwrap(), depth - 1)).sum(),
        }
    }

    fn after(moves: &str) -> Board {
        let squares = moves.split(' ').map(|square| square.parse().unwrap());
        squares.fold(Board::default(), |board, square| board.play(square).unwrap())
    }

    #[test]
    fn move_counts_match_the_known_ones() {
        let counts = [1, 2, 3, 4, 5, 6].map(|depth| perft(Board::default(), depth));
        assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
    }

    #[test]
    fn a_cell_sends_the_opponent_to_its_board() {
        let board = after("f4");
        assert_eq!(Vec::from_iter(board.open_boards()), [Cell::wrapping(2)]);
        assert_eq!(board.play("a1".parse().unwrap()), Err(IllegalMove::OtherBoard));
        assert_eq!(after("e5").play("e5".parse().unwrap()), Err(IllegalMove::Taken));
    }

    #[test]
    fn whoever_is_sent_to_a_won_board_may_play_on_any_open_one() {
        let board = after("d4 b2 e4 e2 f4 h2");
        assert_eq!(board.owner(Cell::wrapping(4)), Some(Seat::First));
        assert_eq!(board.open_boards().count(), 8);
        assert_eq!(board.play("e5".parse().unwrap()), Err(IllegalMove::OtherBoard));
    }

    #[test]
    fn every_square_is_read_as_it_is_written() {
        for index in 0..81 {
            let square = Square::new(index).unwrap();
            assert_eq!((square.index(), square.to_string().parse()), (index, Ok(square)));
        }
        assert_eq!(Square::new(81), None);
    }
}
