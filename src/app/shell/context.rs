//! What every controller works with.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use slint::{ComponentHandle, Global, Timer, TimerMode};

use super::asking::{Asking, Undo};
use super::cache::StoreCache;
use super::devices::Devices;
use super::notices::{self, NoticeQueue};
use super::route::{Opened, Route};
use super::sound::Sound;
use crate::app::bridge::Choice;
use crate::app::bridge::ui::{self, AppWindow, Notice, NoticeId, SheetId, Shell};
use crate::platform::clipboard::Clipboard;
use crate::platform::dialogs::{Answer, Ask};
use crate::platform::{Task, Update, Waker, clock};
use crate::store::{Folder, Job, Report, Settings, Store};
use roundel_core::games::Game;
use roundel_core::games::duel::Setup;
use roundel_core::games::ufo::{Mode, Occasion, Options};
use roundel_core::history::Device;
use roundel_core::history::{Event, ScoreTable};

/// Checks on a task, and returns whether it is still running.
type Errand = Box<dyn FnMut(&mut Context) -> bool>;

/// The window, the store, and what a controller asks of the director.
pub struct Context {
    pub ui: AppWindow,
    pub cache: StoreCache,
    pub settings: Settings,
    pub notices: NoticeQueue,
    /// What the player used last.
    pub device: Device,
    /// `--lang`, which holds until a language is chosen in Settings.
    pub language: Option<String>,
    /// The sheet that should be on show.
    pub sheet: SheetId,
    pub asking: Asking,
    pub undo: Option<Undo>,
    /// `--player` and `--mode`, until the store has been read.
    pub wanted_player: Option<String>,
    pub wanted_mode: Option<Mode>,
    /// Where the director goes next.
    pub route: Option<Route>,
    /// Whether the director should have the live controller refresh its view.
    pub is_stale: bool,
    /// A game that is being read. It is shown unless the player goes elsewhere first.
    pub opening: Option<Task<Opened>>,
    /// The round, while Practice is chosen for Hit UFO. That choice isn't stored.
    pub practice: Option<u32>,
    errands: Vec<Errand>,
    devices: Devices,
    alarm: Timer,
}

impl Context {
    pub fn new(ui: AppWindow, folder: Folder, devices: Devices) -> io::Result<Self> {
        let (store, settings) = Store::open(folder, waker(&ui))?;
        Ok(Self {
            ui,
            cache: StoreCache::new(store),
            settings,
            notices: NoticeQueue::default(),
            device: Device::default(),
            language: None,
            sheet: SheetId::None,
            asking: Asking::Switch,
            undo: None,
            wanted_player: None,
            wanted_mode: None,
            route: None,
            is_stale: false,
            opening: None,
            practice: None,
            errands: Vec::new(),
            devices,
            alarm: Timer::default(),
        })
    }

    pub fn view<'a, V: Global<'a, AppWindow>>(&'a self) -> V {
        self.ui.global()
    }

    /// Asks for another screen, which is shown once the current message has been dealt with.
    pub fn go(&mut self, route: Route) {
        self.notices.withdraw(&self.ui, &notices::PASSING);
        (self.route, self.opening) = (Some(route), None);
    }

    pub fn arrive(&mut self, Opened { route, notice }: Opened) {
        match route {
            Some(route) => self.go(route),
            None if self.sheet == SheetId::Open => self.close_sheet(),
            None => (),
        }
        notice.into_iter().for_each(|notice| self.post(notice));
    }

    pub fn close_sheet(&mut self) {
        self.sheet = SheetId::None;
    }

    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub fn post(&mut self, notice: impl Into<Notice>) {
        self.notices.post(&self.ui, notice.into());
    }

