//! Moves, flips and the network's layers, in the best instructions that this processor has.
//!
//! A kernel is one set of those routines. The search is generic over [`Kernel`], so it is compiled
//! once for each, and the choice between them is made only once for a whole search.

#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::OnceLock;

use portable::Portable;
pub(super) use portable::{Kernel, LANES};

/// The kernel that searches use. It is set once.
static CHOSEN: OnceLock<AnyKernel> = OnceLock::new();

/// A kernel that is chosen at run time. `with_kernel!` runs code with its concrete type.
#[derive(Clone, Copy, Debug)]
pub(super) enum AnyKernel {
    /// For any processor.
    Portable(Portable),
    /// For any 64-bit Arm processor.
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    /// For WebAssembly with SIMD.
    #[cfg(target_feature = "simd128")]
    Simd128(wasm::Simd128),
    /// For an x86-64 processor with AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    /// For an x86-64 processor with AVX-512.
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

/// Evaluates `$body` with `$kernel` as the concrete kernel in `$any`.
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $body:expr) => {
        match $any {
            $crate::games::reversi::engine::kernel::AnyKernel::Portable($kernel) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::games::reversi::engine::kernel::AnyKernel::Neon($kernel) => $body,
            #[cfg(target_feature = "simd128")]
            $crate::games::reversi::engine::kernel::AnyKernel::Simd128($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::games::reversi::engine::kernel::AnyKernel::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::games::reversi::engine::kernel::AnyKernel::Avx512($kernel) => $body,
        }
    };
}

/// Runs `$body` as a function of its own, compiled for `$kernel`'s instructions.
///
/// A recursive function can't be inlined into a caller that has those instructions, so it wraps
/// its body in this. The body becomes a closure, so a `return` or `?` in it leaves only the body.
macro_rules! enter {
    ($kernel:expr, $body:expr) => {
        $kernel.enter(
            #[inline(always)]
            move || $body,
        )
    };
}

impl AnyKernel {
    /// The kernels that this processor can run, with their names. The fastest is last.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        let kernels = [
            Some(("portable", Self::Portable(Portable))),
            #[cfg(target_arch = "aarch64")]
            Some(("neon", Self::Neon(neon::Neon))),
            #[cfg(target_feature = "simd128")]
            Some(("simd128", Self::Simd128(wasm::Simd128))),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(|kernel| ("avx2", Self::Avx2(kernel))),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(|kernel| ("avx512", Self::Avx512(kernel))),
        ];
        kernels.into_iter().flatten()
    }

    /// The kernel to search with: the fastest, unless [`choose_kernel`] has named another.
    pub fn best() -> Self {
        *CHOSEN.get_or_init(Self::fastest)
    }

    fn fastest() -> Self {
        Self::available().last().map_or(Self::Portable(Portable), |(_, kernel)| kernel)
    }

    fn named(wanted: &str) -> Option<Self> {
        Self::available().find(|&(name, _)| name == wanted).map(|(_, kernel)| kernel)
    }
}

/// Makes every search use the kernel called `name`, for a benchmark. All give the same results.
///
/// The names are `portable`, `neon`, `avx2` and `avx512`. If this processor has no such kernel, its
/// fastest is used. The call has no effect after the first search, or after an earlier call.
pub fn choose_kernel(name: &str) {
    CHOSEN.get_or_init(|| AnyKernel::named(name).unwrap_or_else(AnyKernel::fastest));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::reversi::{Bitboard, Square, engine::node::Node};

    const DIRECTIONS: [(i32, i32); 8] =
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

    /// The rule as it is written: walk each way until a disc of one's own closes the run.
    fn walked_flips(node: Node, from: Square) -> Bitboard {
        let mut flips = Bitboard::default();
        for (across, down) in DIRECTIONS {
            let step = |square: Square| Square::at(square.column() + across, square.row() + down);

            let mut run = Bitboard::default();
            let mut next = step(from);
            while let Some(square) = next
                && node.theirs.contains(square)
            {
                run = run | square.into();
                next = step(square);
            }

            if next.is_some_and(|end| node.mine.contains(end)) {
                flips = flips | run;
            }
        }
        flips
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn every_kernel_follows_the_rules([a, b, c, d]: [u64; 4]) {
            // Three squares in four have a disc, and one disc in four is the mover's.
            let discs = Bitboard(a | b);
            let movers = Bitboard(c & d);
            let node = Node { mine: discs & movers, theirs: discs & !movers };

            for (name, any) in AnyKernel::available() {
                let moves = with_kernel!(any, |kernel| kernel.moves(node));
                prop_assert!((moves & !node.empty()).is_empty());

                for square in node.empty().squares() {
                    let flips = with_kernel!(any, |kernel| kernel.flips(node, square));
                    prop_assert_eq!(flips, walked_flips(node, square), "{}", name);
                    prop_assert_eq!(moves.contains(square), !flips.is_empty(), "{}", name);
                }
            }
        }
    }
}
