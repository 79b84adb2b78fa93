//! What every controller works with.

use std::sync::Arc;
use std::time::Duration;
use std::{io, mem};

use roundel_core::games::Game;
use roundel_core::history::Device;
use roundel_core::session::{Look, Session, Start};
use roundel_core::store::{Folder, Settings};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, Global, Timer, TimerMode};

use super::devices::Devices;
use super::host::WindowHost;
use super::navigation::Navigation;
use super::notices::{self, NoticeQueue};
use super::route::{Opened, Route};
use super::sheet::Sheet;
use super::sound::Sound;
use crate::app::bridge::ui::{self, AppWindow, Notice, NoticeId, SheetId, Shell};
use crate::platform::browser::{Browser, Shared};
use crate::platform::choosing::{Answer, Ask};
use crate::platform::clipboard::Clipboard;
use crate::platform::{SystemStore, Task, Update, Waker, crash_log};

/// An alarm rings this much late, so that its time has surely come by the controller's clock.
const ALARM_MARGIN: Duration = Duration::from_millis(2);

/// Polls a task, and calls back with its value. Returns whether the task is still running.
type PendingCallback = Box<dyn FnMut(&mut Context) -> bool>;

/// The window, the session, and what a controller asks of the director.
pub struct Context {
    pub ui: AppWindow,
    pub session: Session<SystemStore>,
    pub navigation: Navigation,
    pub notices: NoticeQueue,
    /// `--lang`, which holds until a language is chosen in Settings.
    pub language: Option<String>,
    /// The look that the views were given last.
    pub shown_look: Option<Look>,
    tasks: Tasks,
    devices: Devices,
}

/// The work that belongs to no one screen.
#[derive(Default)]
struct Tasks {
    callbacks: Vec<PendingCallback>,
    alarm: Timer,
}

impl Context {
    pub fn new(ui: AppWindow, folder: Folder, devices: Devices) -> io::Result<Self> {
        let (store, settings) = SystemStore::open(folder, waker(&ui))?;
        let last_crash = store.run(|folder| crash_log::take_unread(folder.root()));

        let mut cx = Self {
            session: Session::new(store, settings, WindowHost(ui.clone_strong())),
            navigation: Navigation::default(),
            notices: NoticeQueue::new(ui.clone_strong()),
            language: None,
            shown_look: None,
            tasks: Tasks::default(),
            devices,
            ui,
        };
        cx.when_done(last_crash, |cx, log| {
            if let Some(log) = log {
                cx.post(notices::about_file(NoticeId::Crashed, &log));
            }
        });
        cx.read_system_look();
        Ok(cx)
    }

