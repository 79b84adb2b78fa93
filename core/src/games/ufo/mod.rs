//! Hit UFO: a scene that advances in fixed steps, and is decided by its inputs alone.
//!
//! Everything that affects a score uses only `+ - * /` and `sqrt`, which IEEE 754 makes identical
//! on every system.

mod advice;
mod arcade;
#[cfg(test)]
mod arcade_tests;
mod arena;
mod bout;
mod challenge;
mod classic;
#[cfg(test)]
mod classic_tests;
mod event;
mod factory;
mod field;
mod formation;
mod handicap;
mod info;
mod judgement;
mod launcher;
mod marksmanship;
mod mode;
mod motion;
mod multiplier;
mod pacer;
mod path;
mod playback;
mod player;
mod referee;
mod refill;
#[cfg(test)]
mod refill_tests;
mod replacements;
mod replay;
mod ruler;
mod ruleset;
mod saucer;
mod scene;
mod settings;
mod shooting;
mod tally;
mod target;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod thumb;
mod tour;
#[cfg(test)]
mod tour_tests;
mod touring;
mod waves;

pub use advice::fitting_difficulty;
pub use bout::Bout;
pub use challenge::{Challenge, ChallengeError};
pub use event::{Reward, SceneEvent};
pub use field::{FIELD, Point, SKY_TOP, STEPS_PER_SECOND};
pub use handicap::Handicap;
pub use info::INFO;
pub use judgement::{Judgement, Judgements};
pub use launcher::Launcher;
pub use marksmanship::{Bias, Marksmanship};
pub use mode::{Contest, Occasion, Options};
pub use motion::MotionKind;
pub use pacer::Pacer;
pub use playback::{Playback, ReplayError};
pub use player::SimulatedPlayer;
pub use replay::Replay;
pub use ruleset::{CLASSIC, RulesetId};
pub use saucer::Saucer;
pub use scene::Scene;
pub use settings::{Difficulty, Mode, Settings};
pub use tally::{Feats, Medal, Tally};
pub use target::{Colour, Kind};
pub use tour::{Cover, CoverKind, Light, MOST_STARS, STAGES, TourStage, World};
