//! Simulated players, for tuning and testing.

use std::str::FromStr;

use super::field::{FIELD, Point, steps};
use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::scene::Scene;
use super::settings::Settings;
use crate::games::random::Random;

const REACTION: u32 = steps(0.25);
/// The part of a shot's time that doesn't depend on distance, in seconds.
const TRIGGER: f64 = 0.15;
/// The standard deviation of a shot's timing, in seconds.
const TIMING_ERROR: f64 = 0.04;

/// A model of how someone shoots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SimulatedPlayer {
    /// Hits each saucer as it appears.
    Perfect,
    /// Launches, and never shoots.
    Idle,
    /// Aims by Fitts's law, at this many bits a second.
    Fitts(f64),
}

impl FromStr for SimulatedPlayer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse::<f64>()) {
            ("perfect", _) => Ok(Self::Perfect),
            ("idle", _) => Ok(Self::Idle),
            (_, Ok(bits)) if bits.is_finite() && bits > 0.0 => Ok(Self::Fitts(bits)),
            _ => Err("expected `perfect`, `idle`, or bits a second above 0, such as 3.7"),
        }
    }
}

impl SimulatedPlayer {
    /// Plays a whole game.
    pub fn play(self, rules: &'static Ruleset, settings: Settings, seed: u64) -> Scene {
        let mut scene = Scene::new(rules, settings, seed);
        let mut hand = Hand { at: FIELD * 0.5, random: Random::new(seed, u64::MAX) };
        while scene.launch() {
            while scene.in_trial() {
                let newest = scene.saucers().last();
                let shot = match self {
                    Self::Perfect => newest.map(|saucer| (scene.step(), saucer.body.position)),
                    Self::Idle => None,
                    Self::Fitts(throughput) => hand.aim(&scene, throughput),
                };
                match shot {
                    Some((step, at)) if scene.advance_to(step) && scene.shoot(at) => (),
                    _ => scene.advance(),
                }
            }
            scene.take_events();
        }
        scene
    }
}

/// Where a simulated player is pointing, and the source of their errors.
struct Hand {
    at: Point,
    random: Random,
}

impl Hand {
    /// When and where the next shot lands: at the saucer that escapes soonest, of those in reach.
    fn aim(&mut self, scene: &Scene, throughput: f64) -> Option<(u32, Point)> {
        let mut noticed = scene.saucers().iter().filter(|saucer| saucer.age >= REACTION);
        let (delay, target) = noticed.find_map(|saucer| self.meet(scene, saucer, throughput))?;
        let deviation = 2.0 * target.reach().x / 5.0;
        let scatter = Point { x: self.random.normal(), y: self.random.normal() } * deviation;
        let lateness = target.body.velocity * (self.random.normal() * TIMING_ERROR);
        self.at = target.body.position + scatter + lateness;
        Some((scene.step() + delay, self.at))
    }

    /// The steps until the hand can be on a saucer with a loaded gun, and the saucer by then.
    fn meet(&self, scene: &Scene, saucer: &Saucer, throughput: f64) -> Option<(u32, Saucer)> {
        let reload = scene.reloading_until().map_or(0, |ready| ready - scene.step());
        let mut future = *saucer;
        (1..saucer.steps_left()).find_map(|delay| {
            future.advance(scene.settings().motion.adapter());
            let widths = (future.body.position - self.at).length() / (2.0 * future.reach().x);
            let needed = steps(TRIGGER + (1.0 + widths).log2() / throughput);
            (delay >= needed.max(reload)).then_some((delay, future))
        })
    }
}
