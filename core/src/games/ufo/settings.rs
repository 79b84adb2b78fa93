//! What a player chooses before a game.

use serde::{Deserialize, Serialize};

use super::motion::MotionKind;

/// Decides how many saucers come, how long they fly, and what an escape costs.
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
    /// Rush for small children: large, slow saucers, and no way to lose
    Gentle,
    #[default]
    Easy,
    Normal,
    Hard,
}

/// A way to play.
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
pub enum Mode {
    /// Ninety seconds of waves, and a mothership
    Rush,
    /// Waves that harden until three lives are gone
    Endless,
    /// Ten rounds of ten trials
    #[default]
    Classic,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Rush, Self::Endless, Self::Classic];

    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    /// The easiest first.
    pub fn difficulties(self) -> &'static [Difficulty] {
        use Difficulty::{Easy, Gentle, Hard, Normal};
        if self == Self::Rush { &[Gentle, Easy, Normal, Hard] } else { &[Easy, Normal, Hard] }
    }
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
