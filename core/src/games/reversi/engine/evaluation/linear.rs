//! The linear evaluation. A position's value is a sum of weights: one for each pattern, and one for
//! each side's mobility, which is its number of moves.
//!
//! Each weight is a signed byte, in eighths of a disc. The weights are used where they lie in the
//! program, so the system loads a page of them only when it is first read.

use std::ops::RangeInclusive;

use super::patterns::{self, PATTERNS, STARTS, WEIGHTS};
use crate::games::reversi::engine::node::{Node, Score};

/// How many parts the game is divided into. Each has its own pattern weights.
pub(crate) const PHASES: usize = 17;
/// Mobility has a weight for each number of moves below this. More moves share the last weight.
const MOBILITIES: i32 = 32;
/// How many weights mobility has: a set for each side, for each of 0 to 64 empty squares.
pub(crate) const MOBILITY_WEIGHTS: usize = 65 * 2 * MOBILITIES as usize;
/// How far from a phase's start any 16-bit code could index. The last phase is padded to this
/// length, so that look-ups need no bounds check.
const REACH: usize = STARTS[PATTERNS - 1] + (1 << 16);
/// The size of a file of weights for the linear evaluation.
pub const WEIGHT_BYTES: usize = MOBILITY_WEIGHTS + (PHASES - 1) * WEIGHTS + REACH;

/// The mobility weights, and then each phase's pattern weights.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a>(pub &'a [u8; WEIGHT_BYTES]);

/// Three plies share a phase, and more do at either end of the game. Phase 0 is the end.
#[inline(always)]
fn phase_of(empties: i32) -> usize {
    ((empties - 4).max(0) as usize / 3).min(PHASES - 1)
}

/// The numbers of empty squares that belong to `phase`.
pub(crate) fn empties_in(phase: usize) -> RangeInclusive<i32> {
    let is_in_phase = |empties: &i32| phase_of(*empties) == phase;
    let fewest = (0..=64).find(is_in_phase).unwrap_or(0);
    let most = (0..=64).rfind(is_in_phase).unwrap_or(0);
    fewest..=most
}

/// The indices of the weights for each side's number of moves. The mover comes first in both.
#[inline(always)]
pub(crate) fn mobility_places(empties: i32, [mine, theirs]: [i32; 2]) -> [usize; 2] {
    let start = 2 * MOBILITIES * empties;
    let my_offset = mine.min(MOBILITIES - 1);
    let their_offset = MOBILITIES + theirs.min(MOBILITIES - 1);
    [(start + my_offset) as usize, (start + their_offset) as usize]
}

/// Adds to `$sum` the weight in `$table` of each pattern that is listed.
///
/// The compiler wouldn't unroll a loop over them. Written out, each pattern's start is a constant
/// in an instruction.
macro_rules! add_pattern_weights {
    ($sum:ident, $table:ident, $codes:ident, $($pattern:literal)+) => {
        $($sum += Score::from($table[STARTS[$pattern] + usize::from($codes.0[$pattern])] as i8);)+
    };
}

const _: () = assert!(PATTERNS == 46, "`Weights::evaluate` must list every pattern");

impl Weights<'_> {
    /// The value of `node`. `moves` is how many moves each side has, the mover first.
    #[inline(always)]
    pub fn evaluate(self, node: Node, moves: [i32; 2]) -> Score {
        let empties = node.empties();
        let phase_start = MOBILITY_WEIGHTS + phase_of(empties) * WEIGHTS;
        let table = &self.0[phase_start..][..REACH];

        let [mine, theirs] = mobility_places(empties, moves);
        let mut sum = Score::from(self.0[mine] as i8) + Score::from(self.0[theirs] as i8);

        let codes = patterns::codes(node);
        add_pattern_weights!(
            sum, table, codes,
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22
            23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45
        );
        sum
    }
}
