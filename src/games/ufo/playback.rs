//! A replay, a step at a time.

use super::replay::{Replay, ReplayError};
use super::ruleset::LATE_SHOT;
use super::scene::{Scene, SceneEvent};

pub struct Playback {
    replay: Replay,
    scene: Scene,
    /// How many of the inputs have been given.
    given: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.play()?;
        Ok(Self { scene: Scene::new(replay.settings, replay.seed), replay, given: 0 })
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
        while let Some(input) =
            self.replay.inputs.get(self.given).filter(|input| input.step() == self.scene.step())
        {
            input.apply(&mut self.scene);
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
        (self.scene, self.given) = (Scene::new(self.replay.settings, self.replay.seed), 0);
        let is_there = |this: &Self| {
            let is_soon = this
                .replay
                .inputs
                .get(this.given)
                .is_some_and(|next| next.step() <= this.scene.step() + LATE_SHOT);
            this.scene.referee().round() >= round && is_soon
        };
        while !self.is_over() && !is_there(self) {
            self.advance(|_, _| ());
        }
    }
}
