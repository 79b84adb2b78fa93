//! Hit UFO: a scene that advances in fixed steps, and is decided by its inputs alone.
//!
//! Everything that affects a score uses only `+ - * /` and `sqrt`, which IEEE 754 makes identical
//! on every system.

mod factory;
mod launcher;
mod motion;
mod pacer;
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
pub use motion::{MotionKind, Point};
pub use pacer::Pacer;
pub use player::Player;
pub use referee::{Referee, Tally};
pub use replay::{Replay, Settings};
pub use ruleset::{
    Colour, Difficulty, FIELD, LATE_SHOT, ROUNDS, SKY_TOP, STEPS_PER_SECOND, TRIALS_PER_ROUND,
};
pub use saucer::Saucer;
pub use scene::{Event, Scene};
