//! What one move is worth, against the best that there was.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::position::Computer;
use super::reason::Explanation;
use crate::base::Cancel;

/// The greatest loss of a good move, in slips.
const GOOD_SLIPS: f32 = 0.5;
/// The least loss of a mistake, in slips.
const MISTAKE_SLIPS: f32 = 1.25;
/// The least loss of a blunder, in slips.
const BLUNDER_SLIPS: f32 = 2.5;

/// A game whose moves can be valued. A value is for the mover, and 0 is even.
pub trait Reviewable: Computer {
    /// How many degrees of thoroughness [`Self::assess`] has.
    const PASSES: u8;
    /// The loss of value in which grades are measured.
    const SLIP: f32;

    /// Values `played` and the best move. `pass` counts from 0, and a later one is more thorough.
    ///
    /// The same arguments always give the same answer, so a review, the values on the board and
    /// drills all agree. `None` once cancelled.
    fn assess(
        &self,
        played: Self::Move,
        pass: u8,
        cancel: &Cancel,
    ) -> Option<Assessment<Self::Move>>;

    /// Whether the side to move has only one legal move. By default, it always has a choice.
    fn is_forced(&self) -> bool {
        false
    }

    /// Why the move that was played is worse than the best.
    fn fault(&self, _assessment: &Assessment<Self::Move>) -> Option<Explanation<Self::Move>> {
        None
    }

    /// What is good about the first move of a line.
    fn merit(&self, _line: &[Self::Move]) -> Option<Explanation<Self::Move>> {
        None
    }

    /// How well a side has played, from 0 to 1, given the loss of each of its moves. There is at
    /// least one. By default, it is the mean of 2^(−loss / slip).
    fn accuracy(losses: &[f32]) -> f32 {
        let scores = losses.iter().map(|loss| (-loss / Self::SLIP).exp2());
        scores.sum::<f32>() / losses.len() as f32
    }

    /// A value as a share of the game, from 0 for lost to 1 for won. By default, values run from
    /// −1 to 1.
    fn share(value: f32) -> f32 {
        (value + 1.0) / 2.0
    }
}

/// A move, what it is worth, and how play goes on after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valued<M> {
    /// What the move is worth to the mover.
    pub value: f32,
    /// The move, and the best play after it. Passes are left out.
    pub line: Vec<M>,
}

impl<M: Copy> Valued<M> {
    /// The move itself.
    pub fn first(&self) -> M {
        self.line[0]
    }
}

/// A move that was played, and the best that there was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment<M> {
    /// The best move that was found.
    pub best: Valued<M>,
    /// The move that was played.
    pub played: Valued<M>,
    /// Whether both values are proven rather than estimated.
    pub is_exact: bool,
    /// Whether there was no other legal move.
    pub is_forced: bool,
}

/// How good a move was. A worse grade compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// It loses nothing.
    Best,
    /// It loses up to half a slip.
    Good,
    /// It loses more than half a slip.
    Inaccuracy,
    /// It loses 1.25 slips or more, or is known to throw away a win or a draw.
    Mistake,
    /// It loses 2.5 slips or more.
    Blunder,
}

impl<M: Copy> Assessment<M> {
    /// If `played` seems at least as good as `best`, it becomes the best move, at `best`'s value.
    pub(crate) fn new(
        mut best: Valued<M>,
        mut played: Valued<M>,
        is_exact: bool,
        is_forced: bool,
    ) -> Self {
        if played.value >= best.value {
            played.value = best.value;
            best = played.clone();
        }
        Self { best, played, is_exact, is_forced }
    }

    /// How much less the move is worth than the best. It is never negative.
    pub fn loss(&self) -> f32 {
        self.best.value - self.played.value
    }

    /// Whether the move is known to have turned a win or a draw into something less.
    pub(super) fn changes_outcome(&self) -> bool {
        let best_outcome = self.best.value.partial_cmp(&0.0);
        let played_outcome = self.played.value.partial_cmp(&0.0);
        self.is_exact && best_outcome != played_outcome
    }

    pub(super) fn grade(&self, slip: f32) -> Grade {
        let slips = self.loss() / slip;
        if slips <= 0.0 {
            Grade::Best
        } else if slips >= BLUNDER_SLIPS {
            Grade::Blunder
        } else if slips >= MISTAKE_SLIPS || self.changes_outcome() {
            Grade::Mistake
        } else if slips <= GOOD_SLIPS {
            Grade::Good
        } else {
            Grade::Inaccuracy
        }
    }

    /// What is wrong with the move, or else the line that was better.
    pub(super) fn criticism<P: Reviewable<Move = M>>(&self, position: &P) -> Explanation<M>
    where
        M: Display,
    {
        position.fault(self).unwrap_or_else(|| Explanation::line_alone(&self.best.line))
    }
}
