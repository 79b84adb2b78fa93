//! What a search is asked for, and what it answers.

use super::node::{DISC, Node, Score};
use crate::games::reversi::{bitboard::Bitboard, square::Square};

/// For each selectivity, how sure a shallow search must be to stand for a deep one: in
/// hundredths of a standard deviation of its error. The selectivity after the last cuts nothing.
pub const CERTAINTY: [i32; 4] = [70, 110, 150, 260];
/// The selectivity of a search that doesn't reach the end.
pub const USUAL_SELECTIVITY: u8 = 1;
/// That of the network's last search, when it is asked for a depth and there is no deeper one to come.
pub const FINAL_SELECTIVITY: u8 = 2;
pub const EXACT: u8 = CERTAINTY.len() as u8;

/// What to ask of a search. By default: the best move and its exact score, however long it takes.
#[derive(Clone)]
pub struct SearchLimits {
    /// The moves to choose from.
    pub among: Bitboard,
    /// The most plies to look ahead.
    pub depth: i32,
    /// It stops after about this many. Only on one thread is that the same on every run.
    pub nodes: u64,
    /// Skips the searches that only serve to have a better answer ready if it is stopped.
    pub skips_early_depths: bool,
    /// Added to the score of the move on each square.
    pub bias: [Score; 64],
}

impl Default for SearchLimits {
    fn default() -> Self {
        let among = !Bitboard::default();
        Self { among, depth: 64, nodes: u64::MAX, skips_early_depths: false, bias: [0; 64] }
    }
}

impl SearchLimits {
    /// For a search that is expected to finish.
    pub fn to_depth(depth: i32) -> Self {
        Self { depth, skips_early_depths: true, ..Self::default() }
    }

    pub fn exact() -> Self {
        Self::to_depth(64)
    }
}

/// The best move that a search has found, and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchResult {
    pub best: Square,
    pub score: Score,
    pub depth: i32,
    /// The score is the final lead under perfect play.
    pub is_exact: bool,
}

impl SearchResult {
    pub fn discs(&self) -> f64 {
        f64::from(self.score) / f64::from(DISC)
    }
}

/// How far a search looks, and how selectively. It reaches the end if `depth` is the empty squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub depth: i32,
    pub selectivity: u8,
}

impl Effort {
    #[inline(always)]
    pub fn next(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }

    #[inline(always)]
    pub fn solves(self, node: Node) -> bool {
        self.depth >= node.empties()
    }

    #[inline(always)]
    pub fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.selectivity >= wanted.selectivity
    }
}
