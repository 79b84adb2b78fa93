//! The network's layers in WebAssembly's SIMD.
//!
//! Moves and flips use the portable code. Both lanes of a vector must be shifted by one amount, so
//! a vector can't follow two directions at once.

use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, i32x4_splat, v128};

use zerocopy::transmute;

use super::portable::{Kernel, LANES};

/// The kernel for a browser.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn weigh(
        self,
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; LANES]],
        sums: [i32; LANES],
    ) -> [i32; LANES] {
        let mut sums: [v128; LANES / 4] = transmute!(sums);
        for (&pair, &weights) in inputs.iter().zip(weights) {
            let pair = i32x4_splat(transmute!(pair));
            let weights: [v128; LANES / 4] = transmute!(weights);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(weights, pair));
            }
        }
        transmute!(sums)
    }
}
