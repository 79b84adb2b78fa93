//! The four axes at once, one in each lane of a vector.

use std::arch::x86_64::*;

use zerocopy::transmute;

use super::portable::{Kernel, LANES};
use crate::games::reversi::bitboard::{Bitboard, INSIDE, RAYS, STEPS};
use crate::games::reversi::engine::node::Node;
use crate::games::reversi::square::Square;

macro_rules! kernel {
    ($name:ident, $run_down:ident, $weigh:ident, $($feature:tt)+) => {
        /// A kernel for processors with these features.
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        // SAFETY, for each block: only `detect` makes a `self`, having found these features.
        impl Kernel for $name {
            #[inline(always)]
            fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn enter<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                unsafe { enter(work) }
            }

            #[inline(always)]
            fn moves(self, node: Node) -> Bitboard {
                unsafe { moves(node) }
            }

            #[inline(always)]
            fn flips(self, node: Node, square: Square) -> Bitboard {
                unsafe { union(_mm256_or_si256(run_up(node, square), $run_down(node, square))) }
            }

            #[inline(always)]
            fn weigh(self, inputs: &[[i16; 2]], weights: &[[[i16; 2]; LANES]], sums: [i32; LANES]) -> [i32; LANES] {
                unsafe { $weigh(inputs, weights, sums) }
            }

            #[inline(always)]
            fn prefetch_far<T>(self, soon: *const T) {
                unsafe { _mm_prefetch::<_MM_HINT_T1>(soon.cast()) }
            }

            #[inline(always)]
            fn prefetch<T>(self, soon: &T) {
                unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(soon).cast()) }
            }
        }
    };
}

kernel!(Avx2, run_down_by_shifts, weigh_halves, "avx2" "fma" "bmi1" "bmi2" "lzcnt" "popcnt");
kernel!(Avx512, run_down_by_count, weigh_whole, "avx512f" "avx512vl" "avx512cd" "avx512bw" "avx2" "bmi1" "bmi2" "lzcnt" "popcnt");

#[inline]
#[target_feature(enable = "avx2")]
fn lanes(&[a, b, c, d]: &[u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(squares: Bitboard) -> __m256i {
    _mm256_set1_epi64x(squares.0 as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> Bitboard {
    let half = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    Bitboard(_mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64)
}

/// The unbroken runs of `$over` that start one `$shift` from `$from`.
macro_rules! runs {
    ($shift:ident, $from:expr, $over:expr) => {{
        let (step, over) = (lanes(&STEPS), $over);
        let (two_steps, pairs) =
            (_mm256_add_epi64(step, step), _mm256_and_si256(over, $shift(over, step)));
        let mut run = _mm256_and_si256(over, $shift($from, step));
        run = _mm256_or_si256(run, _mm256_and_si256(over, $shift(run, step)));
        run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)));
        _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)))
    }};
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(node: Node) -> Bitboard {
    let (mine, over) = (splat(node.mine), _mm256_and_si256(splat(node.theirs), lanes(&INSIDE)));
    let up = _mm256_sllv_epi64(runs!(_mm256_sllv_epi64, mine, over), lanes(&STEPS));
    let down = _mm256_srlv_epi64(runs!(_mm256_srlv_epi64, mine, over), lanes(&STEPS));
    union(_mm256_or_si256(up, down)) & node.empty()
}

/// Subtracting one from a ray's possible ends sets every bit below the first.
#[inline]
#[target_feature(enable = "avx2")]
fn run_up(node: Node, square: Square) -> __m256i {
    let ray = lanes(&RAYS[square.index() % 64].up);
    let ends = _mm256_andnot_si256(splat(node.theirs), ray);
    let reach = _mm256_xor_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
    let reach = _mm256_and_si256(reach, ray);
    let run = _mm256_andnot_si256(splat(node.mine), reach);
    _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run)
}

#[inline]
#[target_feature(enable = "avx2")]
fn run_down_by_shifts(node: Node, square: Square) -> __m256i {
    let ray = lanes(&RAYS[square.index() % 64].down);
    let over = _mm256_and_si256(splat(node.theirs), ray);
    let run = runs!(_mm256_srlv_epi64, splat(square.into()), over);
    let beyond = _mm256_srlv_epi64(run, lanes(&STEPS));
    let end = _mm256_and_si256(beyond, _mm256_and_si256(splat(node.mine), ray));
    _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run)
}

/// AVX-512 counts leading zeros, and so finds the end of a run at once.
#[inline]
#[target_feature(enable = "avx2,avx512f,avx512vl,avx512cd")]
fn run_down_by_count(node: Node, square: Square) -> __m256i {
    let ray = lanes(&RAYS[square.index() % 64].down);
    let above = _mm256_lzcnt_epi64(_mm256_andnot_si256(splat(node.theirs), ray));
    let end = _mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), above);
    let beyond = _mm256_srlv_epi64(_mm256_set1_epi64x(-1), above);
    _mm256_maskz_andnot_epi64(_mm256_test_epi64_mask(end, splat(node.mine)), beyond, ray)
}

#[inline]
#[target_feature(enable = "avx2")]
fn weigh_halves(
    inputs: &[[i16; 2]],
    weights: &[[[i16; 2]; LANES]],
    sums: [i32; LANES],
) -> [i32; LANES] {
    let [mut low, mut high]: [__m256i; 2] = transmute!(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let (pair, [by_low, by_high]): (_, [__m256i; 2]) =
            (_mm256_set1_epi32(transmute!(pair)), transmute!(weights));
        low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, by_low));
        high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, by_high));
    }
    transmute!([low, high])
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn weigh_whole(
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
