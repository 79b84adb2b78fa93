//! The parts of the computer that tests replace.

use std::rc::Rc;
use std::time::{Duration, Instant};

use roundel_core::history::Device;
use roundel_core::store::SystemLook;
use slint::Window;

use super::sound::Sound;
use crate::platform::clipboard::{Clipboard, SystemClipboard};
use crate::platform::dialogs::{self, Answer, Ask};
use crate::platform::frames::Frames;
use crate::platform::{Task, Waker, speaker, system_look};

/// Shows a file dialog over a window. The task ends with the player's answer.
type ShowDialog = dyn Fn(&Window, Ask, Waker) -> Task<Answer>;

/// A clock, a display, a speaker, a clipboard and file dialogs.
pub struct Devices {
    /// The time since some fixed moment. It never goes back.
    pub clock: Box<dyn Fn() -> Duration>,
    /// Asks the display for one more frame.
    pub request_frame: Box<dyn Fn()>,
    /// Plays a sound at a volume from 0 to 100.
    pub speaker: Box<dyn FnMut(Sound, u8)>,
    pub clipboard: Box<dyn Clipboard>,
    pub dialog: Box<ShowDialog>,
    /// Asks the system for its look. `None` if there is no system to ask.
    pub system_look: Option<fn(Waker) -> Task<SystemLook>>,
    /// The input device that the player used last.
    pub last_used: Device,
}

impl Devices {
    /// The computer's own devices.
    pub fn real(frames: Rc<Frames>) -> Self {
        let started = Instant::now();
        Self {
            clock: Box::new(move || started.elapsed()),
            request_frame: Box::new(move || frames.request()),
            speaker: Box::new(speaker::with(Sound::render)),
            clipboard: Box::new(SystemClipboard::default()),
            dialog: Box::new(dialogs::show),
            system_look: Some(system_look::read),
            last_used: Device::default(),
        }
    }
}
