//! Hit UFO: a scene that advances in fixed steps, and is decided by its inputs alone.
//!
//! Everything that affects a score uses only `+ - * /` and `sqrt`, which IEEE 754 makes identical
//! on every system.

mod factory;
mod launcher;
mod marksmanship;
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
#[cfg(test)]
mod tests;

pub use launcher::Launcher;
pub use marksmanship::Marksmanship;
pub use motion::{MotionKind, Point};
pub use pacer::Pacer;
pub use playback::Playback;
pub use player::SimulatedPlayer;
pub use referee::{Referee, Tally};
pub use replay::{Replay, ReplayError, Settings};
pub use ruleset::{
    Colour, Difficulty, FIELD, LATE_SHOT, SKY_TOP, STEPS_PER_SECOND, TRIALS_PER_ROUND,
};
pub use saucer::Saucer;
pub use scene::{Scene, SceneEvent};
