//! A game as its settings, seed and inputs.

use std::iter;

use serde::{Deserialize, Serialize};

use super::handicap::Handicap;
use super::ruleset::RulesetId;
use super::settings::{Mode, Settings};

/// Something that the player did, with the step at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// A trial was launched.
    Launch(u32),
    /// A shot was fired. After the step come its `x` and `y`, in whole playfield units.
    Shot(u32, i16, i16),
    /// The trial was left, and its remaining saucers escaped.
    Abandon(u32),
}

impl Input {
    pub(super) fn step(self) -> u32 {
        match self {
            Self::Launch(step) | Self::Shot(step, ..) | Self::Abandon(step) => step,
        }
    }
}

/// All that is needed to play a game again. It holds no score: playing it gives that.
///
/// ```
/// use roundel_core::games::ufo::{CLASSIC, Scene, Settings, SimulatedPlayer};
///
/// let new_game = Scene::new(&CLASSIC, Settings::default(), 7);
/// let played = SimulatedPlayer::Fitts(3.7).finish(new_game);
///
/// let mut replay = played.replay();
/// assert_eq!(replay.play()?.referee().total(), played.referee().total());
///
/// // Inputs that no player could have given are refused.
/// replay.inputs.reverse();
/// assert!(replay.play().is_err());
/// # Ok::<(), roundel_core::games::ufo::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The rules that it was played by.
    pub ruleset: RulesetId,
    /// The difficulty, the motion and the stage.
    pub settings: Settings,
    /// Decides the saucers.
    pub seed: u64,
    /// What the first player did, in order.
    pub inputs: Vec<Input>,
    /// The step at which the recording stops.
    pub steps: u32,
    /// The mode. A file that names none is of Classic.
    #[serde(default, skip_serializing_if = "Mode::is_classic")]
    pub mode: Mode,
    /// Whether two players were side by side, with half of the playfield each.
    #[serde(default, rename = "half", skip_serializing_if = "std::ops::Not::not")]
    pub is_half: bool,
    /// Whether two players shared one sky, in the Tour.
    #[serde(default, rename = "together", skip_serializing_if = "std::ops::Not::not")]
    pub is_shared: bool,
    /// What a second player did with the same waves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<Recording>,
    /// The terms between those two players. With none, they have one difficulty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
}

/// One player's inputs, and the step at which they stop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// What the player did, in order.
    pub inputs: Vec<Input>,
    /// The step at which the recording stops.
    pub steps: u32,
}

impl Replay {
    /// Splits it into a replay for each player, the first player's first.
    pub fn each(&self) -> impl Iterator<Item = Self> {
        let first = Self { second: None, handicap: None, ..self.clone() };

        let mut settings = self.settings;
        if let Some(handicap) = self.handicap {
            settings.difficulty = handicap.second_difficulty;
        }
        let second = self.second.clone().map(|Recording { inputs, steps }| Self {
            settings,
            inputs,
            steps,
            ..first.clone()
        });
        iter::once(first).chain(second)
    }
}
