//! Grades each move of a game against the best that there was.

use serde::{Deserialize, Serialize};

use super::position::{Computer, Position};
use super::seat::{BySeat, Seat};
use crate::platform::Cancel;

/// How many of a side's worst moves in one game are kept to be practised.
pub const MISTAKES_KEPT: usize = 3;

/// A game whose moves can be valued. A value is for the mover, and 0 is even.
pub trait Reviewable: Computer {
    /// What it remembers from one assessment to the next.
    type Analyst: Default;

    /// How many degrees of thoroughness [`Self::assess`] has.
    const PASSES: u8;
    /// The loss of value that halves a move's accuracy. Grades are measured in it.
    const SLIP: f32;

    /// `None` once cancelled.
    fn assess(
        &self,
        played: Self::Move,
        pass: u8,
        analyst: &mut Self::Analyst,
        cancel: &Cancel,
    ) -> Option<Assessment<Self::Move>>;

    /// A value as a share of the game, from 0 for lost to 1 for won. By default values run from −1 to 1.
    fn share(value: f32) -> f32 {
        (value + 1.0) / 2.0
    }
}

/// The value of a move that was played, and of the best that there was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment<M> {
    pub best: M,
    pub best_value: f32,
    pub played_value: f32,
    pub is_exact: bool,
    /// There was no other move.
    pub is_forced: bool,
}

impl<M> Assessment<M> {
    pub fn loss(&self) -> f32 {
        self.best_value - self.played_value
    }

    /// It is known to have turned a win or a draw into something less.
    fn changes_outcome(&self) -> bool {
        self.is_exact && self.best_value.partial_cmp(&0.0) != self.played_value.partial_cmp(&0.0)
    }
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

/// A move of a review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded<M> {
    pub seat: Seat,
    pub played: M,
    pub assessment: Assessment<M>,
    pub grade: Grade,
}

impl<M: Copy> Graded<M> {
    fn new(seat: Seat, played: M, mut assessment: Assessment<M>, slip: f32) -> Self {
        if assessment.loss() <= 0.0 {
            (assessment.best, assessment.best_value) = (played, assessment.played_value);
        }
        let grade = match assessment.loss() / slip {
            ..=0.0 => Grade::Best,
            2.5.. => Grade::Blunder,
            1.25.. => Grade::Mistake,
            _ if assessment.changes_outcome() => Grade::Mistake,
            ..=0.5 => Grade::Good,
            _ => Grade::Inaccuracy,
        };
        Self { seat, played, assessment, grade }
    }
}

/// A grade for each move of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<P: Position> {
    pub moves: Vec<Graded<P::Move>>,
    /// How many passes have covered every move.
    pub passes: u8,
    /// From 0 to 1.
    pub done: f32,
    loser: Option<Seat>,
}

/// The part of a review that is stored.
pub struct ReviewSummary {
    pub passes: u8,
    pub accuracy: BySeat<u8>,
    pub mistakes: BySeat<Vec<Mistake>>,
}

/// A poor move, and the one to play instead.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    pub best: String,
}

impl<P: Reviewable> Review<P> {
    /// Goes over `moves` in `passes`, each from the end, where what is learned helps most. From the
    /// end of the first pass, `report` sees every improvement. `None` once cancelled.
    pub fn of(
        start: P,
        moves: &[P::Move],
        passes: u8,
        cancel: &Cancel,
        mut report: impl FnMut(&Self),
    ) -> Option<Self> {
        let (mut end, mut line) = (start, Vec::new());
        for &played in moves {
            line.push((end, end.turn()?, played));
            end = end.play(played).ok()?;
        }
        let mut analyst = P::Analyst::default();
        let mut grade = |&(position, seat, played): &(P, Seat, P::Move), pass| {
            let assessment = position.assess(played, pass, &mut analyst, cancel)?;
            Some(Graded::new(seat, played, assessment, P::SLIP))
        };
        let mut graded = line.iter().rev().map(|ply| grade(ply, 0)).collect::<Option<Vec<_>>>()?;
        graded.reverse();
        let loser = end.winner().filter(|_| end.turn().is_none()).map(Seat::other);
        let mut review = Self { moves: graded, passes: 1, done: 0.0, loser };
        for pass in 1..passes {
            for (index, ply) in line.iter().enumerate().rev() {
                if !review.moves[index].assessment.is_exact {
                    report(&review);
                    review.moves[index] = grade(ply, pass)?;
                }
                if pass + 1 == passes {
                    review.done = 1.0 - index as f32 / line.len() as f32;
                }
            }
            review.passes += 1;
        }
        Some(Self { done: 1.0, ..review })
    }

