//! The jobs that only Reversi has.

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::base::Cancel;
use crate::games::reversi::Board;
use crate::games::reversi::analysis::{self, Analysis};
use crate::games::reversi::puzzles::{self, Puzzle, Theme};

/// Values every move of a position, and reports each depth.
#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Board);

impl Job for Analyse {
    type Output = Analysis;

    fn needs_weights(&self) -> bool {
        true
    }

    fn run(self, cancel: &Cancel, report: &dyn Fn(Analysis)) -> Option<Analysis> {
        analysis::analyse(&self.0, cancel, report)
    }
}

/// Makes a puzzle.
#[derive(Serialize, Deserialize)]
pub struct MakePuzzle {
    /// How hard it is, counting from 1.
    pub level: usize,
    /// `None` leaves the theme to chance.
    pub theme: Option<Theme>,
    /// The same seed gives the same puzzle.
    pub seed: u64,
}

impl Job for MakePuzzle {
    type Output = Puzzle;

    fn needs_weights(&self) -> bool {
        true
    }

    fn run(self, cancel: &Cancel, _: &dyn Fn(Puzzle)) -> Option<Puzzle> {
        puzzles::generate(self.level, self.theme, self.seed, cancel)
    }
}
