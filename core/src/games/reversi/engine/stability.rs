//! Stable discs, which can never be flipped.
//!
//! The other side's stable discs are still theirs at the end, so they cap the mover's final lead.
//! If that cap is no more than alpha, the position needs no search. This is a stability cutoff.

use super::node::Node;
use crate::games::reversi::bitboard::{Bitboard, STEPS};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
const OUTER_COLUMNS: u64 = LEFT_COLUMN | RIGHT_COLUMN;
const OUTER_ROWS: u64 = 0xFF00_0000_0000_00FF;
const BORDER: u64 = OUTER_COLUMNS | OUTER_ROWS;

/// For each axis of [`STEPS`], the squares at which its lines leave the board.
const LINE_ENDS: [u64; 4] = [OUTER_COLUMNS, BORDER, OUTER_ROWS, BORDER];
/// For each axis, the squares that a step up could only reach by wrapping round the board.
const WRAPPED: [u64; 4] = [LEFT_COLUMN, RIGHT_COLUMN, 0, LEFT_COLUMN];

/// The most that the side to move can lead by in the end, in discs, if that is `alpha` or less.
#[inline(always)]
pub(super) fn ceiling(node: Node, alpha: i32) -> Option<i32> {
    // Two quick tests spare most positions the search for stable discs. With a low alpha and many
    // empty squares, a cutoff is unlikely. With too few discs on the other side, it is impossible.
    if alpha < 2 * node.empties() - 12 || 64 - 2 * node.theirs.len() > alpha {
        return None;
    }

    let most = 64 - 2 * stable(node.theirs, node.empty()).len();
    if most <= alpha { Some(most) } else { None }
}

/// Finds stable discs among one side's `discs`. It may miss some, but it never claims a wrong one.
///
/// A disc is stable if it is safe along all four axes. It is safe along an axis if that line is
/// full, if it is at the end of the line, or if it is next to a stable disc of its own side.
#[inline(always)]
pub(crate) fn stable(discs: Bitboard, empty: Bitboard) -> Bitboard {
    let mut safe = LINE_ENDS;
    for (axis, squares) in safe.iter_mut().enumerate() {
        *squares |= full_lines(empty, axis);
    }

    let mut stable = discs.0 & safe[0] & safe[1] & safe[2] & safe[3];
    if stable == 0 {
        return Bitboard(0);
    }

    // Stability spreads from disc to disc until it reaches no more.
    loop {
        let mut next = discs.0;
        for axis in 0..4 {
            next &= safe[axis] | stable << STEPS[axis] | stable >> STEPS[axis];
        }
        if next == stable {
            return Bitboard(stable);
        }
        stable = next;
    }
}

/// The squares whose line along `axis` has no empty square.
#[inline(always)]
fn full_lines(empty: Bitboard, axis: usize) -> u64 {
    let mut up = empty.0;
    let mut down = empty.0;
    let mut step = STEPS[axis];
    let mut reachable = !WRAPPED[axis];

    // The empty squares are smeared both ways by 1, 2 and then 4 squares, which covers any line.
    for _ in 0..3 {
        up |= up << step & reachable;
        down |= (down & reachable) >> step;
        reachable &= reachable << step;
        step *= 2;
    }
    !(up | down)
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
            let mut board = Board::default();
            let mut random = Random::new(seed, 0);
            let mut ever_stable = Bitboard::default();

            while let Some(square) = random.pick(&board.legal().squares().collect::<Vec<_>>()) {
                board = board.play(square).unwrap();
                assert_eq!(ever_stable & board.discs(BLACK), ever_stable);
                ever_stable = ever_stable | stable(board.discs(BLACK), board.empty());
            }

            let is_full = board.empty().is_empty();
            if is_full {
                assert_eq!(ever_stable, board.discs(BLACK));
            }
        }
    }
}