    pub fn summary(&self) -> ReviewSummary {
        let best = |ply: usize| self.moves[ply].assessment.best.to_string();
        let mistake = |ply| Mistake { ply, best: best(ply) };
        let accuracy = BySeat(Seat::BOTH.map(|seat| self.accuracy(seat)));
        let mistakes = BySeat(Seat::BOTH.map(|seat| self.mistakes(seat).map(mistake).collect()));
        ReviewSummary { passes: self.passes, accuracy, mistakes }
    }

    /// The first side's share of the game before each move, and after the last.
    pub fn graph(&self) -> Vec<f32> {
        let share = |graded: &Graded<_>, value: f32| {
            P::share(if graded.seat == Seat::First { value } else { -value })
        };
        let start = self.moves.first().map(|first| share(first, first.assessment.best_value));
        let later = self.moves.iter().map(|graded| share(graded, graded.assessment.played_value));
        start.into_iter().chain(later).collect()
    }

    /// The mean of 100 × 2^(−loss / slip) over the moves in which a side had a choice.
    pub fn accuracy(&self, seat: Seat) -> u8 {
        let chosen = self.moves.iter().filter(|it| it.seat == seat && !it.assessment.is_forced);
        let marks = Vec::from_iter(chosen.map(|it| (-it.assessment.loss() / P::SLIP).exp2()));
        let mean = 100.0 * marks.iter().sum::<f32>() / marks.len() as f32;
        if marks.is_empty() { 100 } else { mean as u8 }
    }

    /// The index of the loser's costliest move; with no loser, of anyone's.
    pub fn turning_point(&self) -> Option<usize> {
        let mut costliest = self.costliest_first();
        costliest.find(|&index| self.loser.is_none_or(|loser| loser == self.moves[index].seat))
    }

    /// The indices of a side's few costliest moves, of those where another was clearly better.
    pub fn mistakes(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let is_mistake = move |&index: &usize| {
            self.moves[index].seat == seat && self.moves[index].grade >= Grade::Mistake
        };
        self.costliest_first().filter(is_mistake).take(MISTAKES_KEPT)
    }

    /// By the share of the game that they gave away, so that a slip in a lost game counts for little.
    fn costliest_first(&self) -> impl Iterator<Item = usize> {
        let cost = |&index: &usize| {
            let assessment = &self.moves[index].assessment;
            P::share(assessment.best_value) - P::share(assessment.played_value)
                + f32::from(assessment.changes_outcome()) / 2.0
        };
        let mut flawed = Vec::from_iter(0..self.moves.len());
        flawed.retain(|&index| self.moves[index].grade > Grade::Best);
        flawed.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        flawed.into_iter()
    }
}

/// Whether a move is as good as the best, as far as that can be told. `None` once cancelled.
pub fn is_as_good_as_any<P: Reviewable>(
    position: &P,
    played: P::Move,
    cancel: &Cancel,
) -> Option<bool> {
    let assessment = position.assess(played, P::PASSES - 1, &mut P::Analyst::default(), cancel)?;
    Some(assessment.loss() <= if assessment.is_exact { 0.0 } else { P::SLIP / 4.0 })
}
