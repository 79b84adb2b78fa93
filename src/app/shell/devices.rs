//! The parts of the computer that tests replace.

use std::rc::Rc;
use std::time::Duration;

use roundel_core::history::Device;
use roundel_core::store::SystemLook;
use slint::Window;

use super::sound::Sound;
use crate::platform::browser::Browser;
use crate::platform::choosing::{Answer, Ask};
use crate::platform::clipboard::Clipboard;
use crate::platform::pacer::Pacer;
use crate::platform::system_clipboard::SystemClipboard;
use crate::platform::{Task, Waker, clock, dialogs, speaker, system_look};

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
    /// `None` on the desktop.
    pub browser: Option<Box<dyn Browser>>,
    /// The input device that the player used last.
    pub last_used: Device,
}

impl Devices {
    /// The computer's own devices.
    pub fn real(frames: Rc<impl Pacer>) -> Self {
        Self {
            clock: Box::new(clock::uptime),
            request_frame: Box::new(move || frames.request()),
            speaker: Box::new(speaker::with(Sound::render)),
            clipboard: Box::new(SystemClipboard::default()),
            dialog: Box::new(dialogs::show),
            system_look: Some(system_look::read),
            browser: None,
            last_used: Device::default(),
        }
    }
}
