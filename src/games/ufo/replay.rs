//! A game as its settings, seed and inputs.

use serde::{Deserialize, Serialize};

use super::motion::{MotionKind, Point};
use super::ruleset::{Difficulty, RULESET};
use super::scene::Scene;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub motion: MotionKind,
}

impl Settings {
    pub const DAILY: Self = Self { difficulty: Difficulty::Normal, motion: MotionKind::Physics };
}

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

    /// Returns whether the scene took it.
    pub fn apply(self, scene: &mut Scene) -> bool {
        match self {
            Self::Launch(_) => scene.launch(),
            Self::Shot(_, x, y) => scene.shoot(Point { x: x.into(), y: y.into() }),
            Self::Abandon(_) => scene.abandon(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub ruleset: u32,
    pub settings: Settings,
    pub seed: u64,
    pub inputs: Vec<Input>,
    /// The step at which the recording stops.
    pub steps: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("ruleset {0} is not one that this version of Roundel knows")]
    Ruleset(u32),
    #[error("input {0} is not possible at its step")]
    Input(usize),
    #[error("the recording stops at a step that the game can't reach")]
    End,
}

impl Replay {
    /// The scene as it stood when the recording stopped.
    pub fn play(&self) -> Result<Scene, ReplayError> {
        if self.ruleset != RULESET {
            return Err(ReplayError::Ruleset(self.ruleset));
        }
        let mut scene = Scene::new(self.settings, self.seed);
        for (index, input) in self.inputs.iter().enumerate() {
            if !(scene.advance_to(input.step()) && input.apply(&mut scene)) {
                return Err(ReplayError::Input(index + 1));
            }
        }
        if !scene.advance_to(self.steps) {
            return Err(ReplayError::End);
        }
        scene.take_events();
        Ok(scene)
    }
}
