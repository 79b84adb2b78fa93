//! A simulated player at the window: starting the app, and letting time pass.
//!
//! The files beside this one add methods to [`Player`], by subject.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use i_slint_backend_testing::{ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions};
use roundel_core::history::{Device, Event, GameResult};
use roundel_core::store::Folder;
use slint::LogicalSize;
use tempfile::TempDir;

use super::album::Album;
use crate::app::director::Director;
use crate::app::shell::Devices;
use crate::app::shell::prelude::*;
use crate::app::wiring::App;
use crate::platform::choosing::{Answer, Ask};
use crate::platform::clipboard::Clipboard;
use crate::platform::data_folder;
use crate::platform::system_clipboard;

pub const USUAL_WINDOW: LogicalSize = LogicalSize::new(1100.0, 720.0);
pub const SMALLEST_WINDOW: LogicalSize = LogicalSize::new(360.0, 480.0);

/// How many frames [`Player::wait_until`] draws before it fails the test.
const MOST_FRAMES: usize = 20_000;

/// A file dialog that the test expects, and what the player does in it.
pub struct ExpectedDialog {
    /// `None` accepts any dialog.
    pub ask: Option<Ask>,
    pub answer: Answer,
}

#[derive(Default)]
struct FakeClipboard(String);

impl Clipboard for FakeClipboard {
    fn get(&mut self) -> Option<String> {
        Some(self.0.clone())
    }

    fn set(&mut self, text: &str) -> bool {
        self.0 = text.into();
        true
    }

    /// A picture is held as a description of itself.
    fn set_picture(&mut self, svg: &str) -> bool {
        let picture = system_clipboard::pixels_of(svg).unwrap();
        self.set(&format!("a picture of {} × {}", picture.width(), picture.height()))
    }
}

/// Someone at a running app, which has a data folder of its own.
pub struct Player {
    app: Rc<App>,
    pub ui: AppWindow,
    time: Rc<Cell<Duration>>,
    /// Whether the app has asked for a frame. As in the real window, no other frame is drawn.
    wants_frame: Rc<Cell<bool>>,
    sounds: Receiver<Sound>,
    pub(super) expected_dialogs: Sender<ExpectedDialog>,
    pub(super) data: TempDir,
}

impl Player {
    /// Starts on an empty data folder.
    pub fn new() -> Self {
        Self::with_folder(|_| ())
    }

    /// Starts on a data folder that holds these results.
    pub fn with_results(results: impl IntoIterator<Item = GameResult>) -> Self {
        let events: Vec<_> = results.into_iter().map(Event::Result).collect();
        Self::with_folder(|folder| folder.append(&events).unwrap())
    }

    /// Starts on a data folder that `prepare` has filled.
    ///
    /// This also sets up the test backend, which can be done only once on each thread.
    pub fn with_folder(prepare: impl FnOnce(&Folder)) -> Self {
        start_backend();

        let data = TempDir::new().unwrap();
        prepare(&data_folder::at(data.path()));
        Self::open(data)
    }

    /// Opens a window on a thread whose test backend is already set up.
    pub fn open(data: TempDir) -> Self {
        let ui = AppWindow::new().unwrap();
        let time = Rc::new(Cell::new(Duration::ZERO));
        let wants_frame = Rc::new(Cell::new(false));
        let (speaker, sounds) = mpsc::channel();
        let (expected_dialogs, dialogs) = mpsc::channel();
        let devices = fake_devices(time.clone(), wants_frame.clone(), speaker, dialogs);

        let folder = data_folder::at(data.path());
        let mut cx = Context::new(ui.clone_strong(), folder, devices).unwrap();
        // The tests read English, whatever the language of this computer is.
        if cx.session.look().language.is_none() {
            cx.language = Some("en".into());
        }
        let app = App::new(cx);
        ui.show().unwrap();

        let player = Self { app, ui, time, wants_frame, sounds, expected_dialogs, data };
        player.resize(USUAL_WINDOW);
        player
    }

    /// Quits the app, and returns its data folder.
    pub fn quit(self) -> TempDir {
        drop(self.app);
        self.data
    }

    pub fn restart(self) -> Self {
        Self::open(self.quit())
    }

