//! A small neural network, in whole numbers so that every processor gives the same answer.
//!
//! 1. Each corner adds up a row of weights for every input of its two views.
//! 2. Its sums are clipped and multiplied in pairs.
//! 3. The corner layer, which all corners share, turns those products into a few features.
//! 4. The board layer weighs the features of all four corners.
//! 5. The output is a weighted sum of that layer's results.

use std::hint::black_box;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, transmute};

use super::views::{INPUTS, Inputs, SHAPES, VIEWS};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::kernel::{Kernel, LANES};
use crate::games::reversi::engine::node::{DISC, Node, Score};

/// The length of a row of weights, and so the number of sums that a corner has.
pub(crate) const WIDTH: usize = 64;
/// Half of a row. A corner's two views add to the halves of its sums in opposite order.
pub(crate) const HALF: usize = WIDTH / 2;
/// How many inputs the corner layer has.
pub(crate) const PRODUCTS: usize = WIDTH / 2;
/// How many corners the board has. Each has two views.
pub(crate) const CORNERS: usize = VIEWS / 2;
/// How many outputs the board layer has.
pub(crate) const HIDDEN: usize = 2 * LANES;
/// How many parts the game is divided into. Each has its own layers.
pub(crate) const STAGES: usize = 12;
/// The network isn't trained on positions with fewer empty squares, which are quicker to solve.
pub(crate) const FEWEST_EMPTIES: i32 = 11;

/// The whole number that stands for 1.0 in a row.
pub(crate) const ROW_ONE: i32 = 256;
/// The whole number that stands for 1.0 in a layer's input.
pub(crate) const INPUT_ONE: i32 = 512;
/// The whole number that stands for 1.0 in a layer's weight.
pub(crate) const WEIGHT_ONE: i32 = 2048;
/// No input or weight of a layer is beyond this many times 1.0, so that no sum overflows.
pub(crate) const MOST: i32 = 4;
/// The score for an output of 1.0.
pub(crate) const OUTPUT_ONE: Score = 16 * DISC;

/// Dividing a product of two sums by this brings it to the scale of a layer's input.
const PRODUCT_DIVISOR: u16 = (ROW_ONE * ROW_ONE / INPUT_ONE) as u16;
/// Dividing the last layer's sum by this brings it to the scale of a score.
const OUTPUT_DIVISOR: i32 = INPUT_ONE * WEIGHT_ONE / OUTPUT_ONE;

/// The network's weights. Their file holds exactly these bytes, so they are used where they lie in
/// the program, and the system loads a page of them only when it is first read.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C, align(64))]
pub(crate) struct Network {
    /// A row of weights for each input. All stages share them.
    pub rows: [[i8; WIDTH]; INPUTS],
    /// The layers for each part of the game, from its end to its start.
    pub stages: [Stage; STAGES],
}

const _: () = assert!(cfg!(target_endian = "little"), "the file of weights is little-endian");

/// The layers for one part of the game.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub(crate) struct Stage {
    /// The weights from a corner's products to its features.
    pub corner: Layer<{ PRODUCTS / 2 }>,
    /// What each feature's sum starts from.
    pub corner_bias: [i32; LANES],
    /// The weights from all corners' features to the hidden values, in groups of [`LANES`].
    pub board: [Layer<{ CORNERS * LANES / 2 }>; HIDDEN / LANES],
    /// What each hidden value's sum starts from.
    pub board_bias: [[i32; LANES]; HIDDEN / LANES],
    /// The weight of each hidden value in the output.
    pub output: [[i32; LANES]; HIDDEN / LANES],
}

/// The weights from `PAIRS` pairs of inputs to [`LANES`] outputs. Inputs come in pairs because
/// processors multiply and add two 16-bit numbers in one step.
pub(crate) type Layer<const PAIRS: usize> = [[[i16; 2]; LANES]; PAIRS];

/// Four plies share a stage, and more do at the start of the game.
#[inline(always)]
pub(crate) fn stage_of(empties: i32) -> usize {
    ((empties - FEWEST_EMPTIES) as usize / 4).min(STAGES - 1)
}

/// The activation, a clipped ReLU. It turns one layer's sum into the next one's input.
#[inline(always)]
fn activated(sum: i32) -> i32 {
    (sum >> WEIGHT_ONE.ilog2()).clamp(0, MOST * INPUT_ONE)
}