    pub fn view<'a, V: Global<'a, AppWindow>>(&'a self) -> V {
        self.ui.global()
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    /// Whether animations are left out for whoever is playing.
    pub fn reduced_motion(&self) -> bool {
        self.session.look().reduced_motion
    }

    /// Asks the system how programs should look, and takes its answer when that comes.
    pub fn read_system_look(&mut self) {
        let Some(read) = self.devices.system_look else { return };
        self.when_done(read(self.waker()), |cx, look| {
            cx.session.change_settings(|settings| settings.system_look = look);
        });
    }

    /// Asks for another screen, which is shown once the current message has been dealt with.
    pub fn go(&mut self, route: Route) {
        self.notices.withdraw(&notices::PASSING);
        self.navigation.route = Some(route);
        self.navigation.opening = None;
    }

    /// Starts a new game, but asks first if that would spend the player's ranked try at a Daily.
    pub fn start_new(&mut self, game: Game) {
        if self.session.is_daily_at_stake(game) {
            self.open_sheet(SheetId::StartOver);
        } else {
            self.go(Route::Play(game, Start::NEW));
        }
    }

    /// Shows a game that has been read, or says why it can't be shown.
    pub fn show_opened(&mut self, Opened { route, notice, .. }: Opened) {
        if let Some(route) = route {
            self.go(route);
        } else if self.sheet() == SheetId::Open {
            self.close_sheet();
        }
        if let Some(notice) = notice {
            self.post(notice);
        }
    }

    /// The sheet that is open, or is about to be.
    pub fn sheet(&self) -> SheetId {
        self.navigation.sheet.id()
    }

    /// Opens a sheet, in place of any other.
    pub fn open_sheet(&mut self, sheet: impl Into<Sheet>) {
        self.navigation.sheet = sheet.into();
    }

    pub fn close_sheet(&mut self) {
        self.open_sheet(SheetId::None);
    }

    /// Has the live controller write its state to its view. A change to the session does that too.
    pub fn refresh(&mut self) {
        self.navigation.is_stale = true;
    }

    pub fn post(&mut self, notice: impl Into<Notice>) {
        self.notices.post(notice.into());
    }

    /// What the player pressed with last.
    pub fn device(&self) -> Device {
        self.devices.last_used
    }

    pub fn use_device(&mut self, device: Device) {
        self.devices.last_used = device;
        self.ui.global::<ui::Theme>().set_shows_focus(device == Device::Keyboard);

        if device == Device::Keyboard {
            self.keep_focus();
        }
    }

    /// Slint drops the focus when its control scrolls out of view, and Esc would then do nothing.
    fn keep_focus(&self) {
        self.ui.set_hears_keys(false);
        self.ui.window().dispatch_event(WindowEvent::KeyPressed { text: Key::F24.into() });
        self.ui.window().dispatch_event(WindowEvent::KeyReleased { text: Key::F24.into() });

        if !self.ui.get_hears_keys() {
            self.ui.invoke_recover_focus();
        }
    }

    pub fn play(&mut self, sound: Sound) {
        let Settings { muted, volume, .. } = *self.settings();
        if !muted && volume > 0 {
            (self.devices.speaker)(sound, volume);
        }
    }

    pub fn clipboard(&mut self) -> &mut dyn Clipboard {
        self.devices.clipboard.as_mut()
    }

    /// `None` on the desktop.
    pub fn browser(&self) -> Option<&dyn Browser> {
        self.devices.browser.as_deref()
    }

    /// Shares a link with `fragment`. Only a web page has an address to put before that.
    pub fn share_link(&mut self, fragment: &str) {
        let Some(browser) = self.browser() else { return };
        self.when_done(browser.share_link(fragment, self.waker()), |cx, shared| match shared {
            Shared::Offered => (),
            Shared::Copied => cx.post(NoticeId::Copied),
            Shared::Refused => cx.post(NoticeId::NoClipboard),
        });
    }

    /// The time for animations and alarms. It never goes back.
    pub fn now(&self) -> Duration {
        (self.devices.clock)()
    }

    /// Asks for a frame. The live controller gets more for as long as it wants them.
    pub fn animate(&self) {
        (self.devices.request_frame)();
    }

    /// Wakes the live controller once, just after `time`.
    pub fn wake_at(&self, time: Duration) {
        let delay = time.saturating_sub(self.now()) + ALARM_MARGIN;
        let wake = self.waker();
        self.tasks.alarm.start(TimerMode::SingleShot, delay, move || wake());
    }

    pub fn cancel_wake(&self) {
        self.tasks.alarm.stop();
    }

    /// Lets another thread wake the live controller.
    pub fn waker(&self) -> Waker {
        waker(&self.ui)
    }

    /// A task's newest value, if it has one.
    ///
    /// A task that has ended is removed. If it has failed, the player is told.
    pub fn take<T>(&mut self, task: &mut Option<Task<T>>) -> Option<T> {
        let update = task.as_ref()?.poll()?;
        self.refresh();

        match update {
            Update::Partial(value) => Some(value),
            Update::Done(value) => {
                *task = None;
                Some(value)
            }
            Update::Failed => {
                *task = None;
                self.post(NoticeId::Stopped);
                None
            }
        }
    }

    /// Hands a task's value to `callback`, on whichever screen the player is by that time.
    pub fn when_done<T: 'static>(
        &mut self,
        task: Task<T>,
        callback: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let mut task = Some(task);
        let mut callback = Some(callback);
        self.tasks.callbacks.push(Box::new(move |cx| {
            if let Some(value) = cx.take(&mut task)
                && let Some(callback) = callback.take()
            {
                callback(cx, value);
            }
            task.is_some()
        }));
    }

    /// Shows one of the system's file dialogs.
    pub fn ask(&mut self, ask: Ask, callback: impl FnOnce(&mut Self, Answer) + 'static) {
        let dialog = (self.devices.dialog)(self.ui.window(), ask, self.waker());
        self.when_done(dialog, callback);
    }

    /// Takes in the store's reports, and tells the player of any trouble.
    pub fn poll_store(&mut self) {
        for alert in self.session.take_reports() {
            self.notices.alert(alert);
        }
    }

    /// Deals with the tasks that belong to no one screen, if they have ended.
    pub fn poll_tasks(&mut self) {
        // A callback may add more of them.
        let mut callbacks = mem::take(&mut self.tasks.callbacks);
        callbacks.retain_mut(|callback| callback(self));
        self.tasks.callbacks.append(&mut callbacks);
    }

    /// What a file or the clipboard held, once it has been read.
    pub fn take_opened(&mut self) -> Option<Opened> {
        let mut opening = self.navigation.opening.take();
        let opened = self.take(&mut opening);
        self.navigation.opening = opening;
        opened
    }
}

fn waker(ui: &AppWindow) -> Waker {
    let ui = ui.as_weak();
    Arc::new(move || {
        // This fails only once the window has closed.
        ui.upgrade_in_event_loop(|ui| ui.global::<Shell>().invoke_wake()).ok();
    })
}
