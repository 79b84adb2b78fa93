//! The groups of squares whose contents the evaluations look up.
//!
//! A *shape* is a list of squares. A *pattern* is a shape that one of the board's symmetries has
//! put in some place. A pattern's *code* reads its squares as the digits of a number, and so picks
//! one of its shape's weights.
//!
//! The tables here are built at compile time, where the only loop is `while`.

use crate::games::reversi::{bitboard::Bitboard, engine::node::Node};

/// The linear evaluation's shapes, with a1 as square 0 and h1 as square 7. Each stands for all of
/// its distinct reflections and rotations, which share its weights.
const SHAPES: [&[u8]; 11] = [
    // The diagonals of five to eight squares.
    &[4, 11, 18, 25, 32],
    &[5, 12, 19, 26, 33, 40],
    &[6, 13, 20, 27, 34, 41, 48],
    &[7, 14, 21, 28, 35, 42, 49, 56],
    // The second, third and fourth rows.
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    // A corner's 3 × 3 and 2 × 5.
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],
    &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12],
    // An edge with its two X-squares, which are diagonally next to the corners.
    &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14],
    // An edge's two corners, and the 2 × 4 in its middle.
    &[0, 7, 2, 3, 4, 5, 10, 11, 12, 13],
];

/// How many ways there are to reflect and rotate the board.
const SYMMETRIES: usize = 8;
/// How many patterns the linear evaluation has.
pub(crate) const PATTERNS: usize = 46;
/// The number of patterns, rounded up to whole vectors.
const PADDED_PATTERNS: usize = 48;
/// How many weights the shapes have together.
pub(crate) const WEIGHTS: usize = start_of(SHAPES.len());

/// Where a shape's weights start. Each shape before it has a weight for each of its codes.
const fn start_of(shape: usize) -> usize {
    if shape == 0 {
        return 0;
    }
    start_of(shape - 1) + 3usize.pow(SHAPES[shape - 1].len() as u32)
}

/// A square's place after one of the board's symmetries.
///
/// Symmetries 4 to 7 first swap rows with columns. Then bit 0 of the symmetry mirrors left and
/// right, and bit 1 mirrors top and bottom.
pub(super) const fn reflected(square: u8, symmetry: usize) -> usize {
    let square = square as usize;
    let transposed = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    let mirror_masks = [0, 0b000_111, 0b111_000, 0b111_111];
    transposed ^ mirror_masks[symmetry % 4]
}

/// The set of squares that a shape covers under a symmetry.
const fn covered(shape: usize, symmetry: usize) -> u64 {
    let mut squares = 0;
    let mut index = 0;
    while index < SHAPES[shape].len() {
        squares |= 1 << reflected(SHAPES[shape][index], symmetry);
        index += 1;
    }
    squares
}

/// Whether no earlier symmetry puts the shape on the same squares.
const fn is_distinct(shape: usize, symmetry: usize) -> bool {
    let mut first = 0;
    while covered(shape, first) != covered(shape, symmetry) {
        first += 1;
    }
    first == symmetry
}

/// A shape in one place on the board.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The shape's squares, from the lowest digit of its code to the highest.
    pub squares: &'static [u8],
    /// The symmetry that moves them into place.
    pub symmetry: usize,
}

/// The linear evaluation's patterns, and where the weights of each start.
struct Layout {
    patterns: [Pattern; PATTERNS],
    starts: [usize; PATTERNS],
}

const LAYOUT: Layout = {
    let mut patterns = [Pattern { squares: &[], symmetry: 0 }; PATTERNS];
    let mut starts = [0; PATTERNS];
    let mut count = 0;

    let mut index = 0;
    while index < SHAPES.len() * SYMMETRIES {
        let shape = index / SYMMETRIES;
        let symmetry = index % SYMMETRIES;
        if is_distinct(shape, symmetry) {
            patterns[count] = Pattern { squares: SHAPES[shape], symmetry };
            starts[count] = start_of(shape);
            count += 1;
        }
        index += 1;
    }

    assert!(count == PATTERNS);
    Layout { patterns, starts }
};

