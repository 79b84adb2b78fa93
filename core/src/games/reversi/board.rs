//! A position and the rules that lead on from it.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::bitboard::Bitboard;
use super::square::{SYMMETRIES, Square};
use crate::games::duel::{Position, Seat};

/// The side that moves first.
pub const BLACK: Seat = Seat::First;
/// The side that moves second.
pub const WHITE: Seat = Seat::Second;

/// The squares e4 and d5.
const BLACK_AT_START: Bitboard = Bitboard(0x0008_1000_0000);
/// The squares d4 and e5.
const WHITE_AT_START: Bitboard = Bitboard(0x0010_0800_0000);

/// Why a move or a pass is refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    /// There is a disc on the square already.
    #[error("the square is occupied")]
    Occupied,
    /// The move closes no run of the other side's discs.
    #[error("it flips nothing")]
    FlipsNothing,
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// A side may pass only when it has no move.
    #[error("there is a move to play")]
    NeedlessPass,
}

/// The discs, and the side whose turn comes next. That side may have to pass.
///
/// ```
/// use roundel_core::games::duel::Position;
/// use roundel_core::games::reversi::{BLACK, Board, IllegalMove, Square, WHITE};
///
/// let f5: Square = "f5".parse().unwrap();
/// let board = Board::default().play(f5)?;
///
/// assert_eq!(board.discs(BLACK).len(), 4);
/// assert_eq!(board.turn(), Some(WHITE));
/// assert_eq!(board.play(f5), Err(IllegalMove::Occupied));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// The discs of `side`.
    mine: Bitboard,
    theirs: Bitboard,
    side: Seat,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(BLACK_AT_START, WHITE_AT_START, BLACK)
    }
}

impl Board {
    /// A position with these discs and `side` to move. The two sets must not overlap.
    pub fn new(black: Bitboard, white: Bitboard, side: Seat) -> Self {
        match side {
            BLACK => Self { mine: black, theirs: white, side },
            WHITE => Self { mine: white, theirs: black, side },
        }
    }

    /// Reads a sign for each square, a1 first: `X`, `B` or `*` is black, and `O` or `W` white.
    pub(super) fn from_signs(signs: &str, side: Seat) -> Self {
        let mut black = 0;
        let mut white = 0;
        for (index, sign) in signs.bytes().enumerate() {
            match sign {
                b'X' | b'x' | b'B' | b'b' | b'*' => black |= 1 << index,
                b'O' | b'o' | b'W' | b'w' => white |= 1 << index,
                _ => (),
            }
        }
        Self::new(Bitboard(black), Bitboard(white), side)
    }

    /// The position with each disc moved to where `to` says.
    pub(super) fn mapped(&self, to: impl Fn(Square) -> Square) -> Self {
        let map = |discs: Bitboard| discs.squares().map(&to).collect();
        Self { mine: map(self.mine), theirs: map(self.theirs), side: self.side }
    }

    /// Its image under one of the symmetries of [`Square::images`].
    pub(super) fn image(&self, symmetry: usize) -> Self {
        self.mapped(|square| square.images()[symmetry])
    }

    /// Its image under each symmetry, itself first.
    pub(super) fn images(&self) -> [Self; SYMMETRIES] {
        std::array::from_fn(|symmetry| self.image(symmetry))
    }

    /// The one of its images that stands for them all. Symmetric positions have the same one.
    pub(super) fn canonical(&self) -> Self {
        self.canonical_by().0
    }

    /// [`Self::canonical`], and the symmetries that lead to it. Each also leads back.
    pub(super) fn canonical_by(&self) -> (Self, impl Iterator<Item = usize> + use<>) {
        let images = self.images();
        let least = images.into_iter().min_by_key(|board| (board.mine.0, board.theirs.0));
        let canonical = least.unwrap_or(*self);

        let symmetries = (0..SYMMETRIES).filter(move |&symmetry| images[symmetry] == canonical);
        (canonical, symmetries)
    }

    /// Whether two legal moves lead to positions that are the same but for a symmetry.
    pub(crate) fn are_twins(&self, one: Square, other: Square) -> bool {
        self.after(one).canonical() == self.after(other).canonical()
    }

    /// Puts a disc of `seat`'s on a square, or empties it for `None`, whatever the rules say.
    pub fn with(&self, square: Square, seat: Option<Seat>) -> Self {
        let disc = Bitboard::from(square);
        let black = self.discs(BLACK) & !disc;
        let white = self.discs(WHITE) & !disc;

        match seat {
            Some(BLACK) => Self::new(black | disc, white, self.side),
            Some(WHITE) => Self::new(black, white | disc, self.side),
            None => Self::new(black, white, self.side),
        }
    }

    /// The side whose turn comes next, even if it must pass.
    pub fn side(&self) -> Seat {
        self.side
    }

    /// The squares that hold a disc of `seat`'s.
    pub fn discs(&self, seat: Seat) -> Bitboard {
        if seat == self.side { self.mine } else { self.theirs }
    }

    /// Whose disc is on a square, if it has one.
    pub fn at(&self, square: Square) -> Option<Seat> {
        [BLACK, WHITE].into_iter().find(|&seat| self.discs(seat).contains(square))
    }

    /// The squares that hold no disc.
    pub fn empty(&self) -> Bitboard {
        !(self.mine | self.theirs)
    }

    /// The moves of [`Self::side`].
    pub fn moves(&self) -> Bitboard {
        self.mine.moves(self.theirs)
    }

