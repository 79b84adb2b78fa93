//! The scenes of one game: one player's, or two players' at the same waves.

use std::cmp::Ordering;
use std::iter;

use super::field::{FIELD, Point};
use super::handicap::Handicap;
use super::playback::ReplayError;
use super::replay::{Recording, Replay};
use super::scene::Scene;
use super::settings::Settings;

/// A game for one or two players, each with a scene of their own.
///
/// Two players shoot side by side if their scenes are halves, and otherwise in turn.
pub struct Bout {
    /// The scene of the only player, or of the one who goes first or has the left half.
    pub first: Scene,
    /// The other player's scene, if there are two.
    pub second: Option<Scene>,
    /// The terms between the two. With none, the higher score wins.
    pub handicap: Option<Handicap>,
}

impl Bout {
    /// A game with one scene.
    pub(super) fn alone(scene: Scene) -> Self {
        Self { first: scene, second: None, handicap: None }
    }

    /// Sets the terms of a game for two that has yet to begin.
    pub fn set_handicap(&mut self, handicap: Handicap) {
        let Some(second) = &mut self.second else { return };
        let settings = Settings { difficulty: handicap.second_difficulty, ..second.settings };

        let scene = Scene::new(second.rules, settings, second.seed);
        *second = scene.in_mode(second.mode(), second.is_half());
        self.handicap = Some(handicap);
    }

    /// How the first player stands against the second. `None` if there is only one scene.
    pub fn lead(&self) -> Option<Ordering> {
        let score = |scene: &Scene| scene.referee().total().score;
        let first = score(&self.first);
        let second = score(self.second.as_ref()?);

        match self.handicap {
            Some(handicap) => Some(handicap.compare([first, second])),
            None => Some(first.cmp(&second)),
        }
    }

    /// Rebuilds a game as it stood when its recording stopped.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let second = match replay.each().nth(1) {
            Some(second_replay) => Some(second_replay.play()?),
            None => None,
        };
        Ok(Self { first: replay.play()?, second, handicap: replay.handicap })
    }

    /// The recording of every player's game so far.
    pub fn replay(&self) -> Replay {
        let mut replay = self.first.replay();
        if let Some(second) = &self.second {
            let Replay { inputs, steps, .. } = second.replay();
            replay.second = Some(Recording { inputs, steps });
            replay.handicap = self.handicap;
        }
        replay
    }

    /// Every player's scene, whether or not it is on show.
    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        iter::once(&self.first).chain(&self.second)
    }

    /// Whether the first player has had their turn, and the second now has the playfield.
    pub fn is_seconds_turn(&self) -> bool {
        self.second.is_some() && !self.first.is_half() && self.first.is_at_rest()
    }

    /// The scenes on show, from left to right.
    pub fn shown(&self) -> impl Iterator<Item = &Scene> {
        self.scenes().skip(self.first_shown()).take(self.shown_count())
    }

    /// The scenes on show, from left to right, to advance or to give input to.
    pub fn shown_mut(&mut self) -> impl Iterator<Item = &mut Scene> {
        let first_shown = self.first_shown();
        let shown_count = self.shown_count();
        iter::once(&mut self.first).chain(&mut self.second).skip(first_shown).take(shown_count)
    }

    fn first_shown(&self) -> usize {
        if self.is_seconds_turn() { 1 } else { 0 }
    }

    fn shown_count(&self) -> usize {
        if self.first.is_half() { 2 } else { 1 }
    }

    /// The scene whose clock is on show. Side by side, it is the one that ends last.
    pub fn current(&self) -> &Scene {
        self.shown().min_by_key(|scene| scene.waited()).unwrap_or(&self.first)
    }

    /// Whether every player has finished.
    pub fn is_over(&self) -> bool {
        self.scenes().all(|scene| scene.referee().is_over())
    }

    /// Gives a tap or a click to the player who has that part of the playfield.
    pub fn press(&mut self, at: Point) {
        let is_right_half = self.first.is_half() && at.x >= FIELD.x / 2.0;
        if is_right_half {
            if let Some(second) = &mut self.second {
                second.press(at.mirrored());
            }
        } else if let Some(scene) = self.shown_mut().next() {
            scene.press(at);
        }
    }
}
