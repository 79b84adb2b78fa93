//! Sets of squares, and the moves and flips that are computed from them.

use derive_more::{BitAnd, BitOr, BitXor, Not};
use serde::{Deserialize, Serialize};

use super::square::Square;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = 0x8080_8080_8080_8080;
/// Leaves out columns a and h, so that a run can't wrap round the edge.
const INNER_COLUMNS: u64 = !(COLUMN_A | COLUMN_H);

/// For each of the four axes, the columns and rows of one step toward h8.
const AXES: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
/// For each axis, the shift that takes one step along it.
pub(super) const STEPS: [u64; 4] = [1, 7, 8, 9];
/// For each axis, where a disc that is flipped along it can stand.
pub(super) const INSIDE: [u64; 4] = [INNER_COLUMNS, INNER_COLUMNS, !0, INNER_COLUMNS];

/// A set of squares, with a1 in the lowest bit.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    BitAnd,
    BitOr,
    BitXor,
    Not,
    Serialize,
    Deserialize,
)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The squares a1, h1, a8 and h8.
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The top, bottom, left and right edges, each with its two corners.
    pub(super) const EDGES: [Self; 4] =
        [Self(0xFF), Self(0xFF << 56), Self(COLUMN_A), Self(COLUMN_H)];

    /// Whether `square` is in the set.
    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    /// Whether the set has no square.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has. It is signed, because counts are often subtracted.
    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    /// The first square in reading order.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square::wrapping(self.0.trailing_zeros() as usize)) }
    }

    /// The squares in reading order.
    #[inline(always)]
    pub fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = self.first()?;
            // This clears the lowest bit that is set.
            self.0 &= self.0 - 1;
            Some(square)
        })
    }

    /// These squares, and all that touch one of them.
    #[inline(always)]
    pub(super) fn spread(self) -> Self {
        let row = self.0 | (self.0 << 1 & !COLUMN_A) | (self.0 >> 1 & !COLUMN_H);
        Self(row | row << 8 | row >> 8)
    }

    /// Where the owner of these discs may play.
    #[inline(always)]
    pub(super) fn moves(self, theirs: Self) -> Self {
        let mut ends = 0;
        for (step, inside) in STEPS.into_iter().zip(INSIDE) {
            let flippable = theirs.0 & inside;

            // Find the first two discs of each run of theirs that starts beside a disc of ours.
            let mut up = (self.0 << step) & flippable;
            let mut down = (self.0 >> step) & flippable;
            up |= (up << step) & flippable;
            down |= (down >> step) & flippable;

            // A run is at most six long, and pairs extend it two at a time.
            let pairs = flippable & (flippable << step);
            for _ in 0..2 {
                up |= (up << (2 * step)) & pairs;
                down |= (down >> (2 * step)) & (pairs >> step);
            }

            ends |= (up << step) | (down >> step);
        }
        Self(ends) & !(self | theirs)
    }

    /// What the owner of these discs flips by playing on an empty `square`.
    #[inline(always)]
    pub(super) fn flips(self, theirs: Self, square: Square) -> Self {
        // The remainder saves a bounds check.
        let rays = &RAYS[square.index() % 64];

        // A run ends at the nearest square of a ray that isn't theirs, and flips if that square is
        // ours. If it isn't, `end` is zero and adds nothing, so there is no branch.
        let mut flips = 0;
        for axis in 0..4 {
            let up = rays.up[axis];
            let stops = up & !theirs.0;
            let lowest_stop = stops & stops.wrapping_neg();
            let end = lowest_stop & self.0;
            let below_end = end.saturating_sub(1);
            flips |= below_end & up;

            let down = rays.down[axis];
            let stops = down & !theirs.0;
            let highest_stop = 1 << (stops | 1).ilog2();
            let end = highest_stop & down & self.0;
            let above_end = end.wrapping_neg() << 1;
            flips |= above_end & down;
        }
        Self(flips)
    }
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

/// The squares that are seen from one square along each axis. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    /// Toward h8, which is the highest bit.
    pub up: [u64; 4],
    /// Toward a1.
    pub down: [u64; 4],
}

/// The rays from each square.
pub(super) static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut square = 0;
    while square < 64 {
        let mut axis = 0;
        while axis < 4 {
            let (columns, rows) = AXES[axis];
            rays[square].up[axis] = ray(square, columns, rows);
            rays[square].down[axis] = ray(square, -columns, -rows);
            axis += 1;
        }
        square += 1;
    }
    rays
};

/// The squares after `from` as far as the edge, in steps of so many columns and rows.
const fn ray(from: usize, columns: i32, rows: i32) -> u64 {
    let column = from as i32 % 8 + columns;
    let row = from as i32 / 8 + rows;
    if column < 0 || column > 7 || row < 0 || row > 7 {
        return 0;
    }

    let next = (row * 8 + column) as usize;
    (1 << next) | ray(next, columns, rows)
}
