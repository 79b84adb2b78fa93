//! The three ways to play Hit UFO, and how a game of each begins.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::context::Context;
use crate::games::Game;
use crate::games::ufo::{CLASSIC, Launcher, Scene};
use crate::history::{Attempt, Save, SavedPlay};
use crate::platform::{self, clock};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Classic,
    Daily(Date),
    /// One round, again and again. Nothing is stored.
    Practice(u32),
}

impl Mode {
    pub fn today() -> Self {
        Self::Daily(TimeZone::UTC.to_datetime(clock::now()).date())
    }

    /// The mode of a game that starts now: midnight may have passed.
    pub fn renewed(self) -> Self {
        if self.daily().is_some() { Self::today() } else { self }
    }

    pub fn daily(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }
}

/// The saved game at its next trial.
pub fn resume(context: &Context) -> Option<(Mode, Scene, Attempt)> {
    let Save { attempt, progress: SavedPlay::Ufo { replay, daily } } =
        context.cache.save(Game::Ufo)?
    else {
        return None;
    };
    let mut scene = replay.play().ok()?;
    scene.abandon();
    scene.advance_to(u32::MAX);
    Some((daily.map_or(Mode::Classic, Mode::Daily), scene, *attempt))
}

/// A new game, in the mode that was chosen last.
pub fn begin(context: &Context, chosen_seed: Option<u64>) -> (Mode, Scene, Attempt) {
    let (settings, seed) = (context.settings.ufo, chosen_seed.unwrap_or_else(platform::fresh_seed));
    let mode = context.ufo_mode.renewed();
    let scene = match mode {
        Mode::Classic => Scene::new(&CLASSIC, settings, seed),
        Mode::Daily(date) => crate::games::ufo::Options {
            mode: crate::games::ufo::Mode::Daily,
            day: date,
            settings,
            round: 1,
        }
        .scene(seed),
        Mode::Practice(round) => {
            Scene::new(&CLASSIC, settings, seed).practising(round, Launcher::default())
        }
    };
    (mode, scene, Attempt::new(chosen_seed.is_none()))
}
