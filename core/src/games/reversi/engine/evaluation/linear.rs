//! A position's value as a sum of weights: one for each pattern, and two for mobility.
//!
//! Each weight is a signed byte, in eighths of a disc. They are used where they lie in the
//! program, so the system loads a page of them when it is first read.

use std::ops::RangeInclusive;

use super::patterns::{self, PATTERNS, STARTS, WEIGHTS};
use crate::games::reversi::engine::node::{Node, Score};

pub const PHASES: usize = 17;
/// For each number of empty squares: a weight for each side's number of moves, up to 31.
pub const MOBILITY_WEIGHTS: usize = 65 * 64;
/// Any 16-bit code indexes within this much from a phase's start, so look-ups need no check.
const REACH: usize = STARTS[PATTERNS - 1] + (1 << 16);
pub const WEIGHT_BYTES: usize = MOBILITY_WEIGHTS + (PHASES - 1) * WEIGHTS + REACH;

/// The mobility weights, and then each phase's pattern weights.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; WEIGHT_BYTES]);

static SHIPPED_BYTES: [u8; WEIGHT_BYTES] =
    *include_bytes!("../../../../../../assets/reversi-weights.bin");
pub const SHIPPED: Weights<'static> = Weights(&SHIPPED_BYTES);

/// Three plies share a table, and more at either end of the game.
#[inline(always)]
fn phase_of(empties: i32) -> usize {
    ((empties - 4).max(0) as usize / 3).min(PHASES - 1)
}

pub fn empties_in(phase: usize) -> RangeInclusive<i32> {
    let among = |empties: &i32| phase_of(*empties) == phase;
    (0..=64).find(among).unwrap_or(0)..=(0..=64).rfind(among).unwrap_or(0)
}

#[inline(always)]
pub fn mobility_places(empties: i32, [mine, theirs]: [i32; 2]) -> [usize; 2] {
    [mine.min(31), 32 + theirs.min(31)].map(|place| (64 * empties + place) as usize)
}

impl Weights<'_> {
    /// `moves` is how many each side has, the mover first.
    #[inline(always)]
    pub fn evaluate(self, node: Node, moves: [i32; 2]) -> Score {
        let empties = node.empties();
        let table = &self.0[MOBILITY_WEIGHTS + phase_of(empties) * WEIGHTS..][..REACH];
        let [mine, theirs] = mobility_places(empties, moves);
        let mut sum = Score::from(self.0[mine] as i8) + Score::from(self.0[theirs] as i8);
        let codes = patterns::codes(node);
        // Written out, each start is a constant in an instruction. The compiler keeps a loop.
        macro_rules! add_from {
            ($first:expr; $($offset:literal)+) => {
                $(sum += Score::from(table[STARTS[$first + $offset] + usize::from(codes.0[$first + $offset])] as i8);)+
            };
        }
        add_from!(0; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
        add_from!(PATTERNS / 2; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
        sum
    }
}
