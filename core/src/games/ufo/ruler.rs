//! Decides a round's trials from the seed alone, so that nothing a player does changes them.

use super::field::{FIELD, Point, SKY_TOP, seconds};
use super::launcher::Launcher;
use super::motion::Course;
use super::ruleset::Ruleset;
use super::settings::Difficulty;
use super::target::Colour;
use crate::games::random::Random;

/// Decides the colours and the courses of one round. It also lays out waves, in `formation.rs`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ruler {
    pub rules: &'static Ruleset,
    pub seed: u64,
    round: u32,
    /// The steps for which each of the round's saucers flies.
    flight: u32,
    /// The colour of each trial.
    colours: Vec<Colour>,
}

impl Ruler {
    pub fn new(rules: &'static Ruleset, seed: u64, round: u32, difficulty: Difficulty) -> Self {
        let trials = rules.trials_per_round as usize;
        let mut colours: Vec<_> = Colour::ALL.into_iter().cycle().take(trials).collect();
        Random::new(seed, round.into()).shuffle(&mut colours);

        Self { rules, seed, round, flight: rules.flight(difficulty, round), colours }
    }

    /// The colour of a trial's saucers. `trial` counts from 0 within the round.
    pub fn colour(&self, trial: u32) -> Colour {
        self.colours[trial as usize]
    }

    /// The course of a trial's `index`th saucer. Later rounds vary more widely.
    pub fn course(&self, trial: u32, index: u32) -> Course {
        let rules = self.rules;
        let colour = self.colour(trial);
        let reach = rules.greatest_reach(colour);

        // Each saucer of the game has a stream of its own.
        let stream = self.round << 16 | trial << 8 | index;
        let mut random = Random::new(self.seed, stream.into());
        let variety = rules.variety(self.round);
        let mut vary = |low, high| variety * random.between(low, high);

        // How far it flies sideways, and how far from its own side it starts.
        let edge = reach.x + rules.margin;
        let span = FIELD.x - 2.0 * edge;
        let travel_scale = 1.0 + vary(-rules.travel_spread, rules.travel_spread);
        let distance = (rules.travel(colour) * travel_scale).min(span);
        let slack = (span - distance).min(rules.launch_spread * span);
        let inset = edge + slack * (0.5 + vary(-0.5, 0.5));

        // How high it starts, and how far it climbs.
        let floor = FIELD.y - rules.margin - reach.y;
        let y = floor - rules.launch_height - vary(0.0, rules.launch_height_spread);
        let headroom = y - reach.y - SKY_TOP;
        let (least, most) = rules.rise_spread;
        let rise = (headroom * (rules.rise + vary(least, most))).max(self.least_rise());

        let is_from_left = random.chance(0.5);
        let x = if is_from_left { inset } else { FIELD.x - inset };
        let travel = if is_from_left { distance } else { -distance };
        Course { from: Point { x, y }, travel, rise, steps: self.flight, gravity: rules.gravity }
    }

    /// The course that a launcher gives: toward the far side, and no further than the playfield.
    pub fn aimed_course(&self, trial: u32, launcher: &Launcher) -> Course {
        let rules = self.rules;
        let colour = self.colour(trial);
        let reach = rules.greatest_reach(colour);
        let from = launcher.from();
        let share = |percentage: u8| f64::from(percentage.min(100)) / 100.0;

        let room = from.x.max(FIELD.x - from.x) - reach.x - rules.margin;
        let distance = (rules.travel(colour) * (0.5 + share(launcher.speed))).min(room);
        let travel = if from.x <= FIELD.x / 2.0 { distance } else { -distance };

        let spare_height = from.y - reach.y - SKY_TOP - rules.margin - self.least_rise();
        let rise = self.least_rise() + spare_height * share(launcher.angle);

        Course { from, travel, rise, steps: self.flight, gravity: rules.gravity }
    }

    /// The lowest climb from which gravity doesn't bring a saucer back below its launch point.
    fn least_rise(&self) -> f64 {
        self.rules.gravity * seconds(self.flight) * seconds(self.flight) / 8.0
    }
}
