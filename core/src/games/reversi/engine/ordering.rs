//! Which move to try first: one that is likely to be good enough, and cheap to prove so.

use arrayvec::ArrayVec;

use super::node::Node;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;

pub const CORNERS: Bitboard = Bitboard::CORNERS;
const BESIDE_CORNERS: Bitboard = Bitboard(0x42C3_0000_0000_C342);
/// All squares, from the usually best to the usually worst.
pub const TIERS: [Bitboard; 3] =
    [CORNERS, Bitboard(!(CORNERS.0 | BESIDE_CORNERS.0)), BESIDE_CORNERS];

/// A move and the position after it. The one of least `cost` is tried first.
#[derive(Clone, Copy)]
pub struct Child {
    pub square: Square,
    pub node: Node,
    pub cost: i32,
}

/// The moves of one node.
pub type Children = ArrayVec<Child, 64>;

/// 1 for a corner, −1 beside one, and otherwise 0.
#[inline(always)]
pub fn worth(square: Square) -> i32 {
    i32::from(CORNERS.contains(square)) - i32::from(BESIDE_CORNERS.contains(square))
}

/// The empty squares beside the other side's discs, where the mover may have moves later.
#[inline(always)]
pub fn frontier(node: Node) -> i32 {
    (node.theirs.spread() & node.empty()).len()
}

/// An insertion sort. The standard one wouldn't be inlined, and these lists are short.
#[inline(always)]
pub fn sort(children: &mut [Child]) {
    for sorted in 1..children.len() {
        let (child, mut place) = (children[sorted], sorted);
        while place > 0 && children[place - 1].cost > child.cost {
            children[place] = children[place - 1];
            place -= 1;
        }
        children[place] = child;
    }
}
