//! Lists of moves, and cheap signs of which to try first.
//!
//! A search is quickest when its first move causes a cutoff. So the move to try first is one that
//! is likely to be good enough, and cheap to prove so.

use arrayvec::ArrayVec;

use super::node::{Node, Score};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;

/// The three squares around each corner. A disc there tends to give the corner away.
const BESIDE_CORNERS: Bitboard = Bitboard(0x42C3_0000_0000_C342);
const ORDINARY_SQUARES: Bitboard = Bitboard(!(Bitboard::CORNERS.0 | BESIDE_CORNERS.0));
/// All squares in three groups, from the usually best to the usually worst.
pub(super) const TIERS: [Bitboard; 3] = [Bitboard::CORNERS, ORDINARY_SQUARES, BESIDE_CORNERS];

/// A move that is waiting to be searched.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// Where the move is played.
    pub square: Square,
    /// The position after it.
    pub node: Node,
    /// The move of least cost is tried first.
    pub cost: i32,
}

/// The moves of one node.
pub(super) type Children = ArrayVec<Child, 64>;

/// A move that has been searched.
#[derive(Clone, Copy)]
pub(super) struct ScoredMove {
    /// Its score for the side that plays it.
    pub score: Score,
    /// Where it is played.
    pub square: Square,
}

/// Returns 1 for a corner, −1 for a square beside one, and 0 for any other.
#[inline(always)]
pub(super) fn square_worth(square: Square) -> i32 {
    i32::from(Bitboard::CORNERS.contains(square)) - i32::from(BESIDE_CORNERS.contains(square))
}

/// Counts the empty squares beside the other side's discs, where the mover may have moves later.
#[inline(always)]
pub(super) fn potential_mobility(node: Node) -> i32 {
    (node.theirs.spread() & node.empty()).len()
}

/// Sorts by cost, with an insertion sort. The standard sort wouldn't be inlined, and these lists
/// are short.
#[inline(always)]
pub(super) fn sort(children: &mut [Child]) {
    for sorted in 1..children.len() {
        let child = children[sorted];
        let mut place = sorted;
        while place > 0 && children[place - 1].cost > child.cost {
            children[place] = children[place - 1];
            place -= 1;
        }
        children[place] = child;
    }
}
