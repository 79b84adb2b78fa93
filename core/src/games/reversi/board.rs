//! A position and the rules that lead on from it.

use std::fmt;

use super::bitboard::Bitboard;
use super::square::Square;
use crate::games::duel::{Position, Seat};

pub const BLACK: Seat = Seat::First;
pub const WHITE: Seat = Seat::Second;

/// Why a move or a pass is refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the square is occupied")]
    Occupied,
    #[error("it flips nothing")]
    FlipsNothing,
    #[error("the game is over")]
    GameOver,
    #[error("there is a move to play")]
    NeedlessPass,
}

/// The discs, and the side whose turn comes next. That side may have to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    mine: Bitboard,
    theirs: Bitboard,
    side: Seat,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Bitboard(0x0008_1000_0000), Bitboard(0x0010_0800_0000), BLACK)
    }
}

impl Board {
    pub fn new(black: Bitboard, white: Bitboard, side: Seat) -> Self {
        let (mine, theirs) = if side == BLACK { (black, white) } else { (white, black) };
        Self { mine, theirs, side }
    }

    /// From a sign for each square, a1 first: `X`, `B` or `*` is black, and `O` or `W` white.
    pub(super) fn from_signs(squares: &str, side: Seat) -> Self {
        let discs = |signs: &[u8]| {
            let bits = squares.bytes().rev().map(|sign| u64::from(signs.contains(&sign)));
            Bitboard(bits.fold(0, |set, bit| set << 1 | bit))
        };
        Self::new(discs(b"XxBb*"), discs(b"OoWw"), side)
    }

    /// With each disc moved to where `to` says.
    pub fn mapped(&self, to: impl Fn(Square) -> Square) -> Self {
        let map = |discs: Bitboard| discs.squares().map(&to).collect();
        Self { mine: map(self.mine), theirs: map(self.theirs), side: self.side }
    }

    /// The same for all positions that one of the start's symmetries turns into each other.
    pub fn canonical(&self) -> Self {
        self.canonical_by().0
    }

    /// [`Self::canonical`], and which of [`Square::images`] lead to it. Each also leads back.
    pub fn canonical_by(&self) -> (Self, impl Iterator<Item = usize> + use<>) {
        let images = [0, 1, 2, 3].map(|index| self.mapped(|square| square.images()[index]));
        let least = images.into_iter().min_by_key(|board| (board.mine.0, board.theirs.0));
        let least = least.unwrap_or(*self);
        (least, (0..4).filter(move |&index| images[index] == least))
    }

    /// With a disc of `seat`'s on one square, or none, whatever the rules say.
    pub fn with(&self, square: Square, seat: Option<Seat>) -> Self {
        let discs = |side| {
            self.discs(side) & !Bitboard::from(square)
                | seat.filter(|&it| it == side).map(|_| square).into_iter().collect()
        };
        Self::new(discs(BLACK), discs(WHITE), self.side)
    }

    /// The side whose turn comes next, even if it must pass.
    pub fn side(&self) -> Seat {
        self.side
    }

    pub fn discs(&self, seat: Seat) -> Bitboard {
        if seat == self.side { self.mine } else { self.theirs }
    }

    pub fn at(&self, square: Square) -> Option<Seat> {
        [BLACK, WHITE].into_iter().find(|&seat| self.discs(seat).contains(square))
    }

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

    /// Plays one of [`Self::moves`], unchecked.
    pub(super) fn after(&self, square: Square) -> Self {
        let flips = self.mine.flips(self.theirs, square);
        let mine = self.mine | flips | square.into();
        Self { mine, theirs: self.theirs ^ flips, side: self.side }.swapped()
    }

    /// With the other side to move.
    pub fn swapped(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, side: self.side.other() }
    }

    pub fn after_forced_pass(&self) -> Self {
        self.pass().unwrap_or(*self)
    }
}

impl Position for Board {
    type Move = Square;
    type Illegal = IllegalMove;

    fn set_up(written: &str) -> Option<Self> {
        let side = if written.get(64..)? == " X" { BLACK } else { WHITE };
        [" X", " O"].contains(&&written[64..]).then(|| Self::from_signs(&written[..64], side))
    }

    fn turn(&self) -> Option<Seat> {
        [*self, self.swapped()].iter().find(|board| !board.moves().is_empty()).map(Self::side)
    }

    /// Passes first if it must.
    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        // Most moves are legal and follow no pass, which their flips alone show.
        let next = self.after(square);
        if self.empty().contains(square) && next.mine != self.theirs {
            return Ok(next);
        }
        let board = self.after_forced_pass();
        match board.moves() {
            moves if moves.contains(square) => Ok(board.after(square)),
            moves if moves.is_empty() => Err(IllegalMove::GameOver),
            _ if self.empty().contains(square) => Err(IllegalMove::FlipsNothing),
            _ => Err(IllegalMove::Occupied),
        }
    }

    fn winner(&self) -> Option<Seat> {
        [BLACK, WHITE].into_iter().find(|&seat| self.lead(seat) > Some(0))
    }

    fn lead(&self, seat: Seat) -> Option<i32> {
        Some(if seat == self.side { self.final_lead() } else { -self.final_lead() })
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
            write!(f, "{sign}{}", if square.column() == 7 { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::engine;

    fn after(moves: &str) -> Board {
        let squares = moves.split(' ').map(|square| square.parse().unwrap());
        squares.fold(Board::default(), |board, square| board.play(square).unwrap())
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
        assert_eq!((board.turn(), board.winner()), (None, Some(BLACK)));
        assert_eq!((board.lead(BLACK), board.lead(WHITE)), (Some(64), Some(-64)));
    }

    #[test]
    fn a_draw_with_empty_squares_stays_a_draw() {
        let board = Board::new(Bitboard(1), Bitboard(1 << 63), BLACK);
        assert_eq!((board.turn(), board.winner(), board.lead(BLACK)), (None, None, Some(0)));
    }
}
