//! What a kernel does, and the one that runs on any processor.

use crate::games::reversi::{bitboard::Bitboard, engine::node::Node, square::Square};

/// How many sums [`Kernel::weigh`] works on at once.
pub const LANES: usize = 16;

/// A value of a kernel's type is proof that the processor can run it.
pub trait Kernel: Copy + Send + Sync {
    /// Calls `work`, compiled for this kernel's instructions. So is whatever is inlined into it,
    /// which is why the search's hot paths are `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The same, for work that is too long to copy into each of its callers.
    #[inline(never)]
    fn enter_apart<R>(self, work: impl FnOnce() -> R) -> R {
        self.enter(work)
    }

    fn moves(self, node: Node) -> Bitboard;

    fn flips(self, node: Node, square: Square) -> Bitboard;

    /// Adds each pair of inputs, times its weights, to the sums of one of the network's layers.
    #[inline(always)]
    fn weigh(
        self,
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; LANES]],
        mut sums: [i32; LANES],
    ) -> [i32; LANES] {
        for (&[a, b], weights) in inputs.iter().zip(weights) {
            for (sum, &[by_a, by_b]) in sums.iter_mut().zip(weights) {
                *sum += i32::from(a) * i32::from(by_a) + i32::from(b) * i32::from(by_b);
            }
        }
        sums
    }

    /// Asks for memory that will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _soon: &T) {}

    /// The same, for many places at once. More of these can be under way, but they stop a cache short.
    #[inline(always)]
    fn prefetch_far<T>(self, _soon: *const T) {}

    #[inline(always)]
    fn play(self, node: Node, square: Square) -> Node {
        node.after(square, self.flips(node, square))
    }
}

/// The kernel in plain 64-bit arithmetic.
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
