//! What a kernel does, and the one that runs on any processor.

use crate::games::reversi::{bitboard::Bitboard, engine::node::Node, square::Square};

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
