//! Simulated players, for tuning and testing.

use std::str::FromStr;

use super::field::{FIELD, Point, SKY_TOP, steps};
use super::saucer::Saucer;
use super::scene::Scene;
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
    /// Presses ten times a second, anywhere.
    Spray,
    /// Aims by Fitts's law, at this many bits a second.
    Fitts(f64),
}

impl FromStr for SimulatedPlayer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse::<f64>()) {
            ("perfect", _) => Ok(Self::Perfect),
            ("idle", _) => Ok(Self::Idle),
            ("spray", _) => Ok(Self::Spray),
            (_, Ok(bits)) if bits.is_finite() && bits > 0.0 => Ok(Self::Fitts(bits)),
            _ => Err("expected `perfect`, `idle`, `spray`, or bits a second above 0, such as 3.7"),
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

    pub fn finish(self, mut scene: Scene) -> Scene {
        let mut hand = Hand { at: FIELD * 0.5, random: Random::new(scene.ruler.seed, u64::MAX) };
        while scene.in_trial() || scene.launch() {
            while scene.in_trial() {
                let newest = scene.saucers().iter().rfind(|saucer| saucer.is_enemy());
                let shot = match self {
                    Self::Perfect => newest.map(|saucer| (scene.step(), saucer.body.position)),
                    Self::Idle => None,
                    Self::Spray => {
                        let at = Point {
                            x: hand.random.between(0.0, FIELD.x),
                            y: hand.random.between(SKY_TOP, FIELD.y),
                        };
                        Some(((scene.step() + 1).next_multiple_of(steps(0.1)), at))
                    }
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
        let mut noticed =
            Vec::from_iter(scene.saucers().iter().filter(|it| it.age >= REACTION && it.is_enemy()));
        noticed.sort_by_key(|saucer| saucer.steps_left());
        let (delay, target) =
            noticed.into_iter().find_map(|saucer| self.meet(scene, saucer, throughput))?;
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
            if !scene.is_held(scene.step() + delay) {
                future.advance();
            }
            let widths = (future.body.position - self.at).length() / (2.0 * future.reach().x);
            let needed = steps(TRIGGER + (1.0 + widths).log2() / throughput);
            (delay >= needed.max(reload)).then_some((delay, future))
        })
    }
}
