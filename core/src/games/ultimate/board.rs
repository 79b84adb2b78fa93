//! Ultimate tic-tac-toe: nine small boards, where each move says on which the next is played.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::duel::{BySeat, Position, Seat};
use crate::games::random::Random;
use crate::games::tictactoe::{Cell, LINES};

/// The set of all nine cells, or of all nine small boards.
const ALL: u16 = 0x1FF;
/// How many sets of cells there are.
const SETS: usize = ALL as usize + 1;

/// Whether each set of cells holds a line.
static HAS_LINE: [bool; SETS] = {
    let mut table = [false; SETS];
    let mut line = 0;
    while line < LINES.len() {
        let [a, b, c] = LINES[line];
        let needed = (1 << a) | (1 << b) | (1 << c);

        let mut set = 0;
        while set < SETS {
            if set & needed == needed {
                table[set] = true;
            }
            set += 1;
        }
        line += 1;
    }
    table
};

fn has_line(set: u16) -> bool {
    HAS_LINE[usize::from(set & ALL)]
}

/// The cells of a set, in reading order.
fn cells_of(mut set: u16) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = Cell::new(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// One of a set's cells at random. `None` if it is empty.
fn random_cell(set: u16, random: &mut Random) -> Option<Cell> {
    let index = random.below(set.count_ones() as usize);
    cells_of(set).nth(index)
}

/// A cell of a small board, written from a1 at the top left to i9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    /// Which small board it is on.
    pub board: Cell,
    /// Where it is on that board.
    pub cell: Cell,
}

impl Square {
    /// The square with this index, counted in reading order over the whole grid. `None` above 80.
    pub fn new(index: usize) -> Option<Self> {
        let column = index % 9;
        let row = index / 9;
        Some(Self {
            board: Cell::new(row / 3 * 3 + column / 3)?,
            cell: Cell::new(row % 3 * 3 + column % 3)?,
        })
    }

    /// The square's place in reading order over the whole grid, from 0 to 80.
    pub fn index(self) -> usize {
        9 * self.row() + self.column()
    }

    fn column(self) -> usize {
        self.board.index() % 3 * 3 + self.cell.index() % 3
    }

    fn row(self) -> usize {
        self.board.index() / 3 * 3 + self.cell.index() / 3
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column() as u8);
        write!(f, "{letter}{}", self.row() + 1)
    }
}

impl FromStr for Square {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let &[letter @ b'a'..=b'i', digit @ b'1'..=b'9'] = text.as_bytes() else { return Err(()) };
        let column = usize::from(letter - b'a');
        let row = usize::from(digit - b'1');
        Self::new(9 * row + column).ok_or(())
    }
}

/// Why a move is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    /// The cell already has a mark.
    #[error("the cell is taken")]
    Taken,
    /// The small board isn't one of [`Board::open_boards`].
    #[error("the move must be on another board")]
    OtherBoard,
    /// A side has won, or every small board is closed.
    #[error("the game is over")]
    GameOver,
}

/// A position.
///
/// ```
/// use roundel_core::games::duel::Position;
/// use roundel_core::games::ultimate::{Board, Square};
///
/// let square: Square = "f4".parse().unwrap();
/// let board = Board::default().play(square).unwrap();
///
/// // The cell that was played says on which small board the reply must be.
/// assert!(board.open_boards().eq([square.cell]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Each side's cells on each small board. Every set here has a bit for each [`Cell`].
    marks: BySeat<[u16; 9]>,
    /// The small boards that each side has won.
    won: BySeat<u16>,
    /// The small boards that are won or full.
    closed: u16,
    /// The small boards on which the next move may be. It is empty once the game is over.
    open: u16,
    /// The side to move.
    side: Seat,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            marks: BySeat::default(),
            won: BySeat::default(),
            closed: 0,
            open: ALL,
            side: Seat::First,
        }
    }
}

impl Board {
    /// Whose mark is on a square.
    pub fn at(&self, Square { board, cell }: Square) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.marks[seat][board.index()] & cell.bit() != 0)
    }

    /// Who has won a small board.
    pub fn owner(&self, board: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.won[seat] & board.bit() != 0)
    }

    /// The small boards on which the next move may be.
    pub fn open_boards(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_of(self.open)
    }

    /// The legal moves.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.open_boards()
            .flat_map(|board| cells_of(self.free(board)).map(move |cell| Square { board, cell }))
    }

    /// The lines of small boards that have won the game.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Cell; 3]> {
        Cell::lines().filter(|line| {
            let [a, b, c] = line.map(|board| self.owner(board));
            a.is_some() && a == b && a == c
        })
    }

    /// A random free cell of a random open board. That is quicker than a uniform choice of move.
    pub(super) fn random_move(&self, random: &mut Random) -> Option<Square> {
        let board = random_cell(self.open, random)?;
        let cell = random_cell(self.free(board), random)?;
        Some(Square { board, cell })
    }

    /// Plays a move, which must be one of [`Self::moves`].
    pub(super) fn play_unchecked(&mut self, Square { board, cell }: Square) {
        let side = self.side;
        self.marks[side][board.index()] |= cell.bit();

        if has_line(self.marks[side][board.index()]) {
            self.won[side] |= board.bit();
        }
        if self.won[side] & board.bit() != 0 || self.free(board) == 0 {
            self.closed |= board.bit();
        }

        // Whoever is sent to a closed board may play on any other.
        let sent_to = if self.closed & cell.bit() == 0 { cell.bit() } else { ALL & !self.closed };
        self.open = if has_line(self.won[side]) { 0 } else { sent_to };
        self.side = side.other();
    }

    /// The set of a small board's empty cells.
    fn free(&self, board: Cell) -> u16 {
        ALL & !(self.marks[Seat::First][board.index()] | self.marks[Seat::Second][board.index()])
    }
}

impl Position for Board {
    type Move = Square;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        if self.open == 0 { None } else { Some(self.side) }
    }

    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.turn().is_none() {
            return Err(IllegalMove::GameOver);
        }
        if self.open & square.board.bit() == 0 {
            return Err(IllegalMove::OtherBoard);
        }
        if self.at(square).is_some() {
            return Err(IllegalMove::Taken);
        }

        let mut next = *self;
        next.play_unchecked(square);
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
        if depth == 1 {
            return board.moves().count();
        }
        board.moves().map(|square| perft(board.play(square).unwrap(), depth - 1)).sum()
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
        assert_eq!(board.open_boards().collect::<Vec<_>>(), [Cell::new(2).unwrap()]);
        assert_eq!(board.play("a1".parse().unwrap()), Err(IllegalMove::OtherBoard));
        assert_eq!(after("e5").play("e5".parse().unwrap()), Err(IllegalMove::Taken));
    }

    #[test]
    fn whoever_is_sent_to_a_won_board_may_play_on_any_open_one() {
        let board = after("d4 b2 e4 e2 f4 h2");
        assert_eq!(board.owner(Cell::new(4).unwrap()), Some(Seat::First));
        assert_eq!(board.open_boards().count(), 8);
        assert_eq!(board.play("e5".parse().unwrap()), Err(IllegalMove::OtherBoard));
    }

    #[test]
    fn every_square_is_read_as_it_is_written() {
        for index in 0..81 {
            let square = Square::new(index).unwrap();
            assert_eq!(square.index(), index);
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Square::new(81), None);
    }
}
