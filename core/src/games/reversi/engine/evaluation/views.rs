//! The network's inputs.
//!
//! The board is viewed from each corner along each of its two edges, and every view looks at the
//! same shapes. A shape has an input for each of its codes, and a position turns one of them on.

use super::patterns::{Codes, Pattern, RowTable, reflected, row_table, sum_rows};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::node::Node;

/// How many views there are. Views `2n` and `2n + 1` share a corner.
pub(crate) const VIEWS: usize = 8;

/// The shapes whose discs are read, in the view from a1 along the first row.
const DISC_SHAPES: [&[u8]; 8] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 9],
    &[0, 1, 2, 3, 8, 9, 10, 17, 18],
    &[1, 2, 3, 4, 5, 10, 11, 12, 13],
    &[8, 9, 10, 11, 12, 13, 14, 15, 0],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[0, 9, 18, 27, 36, 45, 54, 63, 1],
    &[1, 10, 19, 28, 37, 46, 55, 8],
    &[24, 25, 26, 27, 28, 29, 30, 31],
];
/// A square is empty, the mover's or the other side's.
const DISC_BASE: u16 = 3;

/// The shapes whose legal moves are read, in the same view.
const MOVE_SHAPES: [&[u8]; 2] = [&[0, 1, 2, 3, 9, 10], &[9, 10, 11, 18, 19]];
/// A square is a legal move for neither side, for the mover, for the other side or for both.
const MOVE_BASE: u16 = 4;

/// How many shapes a view has. Those of discs are numbered first, and then those of moves.
pub(crate) const SHAPES: usize = DISC_SHAPES.len() + MOVE_SHAPES.len();

/// Where each shape's inputs start. The last entry is where they all end.
const STARTS: [usize; SHAPES + 1] = {
    let mut starts = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        let codes = if shape < DISC_SHAPES.len() {
            (DISC_BASE as usize).pow(DISC_SHAPES[shape].len() as u32)
        } else {
            (MOVE_BASE as usize).pow(MOVE_SHAPES[shape - DISC_SHAPES.len()].len() as u32)
        };
        starts[shape + 1] = starts[shape] + codes;
        shape += 1;
    }
    starts
};

/// The inputs tell apart the numbers of moves below this. More moves share the last input.
const MOBILITIES: i32 = 16;
/// Where the inputs for 0 to 64 empty squares start.
pub(crate) const BY_EMPTIES: usize = STARTS[SHAPES];
/// Where the inputs for each pair of the two sides' numbers of moves start.
const BY_MOBILITY: usize = BY_EMPTIES + 65;
/// How many inputs there are in all.
pub(crate) const INPUTS: usize = BY_MOBILITY + (MOBILITIES * MOBILITIES) as usize;

/// The patterns that `shapes` make in the first view, then in the second, and so on.
const fn in_every_view<const N: usize>(shapes: &[&'static [u8]]) -> [Pattern; N] {
    let mut patterns = [Pattern { squares: &[], symmetry: 0 }; N];
    let mut index = 0;
    while index < N {
        // A corner's second view is its first with rows and columns swapped.
        let view = index / shapes.len();
        let corner = view / 2;
        let symmetry = corner + view % 2 * 4;
        patterns[index] = Pattern { squares: shapes[index % shapes.len()], symmetry };
        index += 1;
    }

    let first_corner = reflected(0, patterns[0].symmetry);
    let second_corner = reflected(0, patterns[shapes.len()].symmetry);
    assert!(first_corner == second_corner, "the first two views must share a corner");
    patterns
}

const DISC_CODES: usize = VIEWS * DISC_SHAPES.len();
const MOVE_CODES: usize = VIEWS * MOVE_SHAPES.len();
static DISC_TABLE: RowTable<DISC_CODES> =
    row_table(&in_every_view::<DISC_CODES>(&DISC_SHAPES), DISC_BASE);
static MOVE_TABLE: RowTable<MOVE_CODES> =
    row_table(&in_every_view::<MOVE_CODES>(&MOVE_SHAPES), MOVE_BASE);

/// Which of the network's inputs a position turns on.
pub(crate) struct Inputs {
    discs: Codes<DISC_CODES>,
    moves: Codes<MOVE_CODES>,
    /// The two inputs that every view has: for the empty squares, and for the numbers of moves.
    pub common: [usize; 2],
}

impl Inputs {
    /// The inputs for `node`. `moves` are each side's legal moves, the mover's first.
    #[inline(always)]
    pub fn of(node: Node, moves: [Bitboard; 2]) -> Self {
        let my_mobility = moves[0].len().min(MOBILITIES - 1);
        let their_mobility = moves[1].len().min(MOBILITIES - 1);
        let mobility = MOBILITIES * my_mobility + their_mobility;

        Self {
            discs: sum_rows(&DISC_TABLE, [node.mine, node.theirs]),
            moves: sum_rows(&MOVE_TABLE, moves),
            common: [BY_EMPTIES + node.empties() as usize, BY_MOBILITY + mobility as usize],
        }
    }

    /// The input that is on for one shape in one view.
    #[inline(always)]
    pub fn get(&self, view: usize, shape: usize) -> usize {
        let code = match shape.checked_sub(DISC_SHAPES.len()) {
            None => self.discs.0[view * DISC_SHAPES.len() + shape],
            Some(move_shape) => self.moves.0[view * MOVE_SHAPES.len() + move_shape],
        };
        STARTS[shape] + usize::from(code)
    }
}
