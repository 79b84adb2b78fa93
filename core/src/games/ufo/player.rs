//! Simulated players, for tuning and testing.

use std::str::FromStr;

use super::field::{FIELD, Point, SKY_TOP, steps};
use super::saucer::Saucer;
use super::scene::Scene;
use crate::games::random::Random;

/// A saucer is noticed once it has flown for this long.
const REACTION: u32 = steps(0.25);
/// The part of a shot's time that doesn't depend on distance, in seconds.
const TRIGGER_TIME: f64 = 0.15;
/// The standard deviation of a shot's timing, in seconds.
const TIMING_ERROR: f64 = 0.04;
/// The width of a saucer's hit area is this many standard deviations of a shot's aim.
const DEVIATIONS_PER_WIDTH: f64 = 5.0;
/// The time between the presses of [`SimulatedPlayer::Spray`].
const SPRAY_INTERVAL: u32 = steps(0.1);
/// The stream of the game's seed from which a player's errors come.
const HAND_STREAM: u64 = u64::MAX;

/// A model of how someone shoots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SimulatedPlayer {
    /// Hits each saucer as it appears.
    Perfect,
    /// Launches, and never shoots.
    Idle,
    /// Presses ten times a second, anywhere.
    Spray,
    /// Aims by Fitts's law, at this many bits a second.
    Fitts(f64),
}

impl FromStr for SimulatedPlayer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected `perfect`, `idle`, `spray`, or bits a second above 0, such as 3.7";

        match text {
            "perfect" => Ok(Self::Perfect),
            "idle" => Ok(Self::Idle),
            "spray" => Ok(Self::Spray),
            number => match number.parse::<f64>() {
                Ok(bits) if bits.is_finite() && bits > 0.0 => Ok(Self::Fitts(bits)),
                _ => Err(EXPECTED),
            },
        }
    }
}

impl SimulatedPlayer {
    /// Plays a whole game of Classic.
    #[cfg(any(test, feature = "testing"))]
    pub fn play(
        self,
        rules: &'static super::ruleset::Ruleset,
        settings: super::settings::Settings,
        seed: u64,
    ) -> Scene {
        self.finish(Scene::new(rules, settings, seed))
    }

    /// Plays a game of any mode to its end. The scene's seed also decides the player's errors.
    pub fn finish(self, mut scene: Scene) -> Scene {
        let mut hand = Hand { at: FIELD * 0.5, random: Random::new(scene.seed, HAND_STREAM) };

        while scene.in_trial() || scene.launch() {
            while scene.in_trial() {
                let has_fired = match self.plan_shot(&scene, &mut hand) {
                    Some(shot) => scene.advance_to(shot.step) && scene.shoot(shot.at),
                    None => false,
                };
                if !has_fired {
                    scene.advance();
                }
            }
            scene.take_events();
        }
        scene
    }

    /// The player's next shot, or `None` if they wait for a step.
    fn plan_shot(self, scene: &Scene, hand: &mut Hand) -> Option<PlannedShot> {
        match self {
            Self::Perfect => {
                let newest = scene.saucers().iter().rfind(|saucer| saucer.is_target())?;
                Some(PlannedShot { step: scene.step(), at: newest.body.position })
            }
            Self::Idle => None,
            Self::Spray => Some(hand.spray(scene)),
            Self::Fitts(throughput) => hand.aim(scene, throughput),
        }
    }
}

/// When and where a shot will land.
struct PlannedShot {
    step: u32,
    at: Point,
}

/// Where a simulated player is pointing, and the source of their errors.
struct Hand {
    at: Point,
    random: Random,
}

impl Hand {
    /// Plans a shot at any place in the sky.
    fn spray(&mut self, scene: &Scene) -> PlannedShot {
        let x = self.random.between(0.0, FIELD.x);
        let y = self.random.between(SKY_TOP, FIELD.y);
        let step = (scene.step() + 1).next_multiple_of(SPRAY_INTERVAL);
        PlannedShot { step, at: Point { x, y } }
    }

    /// Plans a shot at the saucer that escapes soonest, of those that the hand can get to in time.
    fn aim(&mut self, scene: &Scene, throughput: f64) -> Option<PlannedShot> {
        let is_noticed = |saucer: &&Saucer| saucer.age >= REACTION && saucer.is_target();
        let mut noticed: Vec<_> = scene.saucers().iter().filter(is_noticed).collect();
        noticed.sort_by_key(|saucer| saucer.steps_left());
        let (delay, target) =
            noticed.into_iter().find_map(|saucer| self.intercept(scene, saucer, throughput))?;

        let deviation = 2.0 * target.reach().x / DEVIATIONS_PER_WIDTH;
        let scatter = Point { x: self.random.normal(), y: self.random.normal() } * deviation;
        let mistiming = target.body.velocity * (self.random.normal() * TIMING_ERROR);

        self.at = target.body.position + scatter + mistiming;
        Some(PlannedShot { step: scene.step() + delay, at: self.at })
    }

    /// The steps until the hand can be on a saucer with a loaded gun, and the saucer as it is then.
    /// `None` if it escapes first.
    fn intercept(&self, scene: &Scene, saucer: &Saucer, throughput: f64) -> Option<(u32, Saucer)> {
        let reload = scene.reloading_until().map_or(0, |ready| ready - scene.step());
        let mut future = *saucer;

        for delay in 1..saucer.steps_left() {
            if !scene.is_held(scene.step() + delay) {
                future.advance();
            }

            // By Fitts's law, the time to aim grows with the log of the distance in target widths.
            let widths = (future.body.position - self.at).length() / (2.0 * future.reach().x);
            let aiming = steps(TRIGGER_TIME + (1.0 + widths).log2() / throughput);
            if delay >= aiming.max(reload) {
                return Some((delay, future));
            }
        }
        None
    }
}
