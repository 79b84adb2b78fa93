//! Orders moves by parity.
//!
//! It is usually good to have the last move in a region. The side that plays first in a region with
//! an odd number of empty squares may get that move, so those squares are tried first. The board's
//! four quadrants stand in for its regions.

use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::kernel::Kernel;
use crate::games::reversi::engine::node::Node;
use crate::games::reversi::square::Square;

const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

/// All squares of the quadrants that have an odd number of empty squares.
#[inline(always)]
pub(super) fn odd_quadrants(empty: Bitboard) -> Bitboard {
    // Multiplying by 0 or 1 keeps or drops a quadrant without a branch.
    let if_odd = |quadrant: u64| quadrant * u64::from((empty.0 & quadrant).count_ones() % 2);
    Bitboard(
        if_odd(QUADRANTS[0]) | if_odd(QUADRANTS[1]) | if_odd(QUADRANTS[2]) | if_odd(QUADRANTS[3]),
    )
}

/// The moves of a position with exactly `N` empty squares, those in odd quadrants first.
///
/// It finds the flips of every empty square. The processor does that for them side by side, which
/// is quicker than finding the legal moves first.
pub(super) struct ParityMoves<const N: usize> {
    /// Each empty square and its flips.
    moves: [(Square, Bitboard); N],
    /// A bit for each legal move that hasn't been taken, at its index in `moves`. The bit is in the
    /// low byte if the move's quadrant is odd, and otherwise in the next byte.
    untried: u32,
}

impl<const N: usize> ParityMoves<N> {
    /// Finds the moves of `node`.
    #[inline(always)]
    pub fn of(kernel: impl Kernel, node: Node) -> Self {
        let mut empty = node.empty().0;
        let odd = odd_quadrants(node.empty());

        let mut found = Self { moves: [(Square::wrapping(0), Bitboard(0)); N], untried: 0 };
        for index in 0..N {
            let square = Square::wrapping(empty.trailing_zeros() as usize);
            let flips = kernel.flips(node, square);
            found.moves[index] = (square, flips);

            let is_legal = !flips.is_empty();
            let byte_start = if odd.contains(square) { 0 } else { 8 };
            found.untried |= u32::from(is_legal) << (index + byte_start);

            // This clears the lowest bit.
            empty &= empty - 1;
        }
        found
    }

    /// Whether no legal move is left.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.untried == 0
    }

    /// Removes the next move, and returns its square and its flips. There must be one.
    #[inline(always)]
    pub fn take_next(&mut self) -> (Square, Bitboard) {
        // The index is below `N` already. Taking the remainder spares a bounds check.
        let index = self.untried.trailing_zeros() as usize % 8;
        let next = self.moves[index % N];
        self.untried &= self.untried - 1;
        next
    }
}
