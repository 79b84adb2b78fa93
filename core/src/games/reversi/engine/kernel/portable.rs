//! What a kernel does, and the kernel that runs on any processor.

use crate::games::reversi::{bitboard::Bitboard, engine::node::Node, square::Square};

/// How many sums [`Kernel::weigh`] works on at once.
pub(crate) const LANES: usize = 16;

/// The routines that are written for each kind of processor. Those given here are portable.
///
/// A value of a kernel's type is proof that this processor can run it.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// Calls `work` in a function that is compiled for this kernel's instructions.
    ///
    /// Only code that is inlined into that function can use them, which is why the search's hot
    /// paths are `#[inline(always)]`.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Like [`Self::enter`], but never inlined. It is for work that is too long to copy into each
    /// of its callers.
    #[inline(never)]
    fn enter_apart<R>(self, work: impl FnOnce() -> R) -> R {
        self.enter(work)
    }

    /// The legal moves of the side to move.
    #[inline(always)]
    fn moves(self, node: Node) -> Bitboard {
        node.mine.moves(node.theirs)
    }

    /// The discs that a move on the empty `square` would flip. There are none if it is illegal.
    #[inline(always)]
    fn flips(self, node: Node, square: Square) -> Bitboard {
        node.mine.flips(node.theirs, square)
    }

    /// Runs one of the network's layers: adds each pair of inputs, times its weights, to `sums`.
    #[inline(always)]
    fn weigh(
        self,
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; LANES]],
        mut sums: [i32; LANES],
    ) -> [i32; LANES] {
        for (&[first, second], weights) in inputs.iter().zip(weights) {
            for (sum, &[first_weight, second_weight]) in sums.iter_mut().zip(weights) {
                *sum += i32::from(first) * i32::from(first_weight)
                    + i32::from(second) * i32::from(second_weight);
            }
        }
        sums
    }

    /// Asks the processor to bring memory that will soon be read into its nearest cache.
    #[inline(always)]
    fn prefetch<T>(self, _soon: &T) {}

    /// Like [`Self::prefetch`], for many places at once. It may bring memory only as far as the
    /// second-level cache, which lets more requests be under way together.
    #[inline(always)]
    fn prefetch_far<T>(self, _soon: *const T) {}

    /// The position after the legal move on `square`.
    #[inline(always)]
    fn play(self, node: Node, square: Square) -> Node {
        node.after(square, self.flips(node, square))
    }
}

/// The kernel in plain 64-bit arithmetic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Kernel for Portable {}
