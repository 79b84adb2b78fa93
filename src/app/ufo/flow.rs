//! Where a game in play stands: whether its clock runs, and which phase the view is in.

use std::time::Duration;

use roundel_core::games::ufo::{Occasion, STEPS_PER_SECOND, Scene};
use roundel_core::session::UfoGame;

use crate::app::shell::prelude::*;

/// The number at which a countdown starts.
pub const COUNTDOWN_FROM: i32 = 3;
const COUNTDOWN_BEAT: Duration = Duration::from_millis(550);
/// The verdict waits this many steps, so that the game's last moment can be seen.
const VERDICT_DELAY: u32 = STEPS_PER_SECOND;

/// Whether the game's clock runs, and if not, what it waits for.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Running,
    Paused,
    /// Between friends, waves wait for a press, so that each player can get ready.
    Ready,
    /// A countdown comes before waves begin, and after a pause.
    Countdown {
        began: Duration,
        /// The number that was announced last.
        announced: Option<i32>,
    },
}

impl Flow {
    /// A countdown that begins now.
    pub fn countdown(cx: &Context) -> Self {
        Self::Countdown { began: cx.now(), announced: None }
    }

    /// Shows and sounds each number of a countdown as it falls due, and then lets the game run.
    pub fn count_down(&mut self, cx: &mut Context) {
        let Self::Countdown { began, announced } = self else { return };
        let beats = (cx.now() - *began).div_duration_f32(COUNTDOWN_BEAT) as i32;
        let number = COUNTDOWN_FROM - beats;

        if number <= 0 {
            *self = Self::Running;
        } else if *announced != Some(number) {
            *announced = Some(number);
            cx.view::<UfoView>().set_countdown(number);
            cx.play(Sound::Tick);
        }
    }

    /// The phase that the view should be in.
    pub fn phase(self, game: &UfoGame) -> UfoPhase {
        if is_finished(game) && game.bout.current().has_waited(VERDICT_DELAY) {
            return UfoPhase::Over;
        }

        match self {
            Self::Running => running_phase(game),
            Self::Paused => UfoPhase::Paused,
            Self::Ready => UfoPhase::Ready,
            Self::Countdown { .. } => UfoPhase::Countdown,
        }
    }
}

/// Only Classic stops between trials, and only while there are more to come.
fn running_phase(game: &UfoGame) -> UfoPhase {
    let scene = game.bout.current();
    let is_between_trials =
        game.options.mode.is_classic() && !is_finished(game) && is_past_late_shots(scene);

    if !is_between_trials {
        UfoPhase::Trial
    } else if scene.referee().has_ended_round() {
        UfoPhase::Summary
    } else {
        UfoPhase::Waiting
    }
}

pub fn is_practice(game: &UfoGame) -> bool {
    game.options.occasion == Occasion::Practice
}

/// A practice round repeats, and so is never finished.
pub fn is_finished(game: &UfoGame) -> bool {
    game.bout.is_over() && !is_practice(game)
}

/// Whether the last trial ended so long ago that a press no longer counts as a late shot at it.
pub fn is_past_late_shots(scene: &Scene) -> bool {
    scene.has_waited(scene.rules().late_shot)
}
