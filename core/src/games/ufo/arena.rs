//! The size and the timing of a game of waves, for one mode and difficulty.

use super::field::FIELD;
use super::settings::{Difficulty, Mode};
use super::tour::TourStage;
use super::waves::{WaveTier, Waves};

/// What stays the same throughout a game of Rush, Endless or the Tour. Waves are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arena {
    pub waves: &'static Waves,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Two players side by side have half of the playfield's width each.
    pub is_half: bool,
    /// `None` outside the Tour.
    pub stage: Option<&'static TourStage>,
}

impl Arena {
    pub fn is_rush(&self) -> bool {
        self.mode == Mode::Rush
    }

    /// The figures that depend on the difficulty.
    pub fn tier(&self) -> &'static WaveTier {
        self.waves.tier(self.difficulty)
    }

    pub fn width(&self) -> f64 {
        if self.is_half { FIELD.x / 2.0 } else { FIELD.x }
    }

    /// The step at which the game ends, at the latest.
    pub fn last_step(&self) -> u32 {
        if let Some(stage) = self.stage {
            return stage.last_step();
        }
        if self.is_rush() { self.waves.rush_length } else { self.waves.endless_limit }
    }

    /// Whether a wave brings a mothership.
    pub fn is_finale(&self, wave: u32) -> bool {
        if self.is_rush() {
            wave as usize == self.waves.acts.as_flattened().len()
        } else {
            (wave + 1).is_multiple_of(self.waves.finale_every)
        }
    }

    /// The steps from the start of a wave to the start of the next.
    pub fn wave_length(&self, wave: u32) -> u32 {
        if self.is_finale(wave) {
            self.waves.length * self.waves.finale_waves
        } else {
            self.waves.length
        }
    }

    /// The steps for which a wave's saucers fly.
    pub fn flight(&self, wave: u32) -> u32 {
        let speed = if self.is_rush() { 1.0 } else { self.waves.endless_speed.at(wave) };
        (f64::from(self.waves.flight) * self.tier().flight_scale / speed) as u32
    }
}
