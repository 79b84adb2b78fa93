//! Decides a round's trials from the seed alone, so that nothing a player does changes them.

use super::field::{FIELD, Point, SKY_TOP, seconds};
use super::launcher::Launcher;
use super::motion::Course;
use super::ruleset::Ruleset;
use super::settings::Difficulty;
use super::target::Colour;
use crate::games::random::Random;

/// Decides the colours and the courses of one round.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruler {
    pub(super) rules: &'static Ruleset,
    pub(super) seed: u64,
    round: u32,
    flight: u32,
    colours: Vec<Colour>,
}

impl Ruler {
    pub fn new(rules: &'static Ruleset, seed: u64, round: u32, difficulty: Difficulty) -> Self {
        let trials = rules.trials_per_round as usize;
        let mut colours = Vec::from_iter(Colour::ALL.into_iter().cycle().take(trials));
        Random::new(seed, round.into()).shuffle(&mut colours);
        Self { rules, seed, round, flight: rules.flight(difficulty, round), colours }
    }

    /// `trial` counts from 0 within the round.
    pub fn colour(&self, trial: u32) -> Colour {
        self.colours[trial as usize]
    }

    /// The course of a trial's `index`th saucer. Later rounds vary more widely.
    pub fn course(&self, trial: u32, index: u32) -> Course {
        let mut random = Random::new(self.seed, (self.round << 16 | trial << 8 | index).into());
        let (rules, colour) = (self.rules, self.colour(trial));
        let variety = rules.variety.0 + rules.variety.1 * rules.progress(self.round);
        let mut vary = |low, high| variety * random.between(low, high);
        let reach = rules.greatest_reach(colour);
        let (edge, floor) = (reach.x + rules.margin, FIELD.y - rules.margin - reach.y);
        let span = FIELD.x - 2.0 * edge;

        let spread = rules.travel_spread;
        let travel = (rules.travel(colour) * (1.0 + vary(-spread, spread))).min(span);
        let slack = (span - travel).min(rules.launch_spread * span);
        let inset = edge + slack * (0.5 + vary(-0.5, 0.5));
        let y = floor - rules.launch_height.0 - vary(0.0, rules.launch_height.1);
        let headroom = y - reach.y - SKY_TOP;
        let (share, [least, most]) = rules.rise;
        let rise = (headroom * (share + vary(least, most))).max(self.least_rise());

        let (x, travel) =
            if random.chance(0.5) { (inset, travel) } else { (FIELD.x - inset, -travel) };
        Course { from: Point { x, y }, travel, rise, steps: self.flight, gravity: rules.gravity }
    }

    /// The course that a launcher gives: toward the far side, and no further than the playfield.
    pub fn aimed_course(&self, trial: u32, launcher: &Launcher) -> Course {
        let (rules, colour, from) = (self.rules, self.colour(trial), launcher.from());
        let reach = rules.greatest_reach(colour);
        let share = |setting: u8| f64::from(setting.min(100)) / 100.0;
        let room = from.x.max(FIELD.x - from.x) - reach.x - rules.margin;
        let travel = (rules.travel(colour) * (0.5 + share(launcher.speed))).min(room);
        let spare = from.y - reach.y - SKY_TOP - rules.margin - self.least_rise();
        let rise = self.least_rise() + spare * share(launcher.angle);
        let travel = if from.x <= FIELD.x / 2.0 { travel } else { -travel };
        Course { from, travel, rise, steps: self.flight, gravity: rules.gravity }
    }

    /// The lowest climb from which gravity doesn't bring a saucer back below its launch point.
    fn least_rise(&self) -> f64 {
        self.rules.gravity * seconds(self.flight) * seconds(self.flight) / 8.0
    }
}
