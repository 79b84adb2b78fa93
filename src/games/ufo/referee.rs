//! Keeps the round, the score and the verdict.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ruleset::{Colour, Ruleset};
use super::settings::Difficulty;

/// What happened in a round, or in a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, derive_more::Add)]
pub struct Tally {
    pub score: i32,
    pub hits: u32,
    pub escapes: u32,
    /// Shots that hit nothing.
    pub misses: u32,
}

/// The award for a round, by the share of its saucers that were hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Tally {
    pub fn saucers(&self) -> u32 {
        self.hits.saturating_add(self.escapes)
    }

    /// The percentage of shots that hit, rounded down so that 100 means every one.
    pub fn accuracy(&self) -> u32 {
        let (hits, misses) = (u64::from(self.hits), u64::from(self.misses));
        (100 * hits / (hits + misses).max(1)) as u32
    }

    pub fn medal(&self, rules: &Ruleset) -> Medal {
        match 100 * self.hits / self.saucers().max(1) {
            share if share >= rules.medals[0] => Medal::Gold,
            share if share >= rules.medals[1] => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    pub fn is_win(&self) -> bool {
        self.score >= 0
    }
}

/// Counts trials, rounds and points.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    rules: &'static Ruleset,
    penalty: i32,
    /// The score after each finished trial.
    scores: Vec<i32>,
    /// How many saucers were hit in each finished trial.
    hits: Vec<u32>,
    first_round: u32,
    rounds: Vec<Tally>,
}

impl Referee {
    pub fn new(
        rules: &'static Ruleset,
        difficulty: Difficulty,
        rounds: RangeInclusive<u32>,
    ) -> Self {
        let (first_round, rounds) = (*rounds.start(), rounds.map(|_| Tally::default()).collect());
        let (scores, hits) = Default::default();
        Self { rules, penalty: rules.penalty(difficulty), scores, hits, first_round, rounds }
    }

    pub fn trials(&self) -> u32 {
        self.scores.len() as u32
    }

    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// The round of the trial under way or to come, from 1.
    pub fn round(&self) -> u32 {
        self.first_round + self.round_index() as u32
    }

    /// Finished trials of this round.
    pub fn trial(&self) -> u32 {
        self.trials() - self.round_index() as u32 * self.rules.trials_per_round
    }

    /// The share of its saucers that was hit in each finished trial of this round.
    pub fn shares_hit(&self) -> impl Iterator<Item = f32> {
        let this_round = &self.hits[(self.trials() - self.trial()) as usize..];
        this_round.iter().map(|&hits| hits as f32 / self.round() as f32)
    }

    /// Whether the trial that finished last was the last of its round.
    pub fn has_ended_round(&self) -> bool {
        self.trials() > 0 && self.trials().is_multiple_of(self.rules.trials_per_round)
    }

    pub fn is_over(&self) -> bool {
        self.finished_rounds().len() == self.rounds.len()
    }

    /// The tallies of the finished rounds.
    pub fn finished_rounds(&self) -> &[Tally] {
        &self.rounds[..(self.trials() / self.rules.trials_per_round) as usize]
    }

    /// The last round in which no saucer escaped, or 0.
    pub fn perfect_round(&self) -> u32 {
        self.finished_rounds()
            .iter()
            .rposition(|round| round.escapes == 0)
            .map_or(0, |at| at as u32 + 1)
    }

    pub fn total(&self) -> Tally {
        self.rounds.iter().fold(Tally::default(), |sum, &round| sum + round)
    }

    /// Returns the change of score.
    pub(super) fn hit(&mut self, colour: Colour) -> i32 {
        self.count(Tally { score: self.rules.points(colour), hits: 1, ..Tally::default() })
    }

    /// Returns the change of score.
    pub(super) fn escape(&mut self, colour: Colour) -> i32 {
        let score = -self.penalty * self.rules.points(colour);
        self.count(Tally { score, escapes: 1, ..Tally::default() })
    }

    pub(super) fn miss(&mut self) {
        self.count(Tally { misses: 1, ..Tally::default() });
    }

    pub(super) fn end_trial(&mut self) {
        self.hits.push(self.total().hits - self.hits.iter().sum::<u32>());
        self.scores.push(self.total().score);
    }

    fn count(&mut self, more: Tally) -> i32 {
        let index = self.round_index();
        self.rounds[index] = self.rounds[index] + more;
        more.score
    }

    fn round_index(&self) -> usize {
        self.finished_rounds().len().min(self.rounds.len() - 1)
    }
}
