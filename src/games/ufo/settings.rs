//! What a player chooses before a game.

use serde::{Deserialize, Serialize};

use super::motion::MotionKind;

/// Decides the gap between saucers, their flight time, and what an escape costs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

/// The choices that every mode has.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub motion: MotionKind,
}

impl Settings {
    pub const DAILY: Self = Self { difficulty: Difficulty::Normal, motion: MotionKind::Physics };
}
