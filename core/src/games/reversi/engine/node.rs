//! A position as the search sees it, and the scale of its values.

use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// A lead for the side to move, in eighths of a disc.
pub type Score = i32;

pub const DISC: Score = 8;
pub const WIPE_OUT: Score = 64 * DISC;
/// Beyond any score, even one that a weak level has misjudged.
pub const INFINITY: Score = 30_000;

/// The discs of the side to move and of the other. Colours don't matter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Node {
    pub mine: Bitboard,
    pub theirs: Bitboard,
}

impl Node {
    pub fn of(board: &Board) -> Self {
        Self { mine: board.discs(board.side()), theirs: board.discs(board.side().other()) }
    }

    #[inline(always)]
    pub fn empty(self) -> Bitboard {
        !(self.mine | self.theirs)
    }

    #[inline(always)]
    pub fn empties(self) -> i32 {
        self.empty().len()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    #[inline(always)]
    pub fn after(self, square: Square, flips: Bitboard) -> Self {
        Self { mine: self.theirs ^ flips, theirs: self.mine | flips | square.into() }
    }

    /// In discs, if the game ends here.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.mine.len() - self.theirs.len();
        lead + lead.signum() * self.empties()
    }

    #[inline(always)]
    pub fn key(self) -> Key {
        let fold = |bits: u64, by: u64| {
            let product = u128::from(bits) * u128::from(by);
            product as u64 ^ (product >> 64) as u64
        };
        let mine = fold(self.mine.0 ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
        let theirs = fold(self.theirs.0 ^ 0x1319_8A2E_0370_7344, 0xC2B2_AE3D_27D4_EB4F);
        let check = mine.wrapping_add(theirs);
        Key { place: (mine ^ theirs.rotate_left(29)).wrapping_mul(0xD6E8_FEB8_6659_FD93), check }
    }
}

/// A position's hashes. `place` finds its slot in a table, and `check` tells whose the slot is.
#[derive(Clone, Copy)]
pub struct Key {
    place: u64,
    pub check: u64,
}

impl Key {
    #[inline(always)]
    pub fn place_among(self, places: usize) -> usize {
        ((u128::from(self.place) * places as u128) >> 64) as usize
    }
}