#[inline(always)]
fn plus_rows(mut sums: [i16; WIDTH], rows: &[&[i8; WIDTH]]) -> [i16; WIDTH] {
    // Hiding the number of rows keeps the loop from being unrolled. Chromium would otherwise load
    // every row before it added any, and run out of registers.
    let rows = if cfg!(target_family = "wasm") { black_box(rows) } else { rows };

    for row in rows {
        for lane in 0..WIDTH {
            sums[lane] += i16::from(row[lane]);
        }
    }
    sums
}

/// A corner's sums with their halves swapped.
#[inline(always)]
fn swapped(sums: [i16; WIDTH]) -> [i16; WIDTH] {
    let [first, second]: [[i16; HALF]; 2] = transmute!(sums);
    transmute!([second, first])
}

/// A corner's products. Multiplying two sums lets one shape's meaning depend on another's.
#[inline(always)]
fn products_of(sums: [i16; WIDTH]) -> [i16; PRODUCTS] {
    let clipped = |sum: i16| sum.clamp(0, ROW_ONE as i16 - 1) as u16;

    // Within each half, the first sums are multiplied by the last, lane by lane.
    let mut products = [0; PRODUCTS];
    for half in 0..2 {
        for lane in 0..HALF / 2 {
            let index = half * HALF + lane;
            let product = clipped(sums[index]) * clipped(sums[index + HALF / 2]);
            let rounded = (product + PRODUCT_DIVISOR / 2) / PRODUCT_DIVISOR;
            products[half * HALF / 2 + lane] = rounded as i16;
        }
    }
    products
}

impl Stage {
    /// Runs the layers on the corners' products.
    #[inline(always)]
    fn output(&self, kernel: impl Kernel, products: &[[i16; PRODUCTS]; CORNERS]) -> Score {
        let mut features = [[0; LANES]; CORNERS];
        let mut total = 0;

        for (features, products) in features.iter_mut().zip(products) {
            let sums = kernel.weigh(products.as_chunks().0, &self.corner, self.corner_bias);
            // A quarter of each corner's first sum also goes straight to the output.
            total += sums[0] / 4;
            for lane in 0..LANES {
                features[lane] = activated(sums[lane]) as i16;
            }
        }

        let feature_pairs = features.as_flattened().as_chunks().0;
        for group in 0..HIDDEN / LANES {
            let sums = kernel.weigh(feature_pairs, &self.board[group], self.board_bias[group]);
            for (sum, weight) in sums.into_iter().zip(self.output[group]) {
                total += activated(sum) * weight;
            }
        }

        // This divides, and rounds to the nearest score.
        (total + OUTPUT_DIVISOR / 2) >> OUTPUT_DIVISOR.ilog2()
    }
}

impl Network {
    /// The value of `node`, which has at least [`FEWEST_EMPTIES`] empty squares. `moves` are each
    /// side's legal moves, the mover's first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate(&self, kernel: impl Kernel, node: Node, moves: [Bitboard; 2]) -> Score {
        kernel.enter_apart(
            #[inline(always)]
            || {
                let inputs = Inputs::of(node, moves);
                self.prefetch(kernel, &inputs);

                let stage = &self.stages[stage_of(node.empties())];
                stage.output(kernel, &self.products(&inputs))
            },
        )
    }

    /// Asks for all the rows before any is needed. There are far more than a core's cache holds.
    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, inputs: &Inputs) {
        for view in 0..VIEWS {
            for shape in 0..SHAPES {
                kernel.prefetch_far(self.rows.as_ptr().wrapping_add(inputs.get(view, shape)));
            }
        }
    }

    /// The products of each corner.
    #[inline(always)]
    fn products(&self, inputs: &Inputs) -> [[i16; PRODUCTS]; CORNERS] {
        // Both of a corner's views have the common inputs.
        let common_rows = [&self.rows[inputs.common[0]], &self.rows[inputs.common[1]]];
        let common = plus_rows([0; WIDTH], &common_rows);
        let common = plus_rows(swapped(common), &common_rows);

        let mut products = [[0; PRODUCTS]; CORNERS];
        for (corner, products) in products.iter_mut().enumerate() {
            let across = plus_rows(common, &self.rows_of(inputs, 2 * corner + 1));
            let both = plus_rows(swapped(across), &self.rows_of(inputs, 2 * corner));
            *products = products_of(both);
        }
        products
    }

    /// The row for each shape in one view.
    #[inline(always)]
    fn rows_of(&self, inputs: &Inputs, view: usize) -> [&[i8; WIDTH]; SHAPES] {
        let mut rows = [&self.rows[0]; SHAPES];
        for (shape, row) in rows.iter_mut().enumerate() {
            *row = &self.rows[inputs.get(view, shape)];
        }
        rows
    }
}
