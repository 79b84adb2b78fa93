//! Sets of squares, and the moves and flips that are computed from them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Square;

/// Leaves out columns a and h, so that a run can't wrap round the edge.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;
/// The shift of each axis, and where a disc that is flipped along it can stand.
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, !0), (9, INNER_COLUMNS)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = Square::new(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(square)
        })
    }

    /// Where the owner of these discs may play.
    pub fn moves(self, theirs: Self) -> Self {
        let mut ends = 0;
        for (shift, mask) in AXES {
            let (up, down) = runs(self.0, theirs.0 & mask, shift);
            ends |= up << shift | down >> shift;
        }
        Self(ends) & !(self | theirs)
    }

    /// What the owner of these discs flips by playing on an empty `square`.
    pub fn flips(self, theirs: Self, square: Square) -> Self {
        let mut flips = 0;
        for (shift, mask) in AXES {
            let (up, down) = runs(Self::from(square).0, theirs.0 & mask, shift);
            flips |= if up << shift & self.0 != 0 { up } else { 0 };
            flips |= if down >> shift & self.0 != 0 { down } else { 0 };
        }
        Self(flips)
    }
}

/// The unbroken runs of `over` that start beside `from`, in both directions of an axis.
fn runs(from: u64, over: u64, shift: u32) -> (u64, u64) {
    let (mut up, mut down) = (from << shift & over, from >> shift & over);
    for _ in 0..5 {
        up |= up << shift & over;
        down |= down >> shift & over;
    }
    (up, down)
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
