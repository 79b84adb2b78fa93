//! Hit UFO: a scene that advances in fixed steps, and is decided by its inputs alone.
//!
//! Everything that affects a score uses only `+ - * /` and `sqrt`, which IEEE 754 makes identical
//! on every system.

mod factory;
mod field;
mod launcher;
mod marksmanship;
mod mode;
mod motion;
mod pacer;
mod playback;
mod player;
mod referee;
mod replay;
mod ruler;
mod ruleset;
mod saucer;
mod scene;
mod settings;
#[cfg(test)]
mod tests;

pub use field::{FIELD, Point, SKY_TOP, STEPS_PER_SECOND};
pub use launcher::Launcher;
pub use marksmanship::{Bias, Marksmanship};
pub use mode::{Contest, Mode, Options};
pub use motion::MotionKind;
pub use pacer::Pacer;
pub use playback::{Playback, ReplayError};
pub use player::SimulatedPlayer;
pub use referee::{Medal, Referee, Tally};
pub use replay::Replay;
pub use ruleset::{CLASSIC, Colour, RulesetId};
pub use saucer::Saucer;
pub use scene::{Scene, SceneEvent};
pub use settings::{Difficulty, Settings};
