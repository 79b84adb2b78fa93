//! What a search is asked for, and what it answers.

use super::node::{DISC, Node, Score};
use crate::games::reversi::{bitboard::Bitboard, square::Square};

/// For each selectivity, how far outside the window a shallow search must land to stand in for a
/// deep one. The unit is a hundredth of the standard deviation of its error.
pub(super) const CERTAINTY: [i32; 4] = [70, 110, 150, 260];
/// The selectivity of a search that doesn't reach the end of the game.
pub(super) const USUAL_SELECTIVITY: u8 = 1;
/// The selectivity of the network's search at the depth that was asked for. It is more careful,
/// because no deeper search will correct it.
pub(super) const FINAL_SELECTIVITY: u8 = 2;
/// The selectivity that prunes nothing. It has no entry in [`CERTAINTY`].
pub(super) const EXACT: u8 = CERTAINTY.len() as u8;

/// A depth that reaches the end of the game from any position.
const TO_THE_END: i32 = 64;

/// What to ask of a search. By default: the best move and its exact score, however long it takes.
#[derive(Clone)]
pub struct SearchLimits {
    /// The moves to choose from.
    pub among: Bitboard,
    /// The most plies to look ahead.
    pub depth: i32,
    /// The search stops after about this many nodes. Only on one thread does it stop at the same
    /// point on every run.
    pub nodes: u64,
    /// Skips the depths that only serve to have a better answer ready if the search is stopped.
    pub skips_early_depths: bool,
    /// Whether a deeper search will follow, so that this one needn't take extra care.
    pub is_interim: bool,
    /// For each square, an amount that is added to the score of the move there.
    pub bias: [Score; 64],
}

impl Default for SearchLimits {
    fn default() -> Self {
        Self {
            among: !Bitboard::default(),
            depth: TO_THE_END,
            nodes: u64::MAX,
            skips_early_depths: false,
            is_interim: false,
            bias: [0; 64],
        }
    }
}

impl SearchLimits {
    /// Asks for a search of `depth` plies that is expected to finish.
    pub fn to_depth(depth: i32) -> Self {
        Self { depth, skips_early_depths: true, ..Self::default() }
    }

    /// Asks for a search to the end of the game that is expected to finish.
    pub fn exact() -> Self {
        Self::to_depth(TO_THE_END)
    }

    /// Splits a search of a position with so many empty squares into one search for each depth.
    /// The last of them has this one's depth.
    pub fn steps(&self, empties: i32) -> Vec<Self> {
        let deepest_interim =
            if self.depth >= empties { depth_before_solving(empties) } else { self.depth - 1 };

        let mut steps = Vec::new();
        for depth in 1..=deepest_interim {
            steps.push(Self { depth, is_interim: true, ..self.clone() });
        }
        steps.push(Self { depth: self.depth.min(empties), ..self.clone() });
        steps
    }
}

/// The deepest midgame search that is worth making before a solve.
pub(super) fn depth_before_solving(empties: i32) -> i32 {
    (empties - 11).max(empties / 2)
}

/// The best move that a search has found, and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchResult {
    /// The move to play.
    pub best: Square,
    /// The mover's expected lead, where [`DISC`] is one disc.
    pub score: Score,
    /// How many plies the last finished search looked ahead.
    pub depth: i32,
    /// Whether the score is the final lead under perfect play.
    pub is_exact: bool,
}

impl SearchResult {
    /// The score in discs.
    pub fn discs(&self) -> f64 {
        f64::from(self.score) / f64::from(DISC)
    }
}

/// How thorough a search is. Efforts are ordered by depth first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    /// How many plies it looks ahead. A pass doesn't count as one.
    pub depth: i32,
    /// An index into [`CERTAINTY`], or [`EXACT`]. A higher one prunes less.
    pub selectivity: u8,
}

impl Effort {
    /// The effort that is left after one move.
    #[inline(always)]
    pub fn next(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }

    /// Whether a search of `node` reaches the end of the game.
    #[inline(always)]
    pub fn solves(self, node: Node) -> bool {
        self.depth >= node.empties()
    }

    /// Whether a result that was found with this effort is as good as one found with `wanted`.
    #[inline(always)]
    pub fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.selectivity >= wanted.selectivity
    }
}
