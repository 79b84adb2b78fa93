//! Keeps the round, the score and the verdict.

use std::ops::RangeInclusive;

use super::judgement::{Award, Judgement, Judgements};
use super::multiplier::Multiplier;
use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::settings::{Difficulty, Mode};
use super::tally::{Feats, Tally};
use super::target::{Colour, Kind};
use super::tour::TourStage;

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
    /// `None` in Classic.
    multiplier: Option<Multiplier>,
    judgements: Judgements,
    /// `None` outside the Tour.
    stage: Option<&'static TourStage>,
    /// Its `waves` and `stars` are left empty, and filled in by [`Self::feats`].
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
            Mode::Rush | Mode::Tour | Mode::Classic => None,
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
            multiplier: rules.waves.as_ref().map(|waves| Multiplier::new(&waves.ladder)),
            judgements: Judgements::default(),
            stage: None,
            feats: Feats::default(),
            lives,
            last_wave_with_escape: None,
            has_ended: false,
        }
    }

    /// Has it give the stars of a stage.
    pub(super) fn on_stage(self, stage: Option<&'static TourStage>) -> Self {
        Self { stage, ..self }
    }

    /// The stars that a stage of the Tour would earn if it ended now. `None` in the other modes.
    pub fn stars(&self) -> Option<u8> {
        let stage = self.stage?;
        if stage.has_boss() && self.feats.motherships == 0 {
            return Some(0);
        }

        let score = self.total().score;
        Some(stage.stars.iter().filter(|&&needed| score >= needed).count() as u8)
    }

    /// How well its hits were aimed, and how quick they were.
    pub fn judgements(&self) -> Judgements {
        self.judgements
    }

    /// Whether the game would be won if it ended now.
    ///
    /// Classic is won with a score of zero or more, a stage with a star, and waves by bringing
    /// down a mothership. Gentle is always won.
    pub fn is_win(&self) -> bool {
        if let Some(stars) = self.stars() {
            stars > 0
        } else if self.rules.waves.is_some() {
            self.feats.motherships > 0 || self.is_gentle
        } else {
            self.total().score >= 0
        }
    }

    /// What has been achieved in a game of waves. `None` in Classic.
    pub fn feats(&self) -> Option<Feats> {
        if self.rules.waves.is_some() {
            Some(Feats { waves: self.trials(), stars: self.stars(), ..self.feats })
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
        self.multiplier.as_ref().map_or((1, 0.0), Multiplier::level)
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

    /// Counts a target that was brought down. `off_centre` is 0 at its centre, and 1 at its edge.
    pub(super) fn hit(&mut self, saucer: &Saucer, off_centre: f64) -> Award {
        if !saucer.is_enemy() {
            self.add(Tally { misses: 1, ..Tally::default() });
            return Award { points: self.lose_friend(), judgement: None };
        }

        let mut points = self.rules.points(saucer.colour);
        if let Some(waves) = &self.rules.waves
            && saucer.kind == Kind::Mothership
        {
            self.feats.motherships += 1;
            points = waves.mothership_points;
        }

        self.add(Tally { hits: 1, ..Tally::default() });
        self.award(saucer, points, off_centre)
    }

    /// Counts a hit on armour.
    pub(super) fn dent(&mut self, saucer: &Saucer, off_centre: f64) -> Award {
        self.award(saucer, self.rules.points(saucer.colour), off_centre)
    }

    /// Counts a balloon or an airship that was brought down. Returns the change of score.
    ///
    /// It costs more of the multiplier than a miss does, but can't take the score below 0.
    pub(super) fn lose_friend(&mut self) -> i32 {
        self.run = 0;
        if let Some(multiplier) = &mut self.multiplier {
            multiplier.count_lost_friend();
        }

        let penalty = self.rules.waves.as_ref().map_or(0, |waves| waves.balloon_points);
        let score = penalty.max(-self.total().score);
        self.add(Tally { score, ..Tally::default() });
        score
    }

    /// Adds `points`, times the multiplier. Returns the change of score.
    pub(super) fn reward(&mut self, points: i32) -> i32 {
        let (multiplier, _) = self.multiplier();
        let score = points * multiplier as i32;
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

    /// Pays for a hit that is worth `points` before any bonus, and adds it to the run.
    fn award(&mut self, saucer: &Saucer, mut points: i32, off_centre: f64) -> Award {
        let (multiplier, _) = self.multiplier();
        let is_judged = self.rules.waves.as_ref().is_some_and(|waves| waves.is_judged);
        let judgement = is_judged.then(|| Judgement::of(saucer, off_centre, multiplier));
        if let Some(judgement) = judgement {
            points += (judgement.aim + judgement.speed) as i32;
            self.judgements.add(judgement);
        }

        let points = self.reward(points);
        self.extend_run();
        Award { points, judgement }
    }

    /// Adds a hit to the run, and to those that raise the multiplier.
    fn extend_run(&mut self) {
        self.run += 1;
        self.feats.longest_run = self.feats.longest_run.max(self.run);

        if let Some(multiplier) = &mut self.multiplier {
            multiplier.count_hit();
        }
    }

    /// Ends the run, and sets the multiplier back.
    fn end_run(&mut self) {
        self.run = 0;

        if let Some(multiplier) = &mut self.multiplier
            && !self.is_gentle
        {
            multiplier.count_miss();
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
