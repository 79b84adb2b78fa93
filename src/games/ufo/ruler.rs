//! Decides a round's trials from the seed alone, so that nothing a player does changes them.

use super::launcher::Launcher;
use super::motion::{Course, Point};
use super::ruleset::seconds;
use super::ruleset::{Colour, Difficulty, FIELD, GRAVITY, SKY_TOP, TRIALS_PER_ROUND, progress};
use super::saucer::Saucer;
use crate::games::random::Random;

/// Kept free along the sides and the bottom of the playfield.
const MARGIN: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Ruler {
    seed: u64,
    round: u32,
    flight: u32,
    colours: [Colour; TRIALS_PER_ROUND as usize],
}

impl Ruler {
    pub fn new(seed: u64, round: u32, difficulty: Difficulty) -> Self {
        let mut colours = std::array::from_fn(|trial| Colour::ALL[trial % Colour::ALL.len()]);
        Random::new(seed, round.into()).shuffle(&mut colours);
        Self { seed, round, flight: difficulty.flight(round), colours }
    }

    /// `trial` counts from 0 within the round.
    pub fn colour(&self, trial: u32) -> Colour {
        self.colours[trial as usize]
    }

    /// The course of a trial's `index`th saucer. Later rounds vary more widely.
    pub fn course(&self, trial: u32, index: u32) -> Course {
        let mut random = Random::new(self.seed, (self.round << 16 | trial << 8 | index).into());
        let colour = self.colour(trial);
        let variety = 0.35 + 0.65 * progress(self.round);
        let reach = Saucer::greatest_reach(colour);
        let (edge, floor) = (reach.x + MARGIN, FIELD.y - MARGIN - reach.y);
        let span = FIELD.x - 2.0 * edge;

        let travel = (colour.travel() * (1.0 + variety * random.between(-0.2, 0.2))).min(span);
        let slack = (span - travel).min(0.4 * span);
        let inset = edge + slack * (0.5 + variety * random.between(-0.5, 0.5));
        let y = floor - 30.0 - variety * random.between(0.0, 70.0);
        let headroom = y - reach.y - SKY_TOP;
        let rise = (headroom * (0.8 + variety * random.between(-0.3, 0.2))).max(self.least_rise());

        let (x, travel) =
            if random.chance(0.5) { (inset, travel) } else { (FIELD.x - inset, -travel) };
        Course { from: Point { x, y }, travel, rise, steps: self.flight }
    }

    /// The course that a launcher gives: toward the far side, and no further than the playfield.
    pub fn aimed_course(&self, trial: u32, launcher: &Launcher) -> Course {
        let (colour, from) = (self.colour(trial), launcher.from());
        let reach = Saucer::greatest_reach(colour);
        let share = |setting: u8| f64::from(setting.min(100)) / 100.0;
        let room = from.x.max(FIELD.x - from.x) - reach.x - MARGIN;
        let travel = (colour.travel() * (0.5 + share(launcher.speed))).min(room);
        let spare = from.y - reach.y - SKY_TOP - MARGIN - self.least_rise();
        let rise = self.least_rise() + spare * share(launcher.angle);
        let travel = if from.x <= FIELD.x / 2.0 { travel } else { -travel };
        Course { from, travel, rise, steps: self.flight }
    }

    /// Any lower, and gravity would bring a saucer back below its launch point.
    fn least_rise(&self) -> f64 {
        GRAVITY * seconds(self.flight) * seconds(self.flight) / 8.0
    }
}
