//! Grades each move of a game against the best that there was.

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Grade, Reviewable};
use super::position::Position;
use super::reason::Explanation;
use super::seat::{BySeat, Seat};
use crate::base::{Cancel, cpu};

/// How many of a side's worst moves in one game are kept to be practised.
pub const MISTAKES_KEPT: usize = 3;

/// A move of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded<M> {
    pub seat: Seat,
    pub assessment: Assessment<M>,
    /// `None` for a move that was imposed on the player.
    pub grade: Option<Grade>,
    /// For an inaccuracy, or worse.
    pub explanation: Option<Explanation<M>>,
    /// The pass that it was assessed in.
    pub pass: u8,
}

impl<M> Graded<M> {
    /// A mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.grade >= Some(Grade::Mistake)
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
    /// Goes over `moves` in `passes`, and grades all but the first `given`. From the end of the
    /// first pass, `report` sees every improvement. `None` once cancelled.
    pub fn of(
        (start, moves): (P, &[P::Move]),
        given: usize,
        passes: u8,
        cancel: &Cancel,
        mut report: impl FnMut(&Self),
    ) -> Option<Self> {
        let (mut end, mut open) = (start, Vec::new());
        for (ply, &played) in moves.iter().enumerate() {
            open.push((ply, end, played));
            end = end.play(played).ok()?;
        }
        let grade = |&(ply, position, played): &(usize, P, P::Move), pass| {
            let assessment = position.assess(played, pass, cancel)?;
            let grade = (ply >= given).then(|| assessment.grade(P::SLIP));
            let explanation = (grade > Some(Grade::Good)).then(|| assessment.criticism(&position));
            Some(Graded { seat: position.turn()?, assessment, grade, explanation, pass })
        };
        let loser = end.winner().filter(|_| end.turn().is_none()).map(Seat::other);
        let first = open.iter().map(|it| grade(it, 0)).collect::<Option<_>>()?;
        let mut review = Self { moves: first, passes: 1, done: 0.0, loser };
        for pass in 1..passes {
            report(&review);
            open.retain(|&(ply, ..)| !review.moves[ply].assessment.is_exact);
            let take = |index: usize, graded: Option<_>| {
                let Some(graded) = graded else { return };
                review.moves[open[index].0] = graded;
                if pass + 1 == passes {
                    review.done += 1.0 / (open.len() + 1) as f32;
                }
                report(&review);
            };
            cpu::share_out(&open, |it| grade(it, pass), take);
            review.passes += 1;
            if cancel.is_cancelled() {
                return None;
            }
        }
        Some(Self { done: 1.0, ..review })
    }

    pub fn summary(&self) -> ReviewSummary {
        let best = |ply: usize| self.moves[ply].assessment.best.first().to_string();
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
        let start = self.moves.first().map(|first| share(first, first.assessment.best.value));
        let later = self.moves.iter().map(|graded| share(graded, graded.assessment.played.value));
        start.into_iter().chain(later).collect()
    }

    /// The mean of 100 × 2^(−loss / slip) over the moves in which a side had a choice.
    pub fn accuracy(&self, seat: Seat) -> u8 {
        let chosen = self
            .moves
            .iter()
            .filter(|it| it.seat == seat && it.grade.is_some() && !it.assessment.is_forced);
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
        let is_own =
            move |&index: &usize| self.moves[index].seat == seat && self.moves[index].is_mistake();
        self.costliest_first().filter(is_own).take(MISTAKES_KEPT)
    }

    /// By the share of the game that they gave away, so that a slip in a lost game counts for little.
    fn costliest_first(&self) -> impl Iterator<Item = usize> {
        let cost = |&index: &usize| {
            let assessment = &self.moves[index].assessment;
            P::share(assessment.best.value) - P::share(assessment.played.value)
                + f32::from(assessment.changes_outcome()) / 2.0
        };
        let mut flawed = Vec::from_iter(0..self.moves.len());
        flawed.retain(|&index| self.moves[index].grade > Some(Grade::Best));
        flawed.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        flawed.into_iter()
    }
}
