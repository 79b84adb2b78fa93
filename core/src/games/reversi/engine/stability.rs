//! Discs that can never be flipped, which bound what the other side can score.

use super::node::Node;
use crate::games::reversi::bitboard::{Bitboard, STEPS};

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
const ENDS: u64 = 0xFF00_0000_0000_00FF;
/// The squares at which each axis leaves the board.
const WALLS: [u64; 4] = [LEFT | RIGHT, LEFT | RIGHT | ENDS, ENDS, LEFT | RIGHT | ENDS];
/// Where a step up each axis can't arrive, because it would have wrapped.
const WRAPPED: [u64; 4] = [LEFT, RIGHT, 0, LEFT];

/// The most that the side to move can lead by in the end, in discs, if that is `alpha` or less.
#[inline(always)]
pub fn ceiling(node: Node, alpha: i32) -> Option<i32> {
    // Most positions can be seen to have too few such discs, without looking for them.
    if alpha < 2 * node.empties() - 12 || 64 - 2 * node.theirs.len() > alpha {
        return None;
    }
    let most = 64 - 2 * stable(node.theirs, node.empty()).len();
    (most <= alpha).then_some(most)
}

/// Some of `discs` that are safe along every axis: its line is full, or a wall or another safe
/// disc is beside them.
#[inline(always)]
pub fn stable(discs: Bitboard, empty: Bitboard) -> Bitboard {
    let mut closed = WALLS;
    for axis in 0..4 {
        let (mut up, mut down, mut step, mut open) =
            (empty.0, empty.0, STEPS[axis], !WRAPPED[axis]);
        for _ in 0..3 {
            up |= up << step & open;
            down |= (down & open) >> step;
            (open, step) = (open & open << step, 2 * step);
        }
        closed[axis] |= !(up | down);
    }
    let mut stable = discs.0 & closed[0] & closed[1] & closed[2] & closed[3];
    if stable == 0 {
        return Bitboard(0);
    }
    loop {
        let mut next = discs.0;
        for axis in 0..4 {
            next &= closed[axis] | stable << STEPS[axis] | stable >> STEPS[axis];
        }
        if next == stable {
            return Bitboard(stable);
        }
        stable = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::Position;
    use crate::games::random::Random;
    use crate::games::reversi::BLACK;
    use crate::games::reversi::board::Board;

    #[test]
    fn a_stable_disc_is_never_flipped() {
        for seed in 0..300 {
            let (mut board, mut random) = (Board::default(), Random::new(seed, 0));
            let mut safe = Bitboard::default();
            while let Some(square) = random.pick(&Vec::from_iter(board.legal().squares())) {
                board = board.play(square).unwrap();
                assert_eq!(safe & board.discs(BLACK), safe);
                safe = safe | stable(board.discs(BLACK), board.empty());
            }
            assert!(!board.empty().is_empty() || safe == board.discs(BLACK));
        }
    }
}
