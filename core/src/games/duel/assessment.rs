//! What one move is worth, against the best that there was.

use serde::Serialize;

use super::position::Computer;
use super::reason::Explanation;
use crate::base::Cancel;

/// A game whose moves can be valued. A value is for the mover, and 0 is even.
pub trait Reviewable: Computer {
    /// How many degrees of thoroughness [`Self::assess`] has.
    const PASSES: u8;
    /// The loss of value that halves a move's accuracy. Grades are measured in it.
    const SLIP: f32;

    /// The same arguments always give the same answer, so a review, the values on the board and
    /// practice all agree. `None` once cancelled.
    fn assess(
        &self,
        played: Self::Move,
        pass: u8,
        cancel: &Cancel,
    ) -> Option<Assessment<Self::Move>>;

    /// Why the move that was played is worse than the best.
    fn fault(&self, _assessment: &Assessment<Self::Move>) -> Option<Explanation<Self::Move>> {
        None
    }

    /// What is good about the first move of a line.
    fn merit(&self, _line: &[Self::Move]) -> Option<Explanation<Self::Move>> {
        None
    }

    /// A value as a share of the game, from 0 for lost to 1 for won. By default values run from −1 to 1.
    fn share(value: f32) -> f32 {
        (value + 1.0) / 2.0
    }
}

/// A move, what it is worth, and how play goes on after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Valued<M> {
    pub value: f32,
    /// It starts with the move, and leaves passes out.
    pub line: Vec<M>,
}

impl<M: Copy> Valued<M> {
    pub fn first(&self) -> M {
        self.line[0]
    }
}

/// A move that was played, and the best that there was.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment<M> {
    pub best: Valued<M>,
    pub played: Valued<M>,
    pub is_exact: bool,
    /// There was no other move.
    pub is_forced: bool,
}

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl<M: Copy> Assessment<M> {
    /// A move that seems as good as the best, or better, shares its value and takes its place.
    pub fn new(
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

    pub fn loss(&self) -> f32 {
        self.best.value - self.played.value
    }

    /// It is known to have turned a win or a draw into something less.
    pub(super) fn changes_outcome(&self) -> bool {
        self.is_exact && self.best.value.partial_cmp(&0.0) != self.played.value.partial_cmp(&0.0)
    }

    pub(super) fn grade(&self, slip: f32) -> Grade {
        match self.loss() / slip {
            ..=0.0 => Grade::Best,
            2.5.. => Grade::Blunder,
            1.25.. => Grade::Mistake,
            _ if self.changes_outcome() => Grade::Mistake,
            ..=0.5 => Grade::Good,
            _ => Grade::Inaccuracy,
        }
    }

    /// What is wrong with the move, or else the line that was better.
    pub fn criticism<P: Reviewable<Move = M>>(&self, position: &P) -> Explanation<M>
    where
        M: std::fmt::Display,
    {
        position.fault(self).unwrap_or_else(|| Explanation::line_alone(&self.best.line))
    }
}

/// Why a move that is recommended is good. `None` once cancelled.
pub fn praise<P: Reviewable>(
    position: &P,
    best: P::Move,
    cancel: &Cancel,
) -> Option<Explanation<P::Move>> {
    let line = position.assess(best, P::PASSES.saturating_sub(2), cancel)?.played.line;
    Some(position.merit(&line).unwrap_or_else(|| Explanation::line_alone(&line)))
}

/// Whether a move is as good as the best, as far as that can be told, and the reason either way.
/// `None` once cancelled.
pub fn judge<P: Reviewable>(
    position: &P,
    played: P::Move,
    cancel: &Cancel,
) -> Option<(bool, Explanation<P::Move>)> {
    let assessment = position.assess(played, P::PASSES - 1, cancel)?;
    let is_right = assessment.loss() <= if assessment.is_exact { 0.0 } else { P::SLIP / 4.0 };
    // The best line would give the answer away.
    let fault = || position.fault(&assessment).filter(|fault| fault.line.first() == Some(&played));
    let fault = || fault().unwrap_or_else(|| Explanation::line_alone(&assessment.played.line));
    Some((is_right, if is_right { praise(position, played, cancel)? } else { fault() }))
}
