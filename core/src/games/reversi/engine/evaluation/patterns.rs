//! The groups of squares whose contents the evaluation looks up.

use crate::games::reversi::{bitboard::Bitboard, engine::node::Node};

/// Each stands for all of its distinct reflections and rotations, which share its weights.
const SHAPES: [&[u8]; 11] = [
    &[4, 11, 18, 25, 32],
    &[5, 12, 19, 26, 33, 40],
    &[6, 13, 20, 27, 34, 41, 48],
    &[7, 14, 21, 28, 35, 42, 49, 56],
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    // A corner's 3 × 3 and 2 × 5, an edge with its two inner corners, and an edge's middle.
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],
    &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12],
    &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14],
    &[0, 7, 2, 3, 4, 5, 10, 11, 12, 13],
];

pub const PATTERNS: usize = 46;
/// The patterns, padded to whole vectors.
const LANES: usize = 48;
/// How many weights the shapes have together.
pub const WEIGHTS: usize = start_of(SHAPES.len());

const fn start_of(shape: usize) -> usize {
    if shape == 0 { 0 } else { start_of(shape - 1) + 3usize.pow(SHAPES[shape - 1].len() as u32) }
}

/// A square's place after one of the board's eight symmetries.
pub const fn reflected(square: u8, symmetry: usize) -> usize {
    let square = square as usize;
    let turned = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    turned ^ [0, 7, 56, 63][symmetry % 4]
}

const fn cover(shape: usize, symmetry: usize) -> u64 {
    let (mut squares, mut index) = (0, 0);
    while index < SHAPES[shape].len() {
        squares |= 1 << reflected(SHAPES[shape][index], symmetry);
        index += 1;
    }
    squares
}

/// Each pattern's shape and symmetry.
const PLACED: [(usize, usize); PATTERNS] = {
    let (mut placed, mut count, mut index) = ([(0, 0); PATTERNS], 0, 0);
    while index < SHAPES.len() * 8 {
        let (shape, symmetry, mut first) = (index / 8, index % 8, 0);
        while cover(shape, first) != cover(shape, symmetry) {
            first += 1;
        }
        if first == symmetry {
            placed[count] = (shape, symmetry);
            count += 1;
        }
        index += 1;
    }
    assert!(count == PATTERNS);
    placed
};

/// Where each pattern's weights start.
pub const STARTS: [usize; PATTERNS] = {
    let (mut starts, mut pattern) = ([0; PATTERNS], 0);
    while pattern < PATTERNS {
        starts[pattern] = start_of(PLACED[pattern].0);
        pattern += 1;
    }
    starts
};

/// Each pattern's squares as the digits of a number: 1 is the mover's, and 2 the other's.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Codes<const N: usize>(pub [u16; N]);

/// What the squares of each row add to the codes of these shapes under these symmetries.
pub const fn by_row<const N: usize>(placed: &[(&[u8], usize)], base: u16) -> [[Codes<N>; 256]; 8] {
    let mut rows = [[Codes([0; N]); 256]; 8];
    let mut pattern = 0;
    while pattern < placed.len() {
        let ((shape, symmetry), mut digit) = (placed[pattern], 0);
        while digit < shape.len() {
            let (square, mut discs) = (reflected(shape[digit], symmetry), 0);
            let value = base.pow(digit as u32);
            while discs < 256 {
                rows[square / 8][discs].0[pattern] += value * (discs >> (square % 8) & 1) as u16;
                discs += 1;
            }
            digit += 1;
        }
        pattern += 1;
    }
    rows
}

/// Sixteen vector sums cost no more than following each flip, and need no state.
#[inline(always)]
pub fn sum_rows<const N: usize>(rows: &[[Codes<N>; 256]; 8], sides: [Bitboard; 2]) -> Codes<N> {
    let (mine, theirs) = (sides[0].0.to_le_bytes(), sides[1].0.to_le_bytes());
    let mut codes = Codes([0; N]);
    for (row, table) in rows.iter().enumerate() {
        let (mine, theirs) = (&table[usize::from(mine[row])], &table[usize::from(theirs[row])]);
        let mut lane = 0;
        while lane < N {
            codes.0[lane] += mine.0[lane] + 2 * theirs.0[lane];
            lane += 1;
        }
    }
    codes
}

static BY_ROW: [[Codes<LANES>; 256]; 8] = {
    let (mut placed, mut pattern) = ([(SHAPES[0], 0); PATTERNS], 0);
    while pattern < PATTERNS {
        placed[pattern] = (SHAPES[PLACED[pattern].0], PLACED[pattern].1);
        pattern += 1;
    }
    by_row(&placed, 3)
};

#[inline(always)]
pub fn codes(node: Node) -> Codes<LANES> {
    sum_rows(&BY_ROW, [node.mine, node.theirs])
}

/// For each weight, the first that must equal it because its shape is symmetrical.
pub fn twins() -> Vec<u32> {
    let mut twins = Vec::with_capacity(WEIGHTS);
    for (shape, squares) in SHAPES.into_iter().enumerate() {
        let symmetry = (1..8).find(|&other| cover(shape, other) == cover(shape, 0)).unwrap_or(0);
        let digit_of = |square| squares.iter().position(|&at| reflected(at, symmetry) == square);
        let moved: Vec<usize> =
            Vec::from_iter(squares.iter().flat_map(|&square| digit_of(usize::from(square))));
        let start = twins.len() as u32;
        twins.extend((0..3u32.pow(squares.len() as u32)).map(|code| {
            let digits = (0u32..)
                .zip(&moved)
                .map(|(from, &to)| code / 3u32.pow(from) % 3 * 3u32.pow(to as u32));
            start + code.min(digits.sum::<u32>())
        }));
    }
    twins
}
