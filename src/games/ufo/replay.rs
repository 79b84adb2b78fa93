//! A game as its settings, seed and inputs.

use serde::{Deserialize, Serialize};

use super::ruleset::RulesetId;
use super::settings::Settings;

/// Something that the player did, with the step at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Launch(u32),
    /// With its place, in whole playfield units.
    Shot(u32, i16, i16),
    /// The trial was left, and its remaining saucers escape.
    Abandon(u32),
}

impl Input {
    pub fn step(self) -> u32 {
        let (Self::Launch(step) | Self::Shot(step, ..) | Self::Abandon(step)) = self;
        step
    }
}

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub ruleset: RulesetId,
    pub settings: Settings,
    pub seed: u64,
    pub inputs: Vec<Input>,
    /// The step at which the recording stops.
    pub steps: u32,
}