    pub fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        self.cache.record(Vec::from_iter(events));
        self.refresh();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.cache.store.write(Job::Settings(Box::new(self.settings.clone())));
            self.refresh();
        }
    }

    pub fn ufo_options(&self) -> Options {
        let own = &self.settings.own;
        // Whoever has played before there were other modes keeps Classic. A newcomer gets Rush.
        let usual = if own.learned.contains(&Game::Ufo) { Mode::Classic } else { Mode::Rush };
        let chosen = self.practice.map(|_| (Mode::Classic, Occasion::Practice)).or(own.ufo_mode);
        let (mode, occasion) = chosen.unwrap_or((usual, Occasion::Solo));
        Options {
            mode,
            occasion,
            settings: own.ufo,
            day: clock::today_in_utc(),
            round: self.practice.unwrap_or(1),
        }
        .fitted()
    }

    pub fn choose_ufo_mode(&mut self, options: Options) {
        let Options { mode, occasion, round, .. } = options.fitted();
        self.practice = (occasion == Occasion::Practice).then_some(round);
        let occasion = if self.practice.is_some() { Occasion::Solo } else { occasion };
        self.change_settings(|settings| settings.own.ufo_mode = Some((mode, occasion)));
    }

    /// The options of the next game.
    pub fn choice(&self, game: Game) -> Choice {
        match game {
            Game::Ufo => Choice::Ufo(self.ufo_options()),
            _ => Choice::Board(game, self.settings.own.setup(game)),
        }
    }

    /// The options that lead to a table, with the side that the player has chosen.
    pub fn choice_for(&self, table: ScoreTable) -> Choice {
        match table {
            ScoreTable::Board(game, opponent) => {
                Choice::Board(game, Setup { opponent, ..self.settings.own.setup(game) })
            }
            // Friends have one table for all settings.
            ScoreTable::Ufo(contest) if contest.is_between_friends => Choice::Ufo(Options {
                settings: self.settings.own.ufo,
                ..Options::of(contest, clock::today_in_utc())
            }),
            table => Choice::of(table),
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        if let Choice::Ufo(options) = choice {
            self.choose_ufo_mode(options);
        }
        self.change_settings(|settings| match choice {
            Choice::Ufo(options) if options.occasion == Occasion::Daily => (),
            Choice::Ufo(options) => settings.own.ufo = options.settings,
            Choice::Board(game, setup) => _ = settings.own.setups.insert(game, setup),
        });
        self.refresh();
    }

    pub fn use_device(&mut self, device: Device) {
        self.device = device;
        self.ui.global::<ui::Theme>().set_shows_focus(device == Device::Keyboard);
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            (self.devices.speaker)(sound, self.settings.volume);
        }
    }

    pub fn clipboard(&mut self) -> &mut dyn Clipboard {
        self.devices.clipboard.as_mut()
    }

    pub fn now(&self) -> Duration {
        (self.devices.clock)()
    }

    /// Asks for a frame. The live controller gets more for as long as it wants them.
    pub fn animate(&self) {
        (self.devices.request_frame)();
    }

    /// Wakes the live controller once, a little after `time`.
    pub fn wake_at(&self, time: Duration) {
        let (delay, wake) = (time.saturating_sub(self.now()), self.waker());
        self.alarm.start(TimerMode::SingleShot, delay + Duration::from_millis(2), move || wake());
    }

    pub fn cancel_wake(&self) {
        self.alarm.stop();
    }

    /// Lets another thread wake the live controller.
    pub fn waker(&self) -> Waker {
        waker(&self.ui)
    }

    /// A task's newest value, if it has one. A task that has ended is removed, and if it has
    /// failed the player is told.
    pub fn take<T>(&mut self, task: &mut Option<Task<T>>) -> Option<T> {
        let update = task.as_ref()?.poll()?;
        task.take_if(|_| !matches!(update, Update::Partial(_)));
        self.refresh();
        match update {
            Update::Partial(value) | Update::Done(value) => return Some(value),
            Update::Failed => self.post(NoticeId::Stopped),
        }
        None
    }

    /// Hands a task's value to `then`, on whichever screen the player is by that time.
    pub fn when_done<T: 'static>(
        &mut self,
        task: Task<T>,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let (mut task, mut then) = (Some(task), Some(then));
        self.errands.push(Box::new(move |cx| {
            if let Some(value) = cx.take(&mut task)
                && let Some(then) = then.take()
            {
                then(cx, value);
            }
            task.is_some()
        }));
    }

    pub fn ask(&mut self, ask: Ask, then: impl FnOnce(&mut Self, Answer) + 'static) {
        self.when_done((self.devices.dialog)(self.ui.window(), ask, self.waker()), then);
    }

    /// Takes what the store and the tasks that belong to no screen have to say.
    pub fn take_news(&mut self) {
        while self.take_report(Duration::ZERO) {}
        let mut errands = std::mem::take(&mut self.errands);
        errands.retain_mut(|errand| errand(self));
        self.errands.append(&mut errands);
        let mut opening = self.opening.take();
        match self.take(&mut opening) {
            Some(opened) => self.arrive(opened),
            None => self.opening = opening,
        }
    }

    /// Returns whether the store had a report within `patience`.
    pub fn take_report(&mut self, patience: Duration) -> bool {
        match self.cache.store.next_report(patience) {
            None => return false,
            Some(Report::Loaded { archive, saves }) => {
                self.cache.loaded(archive.map(|archive| *archive), saves);
                self.welcome();
                self.refresh();
            }
            Some(Report::Reread(archive)) => {
                self.cache.take_archive(*archive);
                self.notices.withdraw(&self.ui, &[NoticeId::Unreadable]);
                self.refresh();
            }
            Some(report) => self.notices.report(&self.ui, report),
        }
        true
    }
}

fn waker(ui: &AppWindow) -> Waker {
    let ui = ui.as_weak();
    // This fails only once the window has closed.
    Arc::new(move || _ = ui.upgrade_in_event_loop(|ui| ui.global::<Shell>().invoke_wake()))
}
