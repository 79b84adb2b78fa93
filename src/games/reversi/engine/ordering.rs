//! Which move to try first: one that is likely to be good enough, and cheap to prove so.

use arrayvec::ArrayVec;

use super::kernel::Kernel;
use super::node::{DISC, Node, Score};
use super::search::{Effort, Searcher, Stopped, USUAL_CARE};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;

pub const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
const BESIDE_CORNERS: Bitboard = Bitboard(0x42C3_0000_0000_C342);
/// All squares, from the usually best to the usually worst.
pub const TIERS: [Bitboard; 3] =
    [CORNERS, Bitboard(!(CORNERS.0 | BESIDE_CORNERS.0)), BESIDE_CORNERS];

#[derive(Clone, Copy)]
pub struct Child {
    pub square: Square,
    pub node: Node,
    pub cost: i32,
}

pub type Children = ArrayVec<Child, 64>;

#[inline(always)]
pub fn worth(square: Square) -> i32 {
    i32::from(CORNERS.contains(square)) - i32::from(BESIDE_CORNERS.contains(square))
}

/// The empty squares beside the other side's discs, where the mover may have moves later.
#[inline(always)]
pub fn frontier(node: Node) -> i32 {
    let discs = node.theirs.0;
    let row = discs | (discs << 1 & !0x0101_0101_0101_0101) | (discs >> 1 & !0x8080_8080_8080_8080);
    (Bitboard(row | row << 8 | row >> 8) & node.empty()).len()
}

impl<K: Kernel> Searcher<'_, K> {
    /// Sorts moves of `node` for a search of it within `alpha..beta`.
    #[inline(always)]
    pub fn order(
        &mut self,
        node: Node,
        children: &mut [Child],
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Result<(), Stopped> {
        if children.len() < 2 {
            return Ok(());
        }
        let solves = effort.solves(node);
        let mut depth =
            if solves { (effort.depth - 15) / 2 } else { (effort.depth - 6) / 3 }.clamp(0, 6);
        // Where every move will fail, their order hardly matters.
        if depth > 0 && self.evaluate(node, self.kernel.moves(node)) < alpha - 12 * DISC {
            depth = 0;
        }
        // Past `ample` a move is as good as certain to do, and only its breadth matters.
        let (floor, ample) = (alpha - 10 * DISC, beta + 20 * DISC);
        for child in children.iter_mut() {
            let replies = self.kernel.moves(child.node);
            let value = if depth == 0 {
                -self.evaluate(child.node, replies)
            } else {
                -self.value(child.node, Effort { depth, care: USUAL_CARE }, -ample, -floor)?
            };
            let breadth = 1 + replies.len() + 2 * (replies & CORNERS).len();
            let breadth = ((breadth as f32).sqrt() * 16.0) as i32;
            child.cost = breadth * if solves { 50 } else { 16 } / 16 + 2 * frontier(child.node)
                - value.min(ample);
        }
        // The standard sort wouldn't be inlined, and these lists are short.
        for sorted in 1..children.len() {
            let (child, mut place) = (children[sorted], sorted);
            while place > 0 && children[place - 1].cost > child.cost {
                children[place] = children[place - 1];
                place -= 1;
            }
            children[place] = child;
        }
        Ok(())
    }
}
