//! A game as its settings, seed and inputs.

use serde::{Deserialize, Serialize};

use super::ruleset::RulesetId;
use super::settings::{Mode, Settings};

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
    #[serde(default, skip_serializing_if = "Mode::is_classic")]
    pub mode: Mode,
    /// Two players side by side had half of the playfield each.
    #[serde(default, rename = "half", skip_serializing_if = "std::ops::Not::not")]
    pub is_half: bool,
    /// What a second player did with the same waves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<Recording>,
}

/// One player's inputs, and the step at which they stop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub inputs: Vec<Input>,
    pub steps: u32,
}

impl Replay {
    /// A replay for each player.
    pub fn each(&self) -> impl Iterator<Item = Self> {
        let first = Self { second: None, ..self.clone() };
        let second = self.second.clone().map(|Recording { inputs, steps }| Self {
            inputs,
            steps,
            ..first.clone()
        });
        [first].into_iter().chain(second)
    }
}
