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
    /// Rush at leisure: large, slow saucers, and no way to lose
    Gentle,
    /// Fewer saucers at a time, and more time to hit them
    #[default]
    Easy,
    /// The difficulty of the Daily
    Normal,
    /// More saucers at a time, and less time to hit them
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
    /// Twenty-four stages, each with stars to earn
    Tour,
    /// Waves that harden until three lives are gone
    Endless,
    /// Ten rounds of ten trials
    #[default]
    Classic,
}

impl Mode {
    /// Every mode, in the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::Rush, Self::Tour, Self::Endless, Self::Classic];

    /// Whether the player launches trials. In the other modes, waves arrive by themselves.
    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    /// The difficulties to choose from, the easiest first. In the Tour each stage has its own.
    pub fn difficulties(self) -> &'static [Difficulty] {
        use Difficulty::{Easy, Gentle, Hard, Normal};

        match self {
            Self::Rush => &[Gentle, Easy, Normal, Hard],
            Self::Tour => &[],
            Self::Endless | Self::Classic => &[Easy, Normal, Hard],
        }
    }
}

/// How hard a game is, and how its saucers fly.
///
/// Settings say nothing of the mode, or of who plays. They are one part of the
/// [`Options`](crate::games::ufo::Options) that start a game, and of the
/// [`Contest`](crate::games::ufo::Contest) in which it is ranked.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Settings {
    /// How hard the game is.
    pub difficulty: Difficulty,
    /// How the saucers fly in Classic. In the other modes, each formation has its own motion.
    pub motion: MotionKind,
    /// The number of the stage in the Tour, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u8>,
}

impl Settings {
    /// The settings of every Daily.
    pub(crate) const DAILY: Self =
        Self { difficulty: Difficulty::Normal, motion: MotionKind::Physics, stage: None };

    /// The settings of a stage of the Tour.
    pub fn of_stage(number: u8) -> Self {
        Self { stage: Some(number), ..Self::DAILY }
    }
}
