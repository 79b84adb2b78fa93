//! Moves, flips and the network's layers, in the best instructions that this processor has.

#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::OnceLock;

use portable::Portable;
pub use portable::{Kernel, LANES};

/// A kernel that is chosen at run time. `with_kernel!` runs code with its concrete type.
#[derive(Clone, Copy, Debug)]
pub enum AnyKernel {
    Portable(Portable),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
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
            #[cfg(target_arch = "x86_64")]
            $crate::games::reversi::engine::kernel::AnyKernel::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::games::reversi::engine::kernel::AnyKernel::Avx512($kernel) => $body,
        }
    };
}

/// The body of a recursive function, as a function of its own in `$kernel`'s instructions.
macro_rules! enter {
    ($kernel:expr, $body:expr) => {
        $kernel.enter(
            #[inline(always)]
            move || $body,
        )
    };
}

impl AnyKernel {
    /// Those that this processor can run, by name, the fastest last.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        let kernels = [
            Some(("portable", Self::Portable(Portable))),
            #[cfg(target_arch = "aarch64")]
            Some(("neon", Self::Neon(neon::Neon))),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(|kernel| ("avx2", Self::Avx2(kernel))),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(|kernel| ("avx512", Self::Avx512(kernel))),
        ];
        kernels.into_iter().flatten()
    }

    /// The one called `name`, or else the fastest.
    fn named(name: Option<&str>) -> Self {
        let named = Self::available().find(|(own, _)| Some(*own) == name);
        named.or(Self::available().last()).map_or(Self::Portable(Portable), |(_, kernel)| kernel)
    }

    pub fn best() -> Self {
        *CHOSEN.get_or_init(|| Self::named(None))
    }
}

static CHOSEN: OnceLock<AnyKernel> = OnceLock::new();

/// Has every search use the kernel called `name`, for a benchmark. All give the same results.
pub fn choose_kernel(name: &str) {
    CHOSEN.get_or_init(|| AnyKernel::named(Some(name)));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::reversi::{Bitboard, Square, engine::node::Node};

    /// The rule as it is written: walk each way until a disc of one's own closes the run.
    fn walked_flips(node: Node, from: Square) -> Bitboard {
        let mut flips = Bitboard::default();
        for (across, down) in (0..9).map(|way| (way % 3 - 1, way / 3 - 1)) {
            let at =
                |step: i32| Square::at(from.column() + step * across, from.row() + step * down);
            let run = Vec::from_iter((1..8).map_while(at).take_while(|&s| node.theirs.contains(s)));
            if at(run.len() as i32 + 1).is_some_and(|end| node.mine.contains(end)) {
                flips = run.into_iter().fold(flips, |flips, square| flips | square.into());
            }
        }
        flips
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn every_kernel_follows_the_rules([a, b, c, d]: [u64; 4]) {
            let node = Node { mine: Bitboard((a | b) & c & d), theirs: Bitboard((a | b) & !(c & d)) };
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
