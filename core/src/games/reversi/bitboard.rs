//! Sets of squares, and the moves and flips that are computed from them.

use derive_more::{BitAnd, BitOr, BitXor, Not};

use super::square::Square;

/// Leaves out columns a and h, so that a run can't wrap round the edge.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;
/// The shift that takes a step along each axis, and where a disc that is flipped along it can stand.
pub(super) const STEPS: [u64; 4] = [1, 7, 8, 9];
pub(super) const INSIDE: [u64; 4] = [INNER_COLUMNS, INNER_COLUMNS, !0, INNER_COLUMNS];

/// A set of squares, with a1 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitXor, Not)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);

    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square::wrapping(self.0.trailing_zeros() as usize))
    }

    #[inline(always)]
    pub fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self.0 &= self.0 - 1;
            Some(square)
        })
    }

    /// These squares, and all that touch one of them.
    #[inline(always)]
    pub fn spread(self) -> Self {
        let row = self.0
            | (self.0 << 1 & !0x0101_0101_0101_0101)
            | (self.0 >> 1 & !0x8080_8080_8080_8080);
        Self(row | row << 8 | row >> 8)
    }

    /// Where the owner of these discs may play.
    #[inline(always)]
    pub fn moves(self, theirs: Self) -> Self {
        let mut ends = 0;
        for (step, inside) in STEPS.into_iter().zip(INSIDE) {
            let over = theirs.0 & inside;
            let (mut up, mut down) = (self.0 << step & over, self.0 >> step & over);
            up |= up << step & over;
            down |= down >> step & over;
            // A run is at most six long, and pairs extend it two at a time.
            let pairs = over & over << step;
            for _ in 0..2 {
                up |= up << (2 * step) & pairs;
                down |= down >> (2 * step) & pairs >> step;
            }
            ends |= up << step | down >> step;
        }
        Self(ends) & !(self | theirs)
    }

    /// What the owner of these discs flips by playing on an empty `square`.
    #[inline(always)]
    pub fn flips(self, theirs: Self, square: Square) -> Self {
        let (rays, mut flips) = (&RAYS[square.index() % 64], 0);
        for axis in 0..4 {
            let (up, down) = (rays.up[axis], rays.down[axis]);
            let ends = up & !theirs.0;
            let end = ends & ends.wrapping_neg() & self.0;
            flips |= end.saturating_sub(1) & up;
            let end = 1 << (down & !theirs.0 | 1).ilog2() & down & self.0;
            flips |= end.wrapping_neg() << 1 & down;
        }
        Self(flips)
    }
}

/// The squares that are seen from one square along each axis, toward h8 and toward a1.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub(super) static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        let (across, along) = [(1, 0), (-1, 1), (0, 1), (1, 1)][axis];
        rays[square].up[axis] = ray(square, across, along);
        rays[square].down[axis] = ray(square, -across, -along);
        index += 1;
    }
    rays
};

const fn ray(from: usize, across: i32, along: i32) -> u64 {
    let (column, row) = (from as i32 % 8 + across, from as i32 / 8 + along);
    if column < 0 || column > 7 || row < 0 || row > 7 {
        return 0;
    }
    let next = (row * 8 + column) as usize;
    1 << next | ray(next, across, along)
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::default(), |all, square| all | square.into())
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}
