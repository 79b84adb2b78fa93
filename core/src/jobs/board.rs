//! The jobs that every board game has.

use std::any::TypeId;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::base::{Cancel, cpu};
use crate::games::duel::{
    self, Assessment, Examiner, Explanation, Hint, Judgement, Position, Review, ReviewSummary,
    Reviewable, Transcript,
};
use crate::games::random::Random;
use crate::games::{Game, reversi};

fn is_reversi<P: Position>() -> bool {
    TypeId::of::<P>() == TypeId::of::<reversi::Board>()
}

/// Finds the computer's move.
#[derive(Serialize, Deserialize)]
pub struct Reply<P> {
    /// The computer is to move in it.
    pub position: P,
    /// How strongly it plays.
    pub level: u8,
    /// Chooses between moves that are as good.
    pub random: Random,
}

impl<P: Reviewable> Job for Reply<P> {
    type Output = P::Move;

    fn needs_weights(&self) -> bool {
        is_reversi::<P>()
    }

    fn run(mut self, cancel: &Cancel, _: &dyn Fn(P::Move)) -> Option<P::Move> {
        self.position.reply(self.level, &mut self.random, cancel)
    }
}

/// A move to suggest, and why it is good.
pub type ExplainedHint<M> = (Hint<M>, Explanation<M>);

/// Finds a hint for the side to move.
#[derive(Serialize, Deserialize)]
pub struct Suggest<P> {
    /// The player is to move in it.
    pub position: P,
    /// Chooses between moves that are as good.
    pub random: Random,
}

impl<P: Reviewable> Job for Suggest<P> {
    type Output = ExplainedHint<P::Move>;

    fn needs_weights(&self) -> bool {
        is_reversi::<P>()
    }

    fn run(mut self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Option<Self::Output> {
        let hint = self.position.hint(&mut self.random, cancel)?;
        let explanation = duel::praise(&self.position, hint.best, cancel)?;
        Some((hint, explanation))
    }
}

/// Assesses several moves of one position, in one pass after another.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Assess<P: Position> {
    /// The position before the moves.
    pub position: P,
    /// The output has an assessment for each, in this order.
    pub moves: Vec<P::Move>,
    /// Each pass is reported as it ends.
    pub passes: RangeInclusive<u8>,
}

impl<P: Reviewable> Job for Assess<P> {
    type Output = Vec<Assessment<P::Move>>;

    fn needs_weights(&self) -> bool {
        is_reversi::<P>()
    }

    fn run(self, cancel: &Cancel, report: &dyn Fn(Self::Output)) -> Option<Self::Output> {
        let mut latest = Vec::new();
        for pass in self.passes {
            let assessments =
                cpu::map(&self.moves, |&chosen| self.position.assess(chosen, pass, cancel));
            latest = assessments.into_iter().collect::<Option<_>>()?;
            report(latest.clone());
        }
        Some(latest)
    }
}

/// Judges a move that is tried in an exercise.
#[derive(Serialize, Deserialize)]
#[serde(bound = "E: Examiner<P>")]
pub struct Judge<P: Position, E> {
    /// Knows what the exercise asks for.
    pub examiner: E,
    /// The position before the move.
    pub position: P,
    /// The move that is tried.
    pub chosen: P::Move,
}

impl<P: Position, E: Examiner<P>> Job for Judge<P, E> {
    type Output = Judgement<P::Move>;

    fn needs_weights(&self) -> bool {
        is_reversi::<P>()
    }

    fn run(self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Option<Self::Output> {
        self.examiner.judge(&self.position, self.chosen, cancel)
    }
}

/// Reviews a game in full, and reports each improvement.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ReviewGame<P: Position> {
    /// The position before the first move.
    pub start: P,
    /// Every move of the game.
    pub moves: Vec<P::Move>,
    /// So many of the first moves weren't chosen by the players.
    pub given: usize,
}

impl<P: Reviewable> Job for ReviewGame<P> {
    type Output = Review<P>;

    fn needs_weights(&self) -> bool {
        is_reversi::<P>()
    }

    fn run(self, cancel: &Cancel, report: &dyn Fn(Review<P>)) -> Option<Review<P>> {
        let report_copy = |review: &Review<P>| report(review.clone());
        Review::of((self.start, &self.moves), self.given, P::PASSES, cancel, report_copy)
    }
}

/// Reviews a stored game of any kind, for the part that is stored.
#[derive(Serialize, Deserialize)]
pub struct Summarise {
    /// Which game it is.
    pub game: Game,
    /// Its moves.
    pub transcript: Transcript,
    /// The most passes to make.
    pub passes: u8,
}

impl Job for Summarise {
    /// `None` if the game's moves are damaged.
    type Output = Option<ReviewSummary>;

    fn needs_weights(&self) -> bool {
        self.game == Game::Reversi
    }

    fn run(self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Option<Self::Output> {
        let board = self.game.info().board?;
        Some((board.rules.review)(&self.transcript, self.passes, cancel))
    }
}
