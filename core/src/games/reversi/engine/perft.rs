//! Perft counts sequences of moves, to check the rules and to time the kernels.

use super::kernel::{AnyKernel, Kernel};
use super::node::Node;
use crate::games::reversi::board::Board;

/// Counts the sequences of `depth` plies from the start. A pass takes a ply, and a game that ends
/// sooner counts once.
///
/// ```
/// use roundel_core::games::reversi::engine::perft;
///
/// assert_eq!([perft(1), perft(2), perft(3)], [4, 12, 56]);
/// ```
pub fn perft(depth: u32) -> u64 {
    let start = Node::of(&Board::default());
    with_kernel!(AnyKernel::best(), |kernel| leaves(kernel, start, depth))
}

fn leaves(kernel: impl Kernel, node: Node, depth: u32) -> u64 {
    enter!(kernel, {
        let moves = kernel.moves(node);
        if depth == 0 || (moves.is_empty() && kernel.moves(node.passed()).is_empty()) {
            return 1;
        }
        if moves.is_empty() {
            return leaves(kernel, node.passed(), depth - 1);
        }

        let mut count = 0;
        for square in moves.squares() {
            let child = kernel.play(node, square);
            count += match depth {
                1 => 1,
                // The last ply is counted without being played. With no move, there is one leaf.
                2 => kernel.moves(child).len().max(1) as u64,
                _ => leaves(kernel, child, depth - 1),
            };
        }
        count
    })
}