/// Where each pattern's weights start.
pub(crate) const STARTS: [usize; PATTERNS] = LAYOUT.starts;

/// The codes of `N` patterns. A square's digit is 1 for the mover, and 2 for the other side.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Codes<const N: usize>(pub [u16; N]);

/// For each row of the board, and each set of squares in it: what those squares add to the codes
/// if their digit is 1.
pub(super) type RowTable<const N: usize> = [[Codes<N>; 256]; 8];

/// Builds the table for `patterns`, whose codes are numbers in `base`.
pub(super) const fn row_table<const N: usize>(patterns: &[Pattern], base: u16) -> RowTable<N> {
    let mut table = [[Codes([0; N]); 256]; 8];

    let mut pattern = 0;
    while pattern < patterns.len() {
        let Pattern { squares, symmetry } = patterns[pattern];

        let mut digit = 0;
        while digit < squares.len() {
            let square = reflected(squares[digit], symmetry);
            let row = square / 8;
            let column = square % 8;
            let place_value = base.pow(digit as u32);

            let mut set = 0;
            while set < 256 {
                if set >> column & 1 == 1 {
                    table[row][set].0[pattern] += place_value;
                }
                set += 1;
            }
            digit += 1;
        }
        pattern += 1;
    }
    table
}

/// Finds the codes for each side's squares, the mover's first, by adding up their rows.
///
/// These sixteen vector sums cost no more than updating the codes at each flip, and need no state.
#[inline(always)]
pub(super) fn sum_rows<const N: usize>(table: &RowTable<N>, sides: [Bitboard; 2]) -> Codes<N> {
    let my_rows = sides[0].0.to_le_bytes();
    let their_rows = sides[1].0.to_le_bytes();

    let mut codes = Codes([0; N]);
    for (row, by_set) in table.iter().enumerate() {
        let mine = &by_set[usize::from(my_rows[row])];
        let theirs = &by_set[usize::from(their_rows[row])];

        let mut lane = 0;
        while lane < N {
            codes.0[lane] += mine.0[lane] + 2 * theirs.0[lane];
            lane += 1;
        }
    }
    codes
}

static ROW_TABLE: RowTable<PADDED_PATTERNS> = row_table(&LAYOUT.patterns, 3);

/// The codes of the linear evaluation's patterns in `node`.
#[inline(always)]
pub(crate) fn codes(node: Node) -> Codes<PADDED_PATTERNS> {
    sum_rows(&ROW_TABLE, [node.mine, node.theirs])
}

/// For each weight, the index of the first weight that must equal it. That may be its own index.
///
/// A symmetrical shape reads the same discs in two orders, and both codes must be worth the same.
pub(crate) fn twins() -> Vec<u32> {
    let mut twins = Vec::with_capacity(WEIGHTS);
    for (shape, squares) in SHAPES.into_iter().enumerate() {
        let start = twins.len() as u32;
        let destinations = mirrored_digits(shape);

        for code in 0..3u32.pow(squares.len() as u32) {
            let mut mirrored_code = 0;
            for (from, &to) in destinations.iter().enumerate() {
                let digit = code / 3u32.pow(from as u32) % 3;
                mirrored_code += digit * 3u32.pow(to as u32);
            }
            twins.push(start + code.min(mirrored_code));
        }
    }
    twins
}

/// Where each digit of a shape's code goes when the shape is mirrored onto itself. If the shape
/// isn't symmetrical, each stays where it is.
fn mirrored_digits(shape: usize) -> Vec<usize> {
    let squares = SHAPES[shape];
    let keeps_shape = |&symmetry: &usize| covered(shape, symmetry) == covered(shape, 0);
    let symmetry = (1..SYMMETRIES).find(keeps_shape).unwrap_or(0);

    let mirrored_digit = |&square: &u8| {
        squares.iter().position(|&other| reflected(other, symmetry) == usize::from(square))
    };
    squares.iter().filter_map(mirrored_digit).collect()
}
