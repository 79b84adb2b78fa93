//! The kernels for x86-64 processors with AVX2 or AVX-512.
//!
//! A vector holds four bitboards, one for each axis: the rows, the columns and the two diagonals.
//! So one instruction takes a step along all four. *Up* is toward h8 and the high bits, and *down*
//! is toward a1. A *run* is an unbroken line of the other side's discs.
//!
//! Note that `andnot(a, b)` is `!a & b`.

use std::arch::x86_64::*;

use zerocopy::transmute;

use super::portable::{Kernel, LANES};
use crate::games::reversi::bitboard::{Bitboard, INSIDE, RAYS, STEPS};
use crate::games::reversi::engine::node::Node;
use crate::games::reversi::square::Square;

/// Defines a kernel from the two functions in which the kernels differ, and the features it needs.
macro_rules! kernel {
    (
        $(#[$doc:meta])*
        $name:ident {
            flips_down: $flips_down:ident,
            weigh: $weigh:ident,
            features: [$($feature:tt),+],
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name(());

        impl $name {
            /// The kernel, if this processor has all of its features. Nothing else makes one.
            pub fn detect() -> Option<Self> {
                let is_supported = $(is_x86_feature_detected!($feature))&&+;
                if is_supported { Some(Self(())) } else { None }
            }
        }

        impl Kernel for $name {
            #[inline(always)]
            fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn enter<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }

                // SAFETY: `self` exists only if `detect` has found the features.
                unsafe { enter(work) }
            }

            #[inline(always)]
            fn moves(self, node: Node) -> Bitboard {
                // SAFETY: `self` exists only if `detect` has found the features.
                unsafe { moves(node) }
            }

            #[inline(always)]
            fn flips(self, node: Node, square: Square) -> Bitboard {
                // SAFETY: `self` exists only if `detect` has found the features.
                unsafe {
                    let up = flips_up(node, square);
                    let down = $flips_down(node, square);
                    union(_mm256_or_si256(up, down))
                }
            }

            #[inline(always)]
            fn weigh(
                self,
                inputs: &[[i16; 2]],
                weights: &[[[i16; 2]; LANES]],
                sums: [i32; LANES],
            ) -> [i32; LANES] {
                // SAFETY: `self` exists only if `detect` has found the features.
                unsafe { $weigh(inputs, weights, sums) }
            }

            #[inline(always)]
            fn prefetch_far<T>(self, soon: *const T) {
                // SAFETY: every x86-64 processor can prefetch, and a prefetch never faults.
                unsafe { _mm_prefetch::<_MM_HINT_T1>(soon.cast()) }
            }

            #[inline(always)]
            fn prefetch<T>(self, soon: &T) {
                // SAFETY: every x86-64 processor can prefetch, and a prefetch never faults.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(soon).cast()) }
            }
        }
    };
}

kernel! {
    /// The kernel for processors with AVX2.
    Avx2 {
        flips_down: flips_down_by_shifts,
        weigh: weigh_avx2,
        features: ["avx2", "fma", "bmi1", "bmi2", "lzcnt", "popcnt"],
    }
}

kernel! {
    /// The kernel for processors with AVX-512.
    Avx512 {
        flips_down: flips_down_by_count,
        weigh: weigh_avx512,
        features: [
            "avx512f", "avx512vl", "avx512cd", "avx512bw", "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"
        ],
    }
}

/// A vector with one value for each axis.
#[inline]
#[target_feature(enable = "avx2")]
fn lanes(&[a, b, c, d]: &[u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

/// A vector with the same squares for every axis.
#[inline]
#[target_feature(enable = "avx2")]
fn splat(squares: Bitboard) -> __m256i {
    _mm256_set1_epi64x(squares.0 as i64)
}

/// The squares that are in any of the four lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> Bitboard {
    let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    let one = _mm_or_si128(two, _mm_unpackhi_epi64(two, two));
    Bitboard(_mm_cvtsi128_si64(one) as u64)
}

/// The unbroken runs of `$over` that start one step from `$from`, in the direction of `$shift`.
///
/// A run is at most six long. It grows by one square twice, and then by a pair of squares twice.
macro_rules! runs {
    ($shift:ident, $from:expr, $over:expr) => {{
        let step = lanes(&STEPS);
        let over = $over;
        let two_steps = _mm256_add_epi64(step, step);
        let pairs = _mm256_and_si256(over, $shift(over, step));

        let mut run = _mm256_and_si256(over, $shift($from, step));
        run = _mm256_or_si256(run, _mm256_and_si256(over, $shift(run, step)));
        run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)));
        _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)))
    }};
}

