//! Keeps the round, the score and the verdict.

use std::ops::RangeInclusive;

use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::settings::{Difficulty, Mode};
use super::tally::{Feats, Tally};
use super::target::{Colour, Kind};

/// Counts trials, rounds and points. In Rush and Endless, each wave counts as a trial.
#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    rules: &'static Ruleset,
    /// In Classic, an escape costs the saucer's points times this.
    penalty: i32,
    /// The score after each finished trial.
    scores: Vec<i32>,
    /// How many saucers were hit in each finished trial.
    hits: Vec<u32>,
    /// It is 1, except in Practice.
    first_round: u32,
    /// A tally for each round of the game, including those to come.
    rounds: Vec<Tally>,
    /// On Gentle, misses and escapes don't lower the multiplier, and the game is always won.
    is_gentle: bool,
    /// The hits since the last miss or escape.
    run: u32,
    /// The hits that count toward the multiplier.
    multiplier_hits: u32,
    /// Its `waves` is left at 0, and filled in by [`Self::feats`].
    feats: Feats,
    lives: Option<u32>,
    /// The latest wave with an escape. A wave costs one life at most.
    last_wave_with_escape: Option<u32>,
    /// A game of waves has run out of time or lives.
    has_ended: bool,
}

impl Referee {
    pub(super) fn new(
        rules: &'static Ruleset,
        mode: Mode,
        difficulty: Difficulty,
        rounds: RangeInclusive<u32>,
    ) -> Self {
        let lives = match mode {
            Mode::Endless => rules.waves.as_ref().map(|waves| waves.lives),
            Mode::Rush | Mode::Classic => None,
        };

        Self {
            rules,
            penalty: rules.penalty(difficulty),
            scores: Vec::new(),
            hits: Vec::new(),
            first_round: *rounds.start(),
            rounds: vec![Tally::default(); rounds.count()],
            is_gentle: difficulty == Difficulty::Gentle,
            run: 0,
            multiplier_hits: 0,
            feats: Feats::default(),
            lives,
            last_wave_with_escape: None,
            has_ended: false,
        }
    }

    /// Whether the game would be won if it ended now.
    ///
    /// Classic is won with a score of zero or more, and waves by bringing down a mothership.
    /// Gentle is always won.
    pub fn is_win(&self) -> bool {
        if self.rules.waves.is_some() {
            self.feats.motherships > 0 || self.is_gentle
        } else {
            self.total().score >= 0
        }
    }

    /// What has been achieved in a game of waves. `None` in Classic.
    pub fn feats(&self) -> Option<Feats> {
        if self.rules.waves.is_some() {
            Some(Feats { waves: self.trials(), ..self.feats })
        } else {
            None
        }
    }

    /// The hits since the last miss or escape.
    pub fn run(&self) -> u32 {
        self.run
    }

    /// The lives that are left in Endless. `None` in the other modes.
    pub fn lives(&self) -> Option<u32> {
        self.lives
    }

    /// The multiplier, and how far it is toward the next, from 0 to 1. In Classic it stays at 1.
    pub fn multiplier(&self) -> (u32, f32) {
        let Some(waves) = &self.rules.waves else { return (1, 0.0) };

        let multiplier = 1 + self.multiplier_hits / waves.hits_to_raise;
        if multiplier == waves.top_multiplier {
            return (multiplier, 1.0);
        }
        let toward_next = self.multiplier_hits % waves.hits_to_raise;
        (multiplier, toward_next as f32 / waves.hits_to_raise as f32)
    }

    /// How many trials of the whole game are finished.
    pub fn trials(&self) -> u32 {
        self.scores.len() as u32
    }

    /// The score after each finished trial.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// The round of the trial that is under way or to come, counted from 1.
    pub fn round(&self) -> u32 {
        self.first_round + self.round_index() as u32
    }

    /// How many trials of this round are finished.
    pub fn trial(&self) -> u32 {
        self.trials() - self.round_index() as u32 * self.rules.trials_per_round
    }

    /// The share of its saucers that was hit in each finished trial of this round.
    pub fn shares_hit(&self) -> impl Iterator<Item = f32> {
        let earlier_trials = (self.trials() - self.trial()) as usize;
        let saucers_per_trial = self.round() as f32;
        self.hits[earlier_trials..].iter().map(move |&hits| hits as f32 / saucers_per_trial)
    }

    /// Whether the trial that finished last was the last of its round.
    pub fn has_ended_round(&self) -> bool {
        self.trials() > 0 && self.trials().is_multiple_of(self.rules.trials_per_round)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.has_ended || self.finished_rounds().len() == self.rounds.len()
    }