    /// The moves of whoever plays next, after any forced pass.
    pub fn legal(&self) -> Bitboard {
        self.after_forced_pass().moves()
    }

    /// Passes, which is legal only if [`Self::side`] has no move and the other side has one.
    pub fn pass(&self) -> Result<Self, IllegalMove> {
        match self.turn() {
            None => Err(IllegalMove::GameOver),
            Some(seat) if seat == self.side => Err(IllegalMove::NeedlessPass),
            Some(_) => Ok(self.swapped()),
        }
    }

    /// The final lead of [`Self::side`], with the empty squares given to the winner.
    pub fn final_lead(&self) -> i32 {
        let lead = self.mine.len() - self.theirs.len();
        lead + lead.signum() * self.empty().len()
    }

    /// A side's share of the 64 squares, if the game ends here. The empty ones go to the winner.
    pub fn final_score(&self, seat: Seat) -> i32 {
        let lead = if seat == self.side { self.final_lead() } else { -self.final_lead() };
        (64 + lead) / 2
    }

    /// Plays one of [`Self::moves`], unchecked.
    pub(super) fn after(&self, square: Square) -> Self {
        let flips = self.mine.flips(self.theirs, square);
        let mine = self.mine | flips | square.into();
        let theirs = self.theirs ^ flips;
        Self { mine, theirs, side: self.side }.swapped()
    }

    /// The same discs, with the other side to move.
    pub fn swapped(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, side: self.side.other() }
    }

    /// The position after [`Self::side`] has passed, if it must. Otherwise it is unchanged.
    pub fn after_forced_pass(&self) -> Self {
        self.pass().unwrap_or(*self)
    }
}

impl Position for Board {
    type Move = Square;
    type Illegal = IllegalMove;

    /// Reads 64 signs, a space, and `X` or `O` for the side to move.
    fn set_up(written: &str) -> Option<Self> {
        let (signs, side) = written.split_at_checked(64)?;
        match side {
            " X" => Some(Self::from_signs(signs, BLACK)),
            " O" => Some(Self::from_signs(signs, WHITE)),
            _ => None,
        }
    }

    fn turn(&self) -> Option<Seat> {
        if !self.moves().is_empty() {
            Some(self.side)
        } else if !self.swapped().moves().is_empty() {
            Some(self.side.other())
        } else {
            None
        }
    }

    /// Passes first if it must.
    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        // Most moves are legal and follow no pass. Their flips show that, with no list of moves.
        let next = self.after(square);
        let has_flipped = next.mine != self.theirs;
        if self.empty().contains(square) && has_flipped {
            return Ok(next);
        }

        let board = self.after_forced_pass();
        let moves = board.moves();
        if moves.contains(square) {
            Ok(board.after(square))
        } else if moves.is_empty() {
            Err(IllegalMove::GameOver)
        } else if self.empty().contains(square) {
            Err(IllegalMove::FlipsNothing)
        } else {
            Err(IllegalMove::Occupied)
        }
    }

    fn winner(&self) -> Option<Seat> {
        match self.mine.len().cmp(&self.theirs.len()) {
            Ordering::Greater => Some(self.side),
            Ordering::Less => Some(self.side.other()),
            Ordering::Equal => None,
        }
    }

    fn lead(&self, seat: Seat) -> Option<i32> {
        let lead = self.final_lead();
        Some(if seat == self.side { lead } else { -lead })
    }
}

/// Eight lines: `X` is black, `O` white, and `·` a legal move.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legal = self.legal();
        for square in Square::all() {
            let sign = match self.at(square) {
                Some(BLACK) => 'X',
                Some(WHITE) => 'O',
                None if legal.contains(square) => '·',
                None => '-',
            };
            let separator = if square.column() == 7 { '\n' } else { ' ' };
            write!(f, "{sign}{separator}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::engine;

    fn after(moves: &str) -> Board {
        let mut board = Board::default();
        for name in moves.split(' ') {
            board = board.play(name.parse().unwrap()).unwrap();
        }
        board
    }

    #[test]
    fn move_counts_match_the_published_ones_to_depth_nine() {
        let counts: Vec<u64> = (1..=9).map(engine::perft).collect();
        assert_eq!(counts, [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288]);
    }

    #[test]
    fn a_move_flips_the_run_that_it_closes() {
        let expected = "\
            - - - - - - - -\n\
            - - - - - - - -\n\
            - - - - - - - -\n\
            - - - O X · - -\n\
            - - - X X X - -\n\
            - - - · - · - -\n\
            - - - - - - - -\n\
            - - - - - - - -\n";
        assert_eq!(after("f5").to_string(), expected);
    }

    #[test]
    fn a_wipe_out_gives_the_empty_squares_to_the_winner() {
        let board = after("e6 f4 e3 f6 g5 d6 e7 f5 c5");

        assert_eq!(board.turn(), None);
        assert_eq!(board.winner(), Some(BLACK));
        assert_eq!(board.lead(BLACK), Some(64));
        assert_eq!(board.lead(WHITE), Some(-64));
    }

    #[test]
    fn a_draw_with_empty_squares_stays_a_draw() {
        let board = Board::new(Bitboard(1), Bitboard(1 << 63), BLACK);

        assert_eq!(board.turn(), None);
        assert_eq!(board.winner(), None);
        assert_eq!(board.lead(BLACK), Some(0));
    }
}
