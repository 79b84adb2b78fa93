//! Plays a replay: all at once, or a step at a time.

use super::field::steps;
use super::replay::{Input, Replay};
use super::scene::{Scene, SceneEvent};
use super::settings::Mode;

const SHORTEST_PART: u32 = steps(15.0);

/// Why a replay can't be played.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("ruleset {0} is not one that this version of Roundel knows")]
    Ruleset(u32),
    #[error("its ruleset has no such mode, or its mode no such difficulty")]
    Mode,
    #[error("input {0} is not possible at its step")]
    Input(usize),
    #[error("the recording stops at a step that the game can't reach")]
    End,
}

impl Replay {
    fn start(&self) -> Result<Scene, ReplayError> {
        let rules = self.ruleset.rules().ok_or(ReplayError::Ruleset(self.ruleset.0))?;
        let scene = Scene::new(rules, self.settings, self.seed).in_mode(self.mode, self.is_half);
        let is_offered = self.mode.difficulties().contains(&self.settings.difficulty)
            && (self.second.is_none() || self.mode == Mode::Rush);
        let fits =
            rules.waves.is_none() == self.mode.is_classic() && scene.is_half() == self.is_half;
        (is_offered && fits).then_some(scene).ok_or(ReplayError::Mode)
    }

    /// The first player's scene, as it stood when the recording stopped.
    pub fn play(&self) -> Result<Scene, ReplayError> {
        let mut scene = self.start()?;
        for (index, input) in self.inputs.iter().enumerate() {
            if !(scene.advance_to(input.step()) && scene.apply(*input)) {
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

/// A replay that is being watched.
pub struct Playback {
    replay: Replay,
    start: Scene,
    scene: Scene,
    /// How many of the inputs have been given.
    given: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.each().try_for_each(|replay| replay.play().map(drop))?;
        Ok(Self { start: replay.start()?, scene: replay.start()?, replay, given: 0 })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn is_over(&self) -> bool {
        self.given == self.replay.inputs.len() && self.scene.step() >= self.replay.steps
    }

    /// Gives this step's inputs and takes the step. `see` gets each event with the scene just after it.
    pub fn advance(&mut self, mut see: impl FnMut(SceneEvent, &Scene)) {
        let mut tell =
            |scene: &mut Scene| scene.take_events().into_iter().for_each(|event| see(event, scene));
        while let Some(input) = self.next_input().filter(|it| it.step() == self.scene.step()) {
            self.scene.apply(input);
            self.given += 1;
            tell(&mut self.scene);
        }
        if !self.is_over() {
            self.scene.advance();
            tell(&mut self.scene);
        }
    }

    /// How many parts there are to jump to, and which is on show, from 1. Classic's are its rounds.
    pub fn parts(&self) -> (u32, u32) {
        if self.replay.mode.is_classic() {
            return (self.scene.rules().rounds, self.scene.referee().round());
        }
        let parts = (self.replay.steps / SHORTEST_PART).clamp(1, 10);
        (parts, 1 + self.scene.step() * parts / (self.replay.steps + 1))
    }

    /// Goes to the start of a part, or to the end if there is none.
    pub fn jump_to(&mut self, part: u32) {
        (self.scene, self.given) = (self.start.clone(), 0);
        while !self.is_over() {
            let is_soon =
                |next: Input| next.step() <= self.scene.step() + self.scene.rules().late_shot;
            if self.parts().1 >= part
                && (!self.replay.mode.is_classic() || self.next_input().is_some_and(is_soon))
            {
                break;
            }
            self.advance(|_, _| ());
        }
    }

    fn next_input(&self) -> Option<Input> {
        self.replay.inputs.get(self.given).copied()
    }
}
