//! The network's layers in NEON, which every 64-bit Arm processor has.
//!
//! Moves and flips use the portable code. They are mostly shifts, which Arm folds into other
//! instructions for free, so a vector of only two lanes would gain little.

use std::arch::aarch64::*;
use std::arch::asm;

use zerocopy::transmute;

use super::portable::{Kernel, LANES};

/// The kernel for 64-bit Arm processors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

impl Kernel for Neon {
    #[inline(always)]
    fn weigh(
        self,
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; LANES]],
        sums: [i32; LANES],
    ) -> [i32; LANES] {
        // SAFETY: this module is compiled only for targets that have NEON.
        unsafe { weigh(inputs, weights, sums) }
    }

    #[inline(always)]
    fn prefetch<T>(self, soon: &T) {
        self.prefetch_far(soon);
    }

    #[inline(always)]
    fn prefetch_far<T>(self, soon: *const T) {
        // SAFETY: a prefetch changes nothing, and never faults.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) soon, options(readonly, nostack, preserves_flags));
        }
    }
}

/// [`Kernel::weigh`] in NEON.
///
/// Each output keeps two partial sums, one for the first input of every pair and one for the
/// second. They are added only at the end, so the weights need no shuffling.
#[inline]
#[target_feature(enable = "neon")]
fn weigh(inputs: &[[i16; 2]], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
    let mut halves = [[vdupq_n_s32(0); 2]; LANES / 4];
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = vreinterpretq_s16_s32(vdupq_n_s32(transmute!(pair)));
        let weights: [int16x8_t; LANES / 4] = transmute!(weights);
        for ([low, high], weights) in halves.iter_mut().zip(weights) {
            *low = vmlal_s16(*low, vget_low_s16(weights), vget_low_s16(pair));
            *high = vmlal_high_s16(*high, weights, pair);
        }
    }

    // Adding neighbouring lanes joins each output's two partial sums.
    let mut sums: [int32x4_t; LANES / 4] = transmute!(sums);
    for (sum, [low, high]) in sums.iter_mut().zip(halves) {
        *sum = vaddq_s32(*sum, vpaddq_s32(low, high));
    }
    transmute!(sums)
}