/// A legal move is an empty square just beyond a run that starts beside one of the mover's discs.
#[inline]
#[target_feature(enable = "avx2")]
fn moves(node: Node) -> Bitboard {
    let mine = splat(node.mine);
    let flippable = _mm256_and_si256(splat(node.theirs), lanes(&INSIDE));

    let up = _mm256_sllv_epi64(runs!(_mm256_sllv_epi64, mine, flippable), lanes(&STEPS));
    let down = _mm256_srlv_epi64(runs!(_mm256_srlv_epi64, mine, flippable), lanes(&STEPS));
    union(_mm256_or_si256(up, down)) & node.empty()
}

/// The discs that a move on `square` flips upward along each axis.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_up(node: Node, square: Square) -> __m256i {
    // The remainder only spares a bounds check.
    let ray = lanes(&RAYS[square.index() % 64].up);

    // The run ends at the first square of the ray that isn't theirs, which is the lowest bit of
    // `ends`. `ends ^ (ends - 1)` sets that bit and every bit below it.
    let ends = _mm256_andnot_si256(splat(node.theirs), ray);
    let up_to_end = _mm256_xor_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
    let run_and_end = _mm256_and_si256(up_to_end, ray);

    // If taking the mover's discs out changes nothing, none of them closes the run.
    let run = _mm256_andnot_si256(splat(node.mine), run_and_end);
    let is_open = _mm256_cmpeq_epi64(run, run_and_end);
    _mm256_andnot_si256(is_open, run)
}

/// The discs that a move on `square` flips downward along each axis. A subtraction can't find the
/// highest bit, so this grows the run step by step.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_down_by_shifts(node: Node, square: Square) -> __m256i {
    let ray = lanes(&RAYS[square.index() % 64].down);
    let flippable = _mm256_and_si256(splat(node.theirs), ray);
    let run = runs!(_mm256_srlv_epi64, splat(square.into()), flippable);

    // The run is flipped only if one of the mover's discs lies just beyond it.
    let beyond = _mm256_srlv_epi64(run, lanes(&STEPS));
    let closing_disc = _mm256_and_si256(beyond, _mm256_and_si256(splat(node.mine), ray));
    let is_open = _mm256_cmpeq_epi64(closing_disc, _mm256_setzero_si256());
    _mm256_andnot_si256(is_open, run)
}

/// Like [`flips_down_by_shifts`]. AVX-512 can count leading zeros, and so finds a run's end at once.
#[inline]
#[target_feature(enable = "avx2,avx512f,avx512vl,avx512cd")]
fn flips_down_by_count(node: Node, square: Square) -> __m256i {
    let ray = lanes(&RAYS[square.index() % 64].down);

    // The run ends at the highest square of the ray that isn't theirs.
    let bits_above_end = _mm256_lzcnt_epi64(_mm256_andnot_si256(splat(node.theirs), ray));
    let end = _mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), bits_above_end);
    let end_and_below = _mm256_srlv_epi64(_mm256_set1_epi64x(-1), bits_above_end);

    let is_closed = _mm256_test_epi64_mask(end, splat(node.mine));
    _mm256_maskz_andnot_epi64(is_closed, end_and_below, ray)
}

/// [`Kernel::weigh`] with the sums in two vectors. For each sum, `madd` multiplies a pair of inputs
/// by a pair of weights and adds the two products.
#[inline]
#[target_feature(enable = "avx2")]
fn weigh_avx2(
    inputs: &[[i16; 2]],
    weights: &[[[i16; 2]; LANES]],
    sums: [i32; LANES],
) -> [i32; LANES] {
    let [mut low, mut high]: [__m256i; 2] = transmute!(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = _mm256_set1_epi32(transmute!(pair));
        let [low_weights, high_weights]: [__m256i; 2] = transmute!(weights);
        low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, low_weights));
        high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, high_weights));
    }
    transmute!([low, high])
}

/// [`Kernel::weigh`] with all the sums in one vector.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn weigh_avx512(
    inputs: &[[i16; 2]],
    weights: &[[[i16; 2]; LANES]],
    sums: [i32; LANES],
) -> [i32; LANES] {
    let mut sums: __m512i = transmute!(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = _mm512_set1_epi32(transmute!(pair));
        sums = _mm512_add_epi32(sums, _mm512_madd_epi16(pair, transmute!(weights)));
    }
    transmute!(sums)
}
