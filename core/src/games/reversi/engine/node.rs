//! A position as the search sees it, and the scale of its values.

use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// A lead for the side to move, in eighths of a disc.
pub type Score = i32;

/// The score for a lead of one disc.
pub const DISC: Score = 8;
/// The score for winning every square.
pub(super) const WIPE_OUT: Score = 64 * DISC;
/// More than any score, even one that a weak level has misjudged.
pub(super) const INFINITY: Score = 30_000;

/// Rounds down to an even number of discs. A game can only end with such a lead.
#[inline(always)]
pub(super) fn floor_to_even_lead(score: Score) -> Score {
    score & (-2 * DISC)
}

/// A position without its colours, which make no difference to its value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Node {
    /// The discs of the side to move.
    pub mine: Bitboard,
    /// The discs of the other side.
    pub theirs: Bitboard,
}

impl Node {
    /// The position as [`Board::side`] sees it.
    pub fn of(board: &Board) -> Self {
        Self { mine: board.discs(board.side()), theirs: board.discs(board.side().other()) }
    }

    /// The empty squares.
    #[inline(always)]
    pub fn empty(self) -> Bitboard {
        !(self.mine | self.theirs)
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empties(self) -> i32 {
        self.empty().len()
    }

    /// The same discs, with the other side to move.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    /// The position after a move on `square` that turns `flips` over.
    #[inline(always)]
    pub fn after(self, square: Square, flips: Bitboard) -> Self {
        Self { mine: self.theirs ^ flips, theirs: self.mine | flips | square.into() }
    }

    /// The lead in discs if the game ends here. The empty squares go to the winner.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.mine.len() - self.theirs.len();
        lead + lead.signum() * self.empties()
    }

    /// Hashes the position. The constants are arbitrary numbers with well-mixed bits.
    #[inline(always)]
    pub fn key(self) -> Key {
        let mine = folded_product(self.mine.0 ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
        let theirs = folded_product(self.theirs.0 ^ 0x1319_8A2E_0370_7344, 0xC2B2_AE3D_27D4_EB4F);

        let check = mine.wrapping_add(theirs);
        let place = (mine ^ theirs.rotate_left(29)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Key { place, check }
    }
}

/// XORs the two halves of a 128-bit product, which spreads each input bit over the result.
#[inline(always)]
fn folded_product(bits: u64, factor: u64) -> u64 {
    let product = u128::from(bits) * u128::from(factor);
    product as u64 ^ (product >> 64) as u64
}

/// The two hashes of a position.
#[derive(Clone, Copy)]
pub(super) struct Key {
    /// Chooses the position's slot in a table.
    place: u64,
    /// Is stored in the slot, to tell this position from others that share it.
    pub check: u64,
}

impl Key {
    /// An index below `places`. Scaling the hash by a multiplication is quicker than a remainder.
    #[inline(always)]
    pub fn place_among(self, places: usize) -> usize {
        ((u128::from(self.place) * places as u128) >> 64) as usize
    }
}
