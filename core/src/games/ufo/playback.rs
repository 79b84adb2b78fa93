//! Plays a replay: all at once, or a step at a time.

use super::event::SceneEvent;
use super::field::steps;
use super::replay::{Input, Replay};
use super::scene::Scene;
use super::settings::{Mode, Settings};
use super::tour::TourStage;

/// A replay of waves is divided into equal parts that are at least this long.
const SHORTEST_PART: u32 = steps(15.0);
const MOST_PARTS: u32 = 10;

/// Why a replay can't be played.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    /// It names this ruleset, which is unknown.
    #[error("ruleset {0} is not one that this version of Roundel knows")]
    Ruleset(u32),
    /// Its ruleset, mode, settings and number of players don't go together.
    #[error("its ruleset has no such mode, or its mode no such difficulty or stage")]
    Mode,
    /// This input, counted from 1, can't have been given.
    #[error("input {0} is not possible at its step")]
    Input(usize),
    /// Its last step can't be reached from its last input.
    #[error("the recording stops at a step that the game can't reach")]
    End,
}

impl Replay {
    /// The first player's scene, as it stood when the recording stopped.
    pub fn play(&self) -> Result<Scene, ReplayError> {
        let mut scene = self.start()?;

        for (index, &input) in self.inputs.iter().enumerate() {
            let is_possible = scene.advance_to(input.step()) && scene.apply(input);
            if !is_possible {
                return Err(ReplayError::Input(index + 1));
            }
        }
        if !scene.advance_to(self.steps) {
            return Err(ReplayError::End);
        }

        // What happened along the way is not for the caller to show.
        scene.take_events();
        Ok(scene)
    }

    /// The scene before any input.
    fn start(&self) -> Result<Scene, ReplayError> {
        let rules = self.ruleset.rules().ok_or(ReplayError::Ruleset(self.ruleset.0))?;
        if !self.ruleset.has_mode(self.mode)
            || !self.has_fitting_settings()
            || !self.has_fitting_players()
        {
            return Err(ReplayError::Mode);
        }

        let mut scene =
            Scene::new(rules, self.settings, self.seed).in_mode(self.mode, self.is_half);
        scene.is_shared = self.is_shared;
        Ok(scene)
    }

    fn has_fitting_settings(&self) -> bool {
        match self.settings.stage {
            Some(number) => {
                self.mode == Mode::Tour
                    && TourStage::numbered(number).is_some()
                    && self.settings == Settings::of_stage(number)
            }
            None => self.mode.difficulties().contains(&self.settings.difficulty),
        }
    }

    fn has_fitting_players(&self) -> bool {
        match self.mode {
            Mode::Rush => !self.is_shared,
            Mode::Tour => self.second.is_none() && !self.is_half,
            Mode::Endless => self.second.is_none() && !self.is_shared,
            Mode::Classic => self.second.is_none() && !self.is_shared && !self.is_half,
        }
    }
}

/// A replay that is being watched. It shows the first player's game.
pub struct Playback {
    replay: Replay,
    /// The scene before any input, from which a jump starts over.
    start: Scene,
    scene: Scene,
    /// How many of the inputs have been given.
    given: usize,
}

impl Playback {
    /// Checks that every player's recording plays to its end, and then stands at the start.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        for one_player in replay.each() {
            one_player.play()?;
        }

        let start = replay.start()?;
        Ok(Self { replay, scene: start.clone(), start, given: 0 })
    }

    /// The replay that is being watched.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The scene at the step that has been reached.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Whether it has reached the end of the recording.
    pub fn is_over(&self) -> bool {
        self.given == self.replay.inputs.len() && self.scene.step() >= self.replay.steps
    }

    /// Gives this step's inputs, and takes the step.
    ///
    /// `on_event` gets each event, with the scene just after the input or the step that caused it.
    pub fn advance(&mut self, mut on_event: impl FnMut(SceneEvent, &Scene)) {
        while let Some(input) = self.next_input()
            && input.step() == self.scene.step()
        {
            self.scene.apply(input);
            self.given += 1;
            self.report_events(&mut on_event);
        }

        if !self.is_over() {
            self.scene.advance();
            self.report_events(&mut on_event);
        }
    }

    /// How many parts there are to jump to, and which of them is on show, counted from 1.
    ///
    /// Classic's parts are its rounds.
    pub fn parts(&self) -> (u32, u32) {
        if self.replay.mode.is_classic() {
            return (self.scene.rules().rounds, self.scene.referee().round());
        }
        let count = (self.replay.steps / SHORTEST_PART).clamp(1, MOST_PARTS);
        let current = 1 + self.scene.step() * count / (self.replay.steps + 1);
        (count, current)
    }

    /// Goes to the start of a part, or to the end if there is no such part.
    pub fn jump_to(&mut self, part: u32) {
        self.scene = self.start.clone();
        self.given = 0;

        while !self.is_over() && !self.has_reached(part) {
            self.advance(|_, _| ());
        }
    }

    /// A round of Classic starts just before its first launch, so that a jump skips the wait.
    fn has_reached(&self, part: u32) -> bool {
        let (_, current) = self.parts();
        if current < part {
            return false;
        }
        if !self.replay.mode.is_classic() {
            return true;
        }

        let soon = self.scene.step() + self.scene.rules().late_shot;
        self.next_input().is_some_and(|input| input.step() <= soon)
    }

    fn report_events(&mut self, on_event: &mut impl FnMut(SceneEvent, &Scene)) {
        for event in self.scene.take_events() {
            on_event(event, &self.scene);
        }
    }

    fn next_input(&self) -> Option<Input> {
        self.replay.inputs.get(self.given).copied()
    }
}
