//! A small neural network, in whole numbers so that every processor gives the same answer.
//!
//! Each corner sums a row of weights for every input of its two views. One layer, which the corners
//! share, turns those sums into a few features, and a second weighs all four corners' features.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::views::{INPUTS, Inputs, SHAPES, VIEWS};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::kernel::{Kernel, LANES};
use crate::games::reversi::engine::node::{DISC, Node, Score};

/// A corner's sums. The two views see its halves in opposite order.
pub const WIDTH: usize = 64;
pub const HALF: usize = WIDTH / 2;
/// What the corners' layer takes in.
pub const PRODUCTS: usize = WIDTH / 2;
pub const CORNERS: usize = VIEWS / 2;
pub const HIDDEN: usize = 2 * LANES;
pub const STAGES: usize = 12;
/// It isn't trained on positions with fewer. They are quicker to solve.
pub const FEWEST_EMPTIES: i32 = 11;

/// What 1.0 is stored as: in a row, as a layer's input, and as a layer's weight.
pub const ROW_ONE: i32 = 256;
pub const INPUT_ONE: i32 = 512;
pub const WEIGHT_ONE: i32 = 2048;
/// No input or weight of a layer is beyond this, so that no sum overflows.
pub const MOST: i32 = 4;
/// The score for an output of 1.0.
pub const OUTPUT_ONE: Score = 16 * DISC;

/// The file of weights is these bytes as they are, so a page of it is loaded when it is first read.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C, align(64))]
pub struct Network {
    pub rows: [[i8; WIDTH]; INPUTS],
    pub stages: [Stage; STAGES],
}

const _: () = assert!(cfg!(target_endian = "little"));
pub static SHIPPED: Network =
    zerocopy::include_value!("../../../../../../assets/reversi-network.bin");

/// The layers for one part of the game.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub struct Stage {
    pub corner: Layer<{ PRODUCTS / 2 }>,
    pub corner_bias: [i32; LANES],
    pub board: [Layer<{ CORNERS * LANES / 2 }>; HIDDEN / LANES],
    pub board_bias: [[i32; LANES]; HIDDEN / LANES],
    pub output: [[i32; LANES]; HIDDEN / LANES],
}

/// Weights from pairs of inputs to [`LANES`] outputs.
pub type Layer<const PAIRS: usize> = [[[i16; 2]; LANES]; PAIRS];

/// Four plies share a stage, and more at the start of the game.
#[inline(always)]
pub fn stage_of(empties: i32) -> usize {
    ((empties - FEWEST_EMPTIES) as usize / 4).min(STAGES - 1)
}

/// A layer's sum, as the next one's input.
#[inline(always)]
fn activated(sum: i32) -> i32 {
    (sum >> WEIGHT_ONE.ilog2()).clamp(0, MOST * INPUT_ONE)
}

#[inline(always)]
fn plus(mut sums: [i16; WIDTH], row: &[i8; WIDTH]) -> [i16; WIDTH] {
    for lane in 0..WIDTH {
        sums[lane] += i16::from(row[lane]);
    }
    sums
}

impl Stage {
    #[inline(always)]
    fn output(&self, kernel: impl Kernel, products: &[[i16; PRODUCTS]; CORNERS]) -> Score {
        let (mut features, mut total) = ([[0; LANES]; CORNERS], 0);
        for (features, products) in features.iter_mut().zip(products) {
            let sums = kernel.weigh(products.as_chunks().0, &self.corner, self.corner_bias);
            // One feature also goes straight to the output.
            total += sums[0] / 4;
            for lane in 0..LANES {
                features[lane] = activated(sums[lane]) as i16;
            }
        }
        let features = features.as_flattened().as_chunks().0;
        for part in 0..HIDDEN / LANES {
            let sums = kernel.weigh(features, &self.board[part], self.board_bias[part]);
            for (sum, weight) in sums.into_iter().zip(self.output[part]) {
                total += activated(sum) * weight;
            }
        }
        let step = INPUT_ONE * WEIGHT_ONE / OUTPUT_ONE;
        (total + step / 2) >> step.ilog2()
    }
}

impl Network {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate(&self, kernel: impl Kernel, node: Node, moves: [Bitboard; 2]) -> Score {
        kernel.enter_apart(
            #[inline(always)]
            || {
                let inputs = Inputs::of(node, moves);
                self.prefetch(kernel, &inputs);
                self.stages[stage_of(node.empties())].output(kernel, &self.products(&inputs))
            },
        )
    }

    /// The rows are far more than a core's cache holds, so all are asked for before any is needed.
    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, inputs: &Inputs) {
        for view in 0..VIEWS {
            for shape in 0..SHAPES {
                kernel.prefetch_far(self.rows.as_ptr().wrapping_add(inputs.get(view, shape)));
            }
        }
    }

    /// Multiplying two sums lets one shape's meaning depend on another's.
    #[inline(always)]
    fn products(&self, inputs: &Inputs) -> [[i16; PRODUCTS]; CORNERS] {
        const STEP: u16 = (ROW_ONE * ROW_ONE / INPUT_ONE) as u16;
        let common =
            plus(plus([0; WIDTH], &self.rows[inputs.common[0]]), &self.rows[inputs.common[1]]);
        let mut views = [[0; WIDTH]; VIEWS];
        for (view, sums) in views.iter_mut().enumerate() {
            let mut sum = common;
            for shape in 0..SHAPES {
                sum = plus(sum, &self.rows[inputs.get(view, shape)]);
            }
            *sums = sum;
        }
        let mut products = [[0; PRODUCTS]; CORNERS];
        for (products, [along, across]) in products.iter_mut().zip(views.as_chunks().0) {
            let clipped = |sum: i16| sum.clamp(0, ROW_ONE as i16 - 1) as u16;
            let mut sums = [0; WIDTH];
            for lane in 0..HALF {
                sums[lane] = clipped(along[lane] + across[lane + HALF]);
            }
            for lane in 0..HALF {
                sums[lane + HALF] = clipped(along[lane + HALF] + across[lane]);
            }
            for half in 0..2 {
                for lane in 0..HALF / 2 {
                    let at = half * HALF + lane;
                    let product = sums[at] * sums[at + HALF / 2];
                    products[half * HALF / 2 + lane] = ((product + STEP / 2) / STEP) as i16;
                }
            }
        }
        products
    }
}
