//! The network's inputs. The board is viewed from each corner along each of its two edges, and
//! every view looks at the same shapes.

use super::patterns::{Codes, by_row, reflected, sum_rows};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::node::Node;

/// Views `2n` and `2n + 1` share a corner.
pub const VIEWS: usize = 8;
/// Squares whose discs are looked at together, in the view from a1 along the first row.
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
/// Squares of which it is asked who may play there.
const MOVE_SHAPES: [&[u8]; 2] = [&[0, 1, 2, 3, 9, 10], &[9, 10, 11, 18, 19]];
pub const SHAPES: usize = DISC_SHAPES.len() + MOVE_SHAPES.len();

/// Where each shape's inputs start, and then where those of the whole board do.
const STARTS: [usize; SHAPES + 1] = {
    let (mut starts, mut shape) = ([0; SHAPES + 1], 0);
    while shape < SHAPES {
        let count = match shape.checked_sub(DISC_SHAPES.len()) {
            None => 3usize.pow(DISC_SHAPES[shape].len() as u32),
            Some(index) => 4usize.pow(MOVE_SHAPES[index].len() as u32),
        };
        starts[shape + 1] = starts[shape] + count;
        shape += 1;
    }
    starts
};
/// One input for each number of empty squares, and one for each pair of numbers of moves.
pub const BY_EMPTIES: usize = STARTS[SHAPES];
const BY_MOBILITY: usize = BY_EMPTIES + 65;
pub const INPUTS: usize = BY_MOBILITY + 16 * 16;

/// Each view's shapes in turn, and their symmetries.
const fn placed<const N: usize>(shapes: &[&'static [u8]]) -> [(&'static [u8], usize); N] {
    let (mut placed, mut index) = ([(shapes[0], 0); N], 0);
    while index < N {
        let view = index / shapes.len();
        placed[index] = (shapes[index % shapes.len()], view / 2 + view % 2 * 4);
        index += 1;
    }
    assert!(reflected(0, placed[0].1) == reflected(0, placed[shapes.len()].1));
    placed
}

const DISC_CODES: usize = VIEWS * DISC_SHAPES.len();
const MOVE_CODES: usize = VIEWS * MOVE_SHAPES.len();
static DISCS_BY_ROW: [[Codes<DISC_CODES>; 256]; 8] = by_row(&placed::<DISC_CODES>(&DISC_SHAPES), 3);
static MOVES_BY_ROW: [[Codes<MOVE_CODES>; 256]; 8] = by_row(&placed::<MOVE_CODES>(&MOVE_SHAPES), 4);

/// Which of the network's inputs a position turns on.
pub struct Inputs {
    discs: Codes<DISC_CODES>,
    moves: Codes<MOVE_CODES>,
    /// Those that every view has.
    pub common: [usize; 2],
}

impl Inputs {
    #[inline(always)]
    pub fn of(node: Node, moves: [Bitboard; 2]) -> Self {
        let mobility = 16 * moves[0].len().min(15) + moves[1].len().min(15);
        Self {
            discs: sum_rows(&DISCS_BY_ROW, [node.mine, node.theirs]),
            moves: sum_rows(&MOVES_BY_ROW, moves),
            common: [BY_EMPTIES + node.empties() as usize, BY_MOBILITY + mobility as usize],
        }
    }

    #[inline(always)]
    pub fn get(&self, view: usize, shape: usize) -> usize {
        let code = match shape.checked_sub(DISC_SHAPES.len()) {
            None => self.discs.0[view * DISC_SHAPES.len() + shape],
            Some(index) => self.moves.0[view * MOVE_SHAPES.len() + index],
        };
        STARTS[shape] + usize::from(code)
    }
}
