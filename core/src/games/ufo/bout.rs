//! The scenes of one game: one player's, or two players' at the same waves.

use super::field::{FIELD, Point};
use super::playback::ReplayError;
use super::replay::{Recording, Replay};
use super::scene::Scene;

/// Two players shoot side by side if their scenes are halves, and otherwise in turn.
pub struct Bout {
    pub first: Scene,
    pub second: Option<Scene>,
}

impl Bout {
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let second = replay.each().nth(1).map(|second| second.play()).transpose()?;
        Ok(Self { first: replay.play()?, second })
    }

    pub fn replay(&self) -> Replay {
        let second = self.second.as_ref().map(Scene::replay);
        Replay {
            second: second.map(|Replay { inputs, steps, .. }| Recording { inputs, steps }),
            ..self.first.replay()
        }
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        [&self.first].into_iter().chain(&self.second)
    }

    /// Whether the first player has had their turn, and the second now has the playfield.
    pub fn is_seconds_turn(&self) -> bool {
        self.second.is_some() && !self.first.is_half() && self.first.is_at_rest()
    }

    /// The scenes on show, from left to right.
    pub fn shown(&self) -> impl Iterator<Item = &Scene> {
        self.scenes()
            .skip(self.is_seconds_turn().into())
            .take(1 + usize::from(self.first.is_half()))
    }

    pub fn shown_mut(&mut self) -> impl Iterator<Item = &mut Scene> {
        let (skipped, count) =
            (self.is_seconds_turn().into(), 1 + usize::from(self.first.is_half()));
        [&mut self.first].into_iter().chain(&mut self.second).skip(skipped).take(count)
    }

    /// The scene whose clock is on show.
    pub fn current(&self) -> &Scene {
        self.shown().next().unwrap_or(&self.first)
    }

    pub fn is_over(&self) -> bool {
        self.scenes().all(|scene| scene.referee().is_over())
    }

    /// A finger or a click, which belongs to whoever has that side.
    pub fn press(&mut self, at: Point) {
        let is_right = self.first.is_half() && at.x >= FIELD.x / 2.0;
        if let Some(scene) = self.shown_mut().nth(is_right.into()) {
            scene.press(if is_right { at.mirrored() } else { at });
        }
    }
}