    /// Reaches into the app, for what can't be done or seen through the window.
    pub fn with_director<T: 'static>(&self, task: impl FnOnce(&mut Director) -> T + 'static) -> T {
        let (sender, receiver) = mpsc::channel();
        self.app.send(move |director| sender.send(task(director)).unwrap());
        receiver.try_recv().unwrap()
    }

    /// Lets time pass, and draws a frame if one was asked for. Returns whether another is wanted.
    pub fn frame(&self, millis: u64) -> bool {
        let elapsed = Duration::from_millis(millis);
        self.time.set(self.time.get() + elapsed);
        i_slint_backend_testing::mock_elapsed_time(elapsed);
        self.with_director(Director::wake);

        if self.wants_frame.take() {
            let wants_another = self.with_director(Director::frame);
            if wants_another {
                self.wants_frame.set(true);
            }
        }
        self.wants_frame.get()
    }

    /// Lets time pass, at ten frames a second.
    pub fn wait(&self, millis: u64) {
        for _ in 0..millis / 100 {
            self.frame(100);
        }
    }

    /// Waits for the disk, and brings the view up to date. No time passes.
    pub fn settle(&self) {
        self.with_director(|director| director.cx.session.store().settle());
        self.frame(0);
        // Slint creates an element only when something visits it.
        self.elements();
        self.frame(0);
    }

    /// Lets time pass, and worker threads run, until `is_done`.
    #[track_caller]
    pub fn wait_until(&self, is_done: impl Fn() -> bool) {
        for _ in 0..MOST_FRAMES {
            if is_done() {
                return;
            }
            self.frame(400);
            thread::sleep(Duration::from_millis(1));
        }
        panic!("timed out, with these on the screen: {:?}", self.labels());
    }

    /// Lets worker threads run until `is_done`, while the app's clock stands still.
    pub fn wait_with_clock_stopped(&self, is_done: impl Fn() -> bool) {
        while !is_done() {
            self.frame(0);
        }
    }

    pub fn resize(&self, size: LogicalSize) {
        self.ui.window().set_size(size);
        self.settle();
    }

    /// Every element on show that has an accessible label.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let has_label = |element: &ElementHandle| element.accessible_label().is_some();
        ElementQuery::from_root(&self.ui).match_predicate(has_label).find_all()
    }

    pub fn labels(&self) -> Vec<SharedString> {
        self.elements().iter().filter_map(ElementHandle::accessible_label).collect()
    }

    pub fn shell(&self) -> Shell<'_> {
        self.ui.global()
    }

    pub fn screen(&self) -> Screen {
        self.shell().get_place().screen
    }

    pub fn sheet(&self) -> SheetId {
        self.shell().get_sheet()
    }

    pub fn notice(&self) -> NoticeId {
        self.ui.global::<Notices>().get_shown().id
    }

    pub fn clipboard(&self) -> String {
        self.with_director(|director| director.cx.clipboard().get().unwrap())
    }

    /// The game whose screen is on show.
    pub fn game(&self) -> Option<Game> {
        let place = self.shell().get_place();
        if place.screen == Screen::Game { Some(place.game.to_core()) } else { None }
    }

    /// Goes straight to the menu, from any screen.
    pub fn go_to_menu(&self) {
        self.shell().invoke_open_menu();
        self.settle();
    }

    /// Whether `sound` was played. It is then forgotten, with every sound before it.
    pub fn heard(&self, sound: Sound) -> bool {
        self.sounds.try_iter().any(|played| played == sound)
    }

    /// The sounds that were played since the last look.
    pub fn take_sounds(&self) -> Vec<Sound> {
        self.sounds.try_iter().collect()
    }
}

/// Sets up Slint's test backend on this thread. It draws only if pictures have been asked for.
fn start_backend() {
    let renderer_name = Album::from_environment().map(|_| "software".into());
    let options = TestingBackendOptions { mock_time: true, threading: false, renderer_name };
    slint::platform::set_platform(Box::new(TestingBackend::new(options))).unwrap();
}

fn fake_devices(
    time: Rc<Cell<Duration>>,
    wants_frame: Rc<Cell<bool>>,
    speaker: Sender<Sound>,
    dialogs: Receiver<ExpectedDialog>,
) -> Devices {
    Devices {
        clock: Box::new(move || time.get()),
        request_frame: Box::new(move || wants_frame.set(true)),
        speaker: Box::new(move |sound, _volume| {
            // This fails only once the test has stopped listening.
            let _ = speaker.send(sound);
        }),
        clipboard: Box::new(FakeClipboard::default()),
        system_look: None,
        browser: None,
        dialog: Box::new(move |_window, ask, waker| {
            let expected = dialogs.try_recv().expect("the test should expect this dialog");
            if let Some(expected_ask) = &expected.ask {
                assert_eq!(&ask, expected_ask);
            }
            Task::start(waker, move || expected.answer)
        }),
        last_used: Device::default(),
    }
}
