//! Counts move sequences, to check the rules and to time the kernels.

use super::kernel::{AnyKernel, Kernel};
use super::node::Node;
use crate::games::reversi::board::Board;

/// How many sequences lead from the start. A pass takes a ply, and a finished game is one leaf.
pub fn perft(depth: u32) -> u64 {
    with_kernel!(AnyKernel::best(), |kernel| leaves(kernel, Node::of(&Board::default()), depth))
}

fn leaves(kernel: impl Kernel, node: Node, depth: u32) -> u64 {
    enter!(kernel, {
        let moves = kernel.moves(node);
        if depth == 0 || moves.is_empty() && kernel.moves(node.passed()).is_empty() {
            return 1;
        }
        let mut count = if moves.is_empty() { leaves(kernel, node.passed(), depth - 1) } else { 0 };
        for square in moves.squares() {
            let next = kernel.play(node, square);
            count += match depth {
                1 => 1,
                2 => kernel.moves(next).len().max(1) as u64,
                _ => leaves(kernel, next, depth - 1),
            };
        }
        count
    })
}
