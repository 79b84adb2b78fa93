//! Plays a replay: all at once, or a step at a time.

use super::replay::{Input, Replay};
use super::scene::{Scene, SceneEvent};

/// Why a replay can't be played.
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
        let rules = self.ruleset.rules().ok_or(ReplayError::Ruleset(self.ruleset.0))?;
        let mut scene = Scene::new(rules, self.settings, self.seed);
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
    scene: Scene,
    /// How many of the inputs have been given.
    given: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let rules = replay.play()?.rules();
        Ok(Self { scene: Scene::new(rules, replay.settings, replay.seed), replay, given: 0 })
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

    /// Goes to just before a round's first launch, or to the end if there is none.
    pub fn jump_to(&mut self, round: u32) {
        let rules = self.scene.rules();
        (self.scene, self.given) = (Scene::new(rules, self.replay.settings, self.replay.seed), 0);
        while !self.is_over() {
            let is_soon = |next: Input| next.step() <= self.scene.step() + rules.late_shot;
            if self.scene.referee().round() >= round && self.next_input().is_some_and(is_soon) {
                break;
            }
            self.advance(|_, _| ());
        }
    }

    fn next_input(&self) -> Option<Input> {
        self.replay.inputs.get(self.given).copied()
    }
}
