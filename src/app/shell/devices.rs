//! The parts of the computer that tests replace.

use std::time::{Duration, Instant};

use super::sound::Sound;
use crate::platform::dialogs::{self, Answer, Ask};
use crate::platform::{Task, Waker, speaker};

/// A clock, a speaker and file dialogs.
pub struct Devices {
    /// The time since some fixed moment. It never goes back.
    pub clock: Box<dyn Fn() -> Duration>,
    /// Plays a sound at a volume from 0 to 100.
    pub speaker: Box<dyn FnMut(Sound, u8)>,
    pub dialog: Box<dyn Fn(Ask, Waker) -> Task<Answer>>,
}

impl Devices {
    pub fn real() -> Self {
        let started = Instant::now();
        let speaker = Box::new(speaker::with(Sound::render));
        let clock = Box::new(move || started.elapsed());
        Self { clock, speaker, dialog: Box::new(dialogs::show) }
    }
}
