//! What every controller works with.

use std::rc::Rc;
use std::time::Duration;

use arboard::Clipboard;
use slint::{ComponentHandle, Timer, TimerMode};

use super::cache::StoreCache;
use super::library::Library;
use super::notices::Notices;
use super::sound::{Sound, Speaker};
use super::ufo::Mode;
use super::ui::{AppWindow, Notice, Shell, Words};
use crate::history::{Id, clean_name};
use crate::platform::device::Device;
use crate::store::{Folder, Job, Settings, Store};

/// The time since some fixed moment. It never goes back.
pub type Clock = Rc<dyn Fn() -> Duration>;

pub struct Context {
    pub ui: AppWindow,
    pub cache: StoreCache,
    pub settings: Settings,
    pub notices: Notices,
    /// What the player used last.
    pub device: Device,
    /// The result whose verdict was shown last.
    pub newest: Option<Id>,
    /// How the next game of Hit UFO is played. Every run starts with the classic game.
    pub ufo_mode: Mode,
    /// `--lang`, which holds until a language is chosen in Settings.
    pub language: Option<String>,
    /// The file of many games that is being browsed.
    pub library: Option<Rc<Library>>,
    /// On X11 what was copied lives only as long as this.
    clipboard: Option<Clipboard>,
    clock: Clock,
    speaker: Speaker,
    alarm: Timer,
}

impl Context {
    pub fn new(
        ui: AppWindow,
        folder: Folder,
        clock: Clock,
        speaker: Speaker,
    ) -> std::io::Result<Self> {
        let (store, settings) = Store::open(folder, waker(&ui))?;
        Ok(Self {
            ui,
            cache: StoreCache::new(store),
            settings,
            notices: Notices::default(),
            device: Device::default(),
            newest: None,
            ufo_mode: Mode::Classic,
            language: None,
            library: None,
            clipboard: None,
            clock,
            speaker,
            alarm: Timer::default(),
        })
    }

    pub fn now(&self) -> Duration {
        (self.clock)()
    }

    pub fn shell(&self) -> Shell<'_> {
        self.ui.global()
    }

    pub fn post(&mut self, notice: Notice) {
        self.notices.post(&self.ui, notice);
    }

    pub fn clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// Lets another thread wake the director.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        waker(&self.ui)
    }

    /// Wakes the director once, a little after `time`.
    pub fn wake_at(&self, time: Duration) {
        let ui = self.ui.as_weak();
        let wake = move || ui.upgrade().iter().for_each(|ui| ui.global::<Shell>().invoke_wake());
        let delay = time.saturating_sub(self.now()) + Duration::from_millis(2);
        self.alarm.start(TimerMode::SingleShot, delay, wake);
    }

    pub fn cancel_wake(&self) {
        self.alarm.stop();
    }

    /// Asks for a frame. The live controller gets more for as long as it wants them.
    pub fn animate(&self) {
        self.ui.window().request_redraw();
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.speaker.play(sound, self.settings.volume);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.cache.store.write(Job::Settings(Box::new(self.settings.clone())));
        }
    }

    /// The names used last: the player's, and their friend's.
    pub fn names(&self) -> [String; 2] {
        let words = self.ui.global::<Words>();
        let Settings { player, friend, .. } = &self.settings;
        [(player, words.get_player_one()), (friend, words.get_player_two())].map(
            |(last, default)| {
                last.as_deref().and_then(|name| clean_name(name).ok()).unwrap_or(default.into())
            },
        )
    }
}

fn waker(ui: &AppWindow) -> impl Fn() + Send + 'static {
    let ui = ui.as_weak();
    // Fails only when the window has closed, and then there is no one to tell.
    move || _ = ui.upgrade_in_event_loop(|ui| ui.global::<Shell>().invoke_wake())
}