    /// The tallies of the finished rounds.
    pub fn finished_rounds(&self) -> &[Tally] {
        let finished = self.trials() / self.rules.trials_per_round;
        &self.rounds[..finished as usize]
    }

    /// The last finished round in which no saucer escaped, or 0 if there is none.
    pub fn perfect_round(&self) -> u32 {
        let index = self.finished_rounds().iter().rposition(|round| round.escapes == 0);
        index.map_or(0, |index| index as u32 + 1)
    }

    /// The tally of the whole game so far.
    pub fn total(&self) -> Tally {
        self.rounds.iter().fold(Tally::default(), |sum, &round| sum + round)
    }

    /// Counts a target that was brought down. Returns the change of score.
    pub(super) fn hit(&mut self, saucer: &Saucer) -> i32 {
        let mut points = self.rules.points(saucer.colour);
        if let Some(waves) = &self.rules.waves {
            if saucer.kind == Kind::Balloon {
                return self.hit_balloon(waves.balloon_points);
            }
            if saucer.kind == Kind::Mothership {
                self.feats.motherships += 1;
                points = waves.mothership_points;
            }
        }

        let score = self.multiplied(points);
        self.extend_run();
        self.add(Tally { score, hits: 1, ..Tally::default() });
        score
    }

    /// A balloon counts as a miss, and costs the whole multiplier. It can't take the score below 0.
    fn hit_balloon(&mut self, points: i32) -> i32 {
        self.run = 0;
        self.multiplier_hits = 0;

        let score = points.max(-self.total().score);
        self.add(Tally { score, misses: 1, ..Tally::default() });
        score
    }

    /// Counts a hit on armour. Returns the change of score.
    pub(super) fn dent(&mut self, colour: Colour) -> i32 {
        let score = self.multiplied(self.rules.points(colour));
        self.extend_run();
        self.add(Tally { score, ..Tally::default() });
        score
    }

    /// Counts a saucer that got away. Returns the change of score.
    ///
    /// Only in Classic does it cost points. In waves it lowers the multiplier, and may cost a life.
    pub(super) fn escape(&mut self, colour: Colour) -> i32 {
        self.end_run();

        let wave = self.trials();
        if self.last_wave_with_escape != Some(wave) {
            self.last_wave_with_escape = Some(wave);
            self.lives = self.lives.map(|lives| lives.saturating_sub(1));
        }

        let score =
            if self.rules.waves.is_some() { 0 } else { -self.penalty * self.rules.points(colour) };
        self.add(Tally { score, escapes: 1, ..Tally::default() });
        score
    }

    /// Counts a shot that hit nothing.
    pub(super) fn miss(&mut self) {
        self.end_run();
        self.add(Tally { misses: 1, ..Tally::default() });
    }

    pub(super) fn end_trial(&mut self) {
        let total = self.total();
        let earlier_hits: u32 = self.hits.iter().sum();
        self.hits.push(total.hits - earlier_hits);
        self.scores.push(total.score);
    }

    /// Ends a game of waves, which never finishes its one long round.
    pub(super) fn end_game(&mut self) {
        self.has_ended = true;
    }

    fn multiplied(&self, points: i32) -> i32 {
        let (multiplier, _) = self.multiplier();
        points * multiplier as i32
    }

    /// Adds a hit to the run, and to those that raise the multiplier.
    fn extend_run(&mut self) {
        self.run += 1;
        self.feats.longest_run = self.feats.longest_run.max(self.run);

        if let Some(waves) = &self.rules.waves {
            let hits_for_top = (waves.top_multiplier - 1) * waves.hits_to_raise;
            self.multiplier_hits = (self.multiplier_hits + 1).min(hits_for_top);
        }
    }

    /// Ends the run, and lowers the multiplier by one.
    fn end_run(&mut self) {
        self.run = 0;

        if let Some(waves) = &self.rules.waves
            && !self.is_gentle
        {
            self.multiplier_hits = self.multiplier_hits.saturating_sub(waves.hits_to_raise);
        }
    }

    /// Adds to the tally of this round.
    fn add(&mut self, more: Tally) {
        let index = self.round_index();
        self.rounds[index] = self.rounds[index] + more;
    }

    /// The index of this round's tally. Once the game is over, it stays at the last round.
    fn round_index(&self) -> usize {
        self.finished_rounds().len().min(self.rounds.len() - 1)
    }
}
