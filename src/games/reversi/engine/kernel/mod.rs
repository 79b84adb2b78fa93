//! Moves and flips, in the best instructions that this processor has.

#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::OnceLock;

use super::node::Node;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;

/// A value of a kernel's type is proof that the processor can run it.
pub trait Kernel: Copy + Send + Sync {
    /// Calls `work`, compiled for this kernel's instructions. So is whatever is inlined into it,
    /// which is why the search's hot paths are `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn moves(self, node: Node) -> Bitboard;

    fn flips(self, node: Node, square: Square) -> Bitboard;

    /// Asks for memory that will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _soon: &T) {}

    #[inline(always)]
    fn play(self, node: Node, square: Square) -> Node {
        node.after(square, self.flips(node, square))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, node: Node) -> Bitboard {
        node.mine.moves(node.theirs)
    }

    #[inline(always)]
    fn flips(self, node: Node, square: Square) -> Bitboard {
        node.mine.flips(node.theirs, square)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum AnyKernel {
    Portable(Portable),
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

/// Counts move sequences. A pass takes a ply, and a finished game is one leaf.
pub fn perft(kernel: impl Kernel, node: Node, depth: u32) -> u64 {
    enter!(kernel, {
        let moves = kernel.moves(node);
        if depth == 0 || moves.is_empty() && kernel.moves(node.passed()).is_empty() {
            return 1;
        }
        let mut count = if moves.is_empty() { perft(kernel, node.passed(), depth - 1) } else { 0 };
        for square in moves.squares() {
            let next = kernel.play(node, square);
            count += match depth {
                1 => 1,
                2 => kernel.moves(next).len().max(1) as u64,
                _ => perft(kernel, next, depth - 1),
            };
        }
        count
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
        #![proptest_config(crate::seeded(1000))]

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
