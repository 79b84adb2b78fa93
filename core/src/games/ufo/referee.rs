//! Keeps the round, the score and the verdict.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::settings::{Difficulty, Mode};
use super::target::{Colour, Kind};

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
}

/// What a game of waves came to, besides its tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    pub waves: u32,
    /// Of hits with no miss or escape between them.
    pub longest_run: u32,
    pub motherships: u32,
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
    /// Nothing lowers the multiplier, and the game is won.
    is_gentle: bool,
    /// The hits since the last miss or escape.
    run: u32,
    /// The hits that count toward the multiplier.
    heat: u32,
    feats: Feats,
    lives: Option<u32>,
    /// A wave costs one life at most.
    costly_wave: Option<u32>,
    has_ended: bool,
}

impl Referee {
    pub fn new(
        rules: &'static Ruleset,
        mode: Mode,
        difficulty: Difficulty,
        rounds: RangeInclusive<u32>,
    ) -> Self {
        let (first_round, rounds) = (*rounds.start(), rounds.map(|_| Tally::default()).collect());
        let (scores, hits, run, heat, feats, costly_wave, has_ended) = Default::default();
        let (penalty, is_gentle) = (rules.penalty(difficulty), difficulty == Difficulty::Gentle);
        let lives = rules.waves.as_ref().filter(|_| mode == Mode::Endless).map(|waves| waves.lives);
        Self {
            rules,
            penalty,
            scores,
            hits,
            first_round,
            rounds,
            is_gentle,
            run,
            heat,
            feats,
            lives,
            costly_wave,
            has_ended,
        }
    }

    /// Classic is won with no less than zero, and waves by bringing down a mothership.
    pub fn is_win(&self) -> bool {
        self.feats()
            .map_or(self.total().score >= 0, |feats| feats.motherships > 0 || self.is_gentle)
    }

    /// `None` in Classic.
    pub fn feats(&self) -> Option<Feats> {
        self.rules.waves.as_ref().map(|_| Feats { waves: self.trials(), ..self.feats })
    }

    pub fn run(&self) -> u32 {
        self.run
    }

    pub fn lives(&self) -> Option<u32> {
        self.lives
    }

    /// The multiplier, and how far it is toward the next, from 0 to 1.
    pub fn multiplier(&self) -> (u32, f32) {
        let Some(waves) = &self.rules.waves else { return (1, 0.0) };
        let multiplier = 1 + self.heat / waves.run_to_raise;
        let toward = (self.heat % waves.run_to_raise) as f32 / waves.run_to_raise as f32;
        (multiplier, if multiplier == waves.top_multiplier { 1.0 } else { toward })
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
        self.has_ended || self.finished_rounds().len() == self.rounds.len()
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
    pub(super) fn hit(&mut self, saucer: &Saucer) -> i32 {
        let points = match (saucer.kind, &self.rules.waves) {
            (Kind::Balloon, Some(waves)) => {
                (self.run, self.heat) = (0, 0);
                let score = waves.balloon_points.max(-self.total().score);
                return self.count(Tally { score, misses: 1, ..Tally::default() });
            }
            (Kind::Mothership, Some(waves)) => {
                self.feats.motherships += 1;
                waves.mothership_points
            }
            _ => self.rules.points(saucer.colour),
        };
        let score = self.extend_run(points);
        self.count(Tally { score, hits: 1, ..Tally::default() })
    }

    /// A hit on armour. Returns the change of score.
    pub(super) fn dent(&mut self, colour: Colour) -> i32 {
        let score = self.extend_run(self.rules.points(colour));
        self.count(Tally { score, ..Tally::default() })
    }

    /// Returns the change of score. In waves it costs the multiplier and a life instead.
    pub(super) fn escape(&mut self, colour: Colour) -> i32 {
        self.end_run();
        if self.costly_wave.replace(self.trials()) != Some(self.trials()) {
            self.lives = self.lives.map(|lives| lives.saturating_sub(1));
        }
        let score =
            if self.rules.waves.is_some() { 0 } else { -self.penalty * self.rules.points(colour) };
        self.count(Tally { score, escapes: 1, ..Tally::default() })
    }

    pub(super) fn miss(&mut self) {
        self.end_run();
        self.count(Tally { misses: 1, ..Tally::default() });
    }

    pub(super) fn end_game(&mut self) {
        self.has_ended = true;
    }

    /// Returns what `points` are worth now.
    fn extend_run(&mut self, points: i32) -> i32 {
        let worth = points * self.multiplier().0 as i32;
        self.run += 1;
        self.feats.longest_run = self.feats.longest_run.max(self.run);
        if let Some(waves) = &self.rules.waves {
            self.heat = (self.heat + 1).min((waves.top_multiplier - 1) * waves.run_to_raise);
        }
        worth
    }

    fn end_run(&mut self) {
        self.run = 0;
        if let Some(waves) = self.rules.waves.as_ref().filter(|_| !self.is_gentle) {
            self.heat = self.heat.saturating_sub(waves.run_to_raise);
        }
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
