//! The real views and controllers on Slint's test backend, with a clock that the test moves.

mod access;
mod analysis;
mod arcade;
mod boards;
mod clocks;
mod failures;
mod files;
mod fit;
mod learning;
mod monkey;
mod navigation;
mod players;
mod resume;
mod returning;
mod scores;
mod storing;
mod study;
mod ufo;
mod ultimate;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use glam::{Vec2, vec2};
use i_slint_backend_testing::{ElementHandle, ElementQuery};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{LogicalPosition, LogicalSize};
use tempfile::TempDir;

use super::director::Director;
use super::shell::Devices;
use super::wiring::App;
use crate::app::shell::prelude::*;
use crate::platform::clipboard::Clipboard;
use crate::platform::data_folder;
use crate::platform::dialogs::{Answer, Ask};
use roundel_core::games::duel::Opponent;
use roundel_core::history::{Archive, Device};
use roundel_core::store::Folder;

impl Clipboard for String {
    fn get(&mut self) -> Option<String> {
        Some(self.clone())
    }

    fn set(&mut self, text: &str) -> bool {
        *self = text.into();
        true
    }
}

fn centre(element: &ElementHandle) -> Vec2 {
    let (corner, size) = (element.absolute_position(), element.size());
    vec2(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}

fn is_control(element: &ElementHandle) -> bool {
    use i_slint_backend_testing::AccessibleRole::{Button, RadioButton, Slider, Switch};
    matches!(element.accessible_role(), Some(Button | RadioButton | Slider | Switch))
}

struct Player {
    app: Rc<App>,
    ui: AppWindow,
    time: Rc<Cell<Duration>>,
    /// A frame has been asked for. As in the real window, no other is drawn.
    wants_frame: Rc<Cell<bool>>,
    sounds: Receiver<Sound>,
    /// The dialogs that are expected, and what is done in each.
    answers: Sender<(Option<Ask>, Answer)>,
    data: TempDir,
}

impl Player {
    fn new() -> Self {
        Self::with(|_| ())
    }

    /// Starts on a data folder that `prepare` has filled.
    fn with(prepare: impl FnOnce(&Folder)) -> Self {
        i_slint_backend_testing::init_no_event_loop();
        let data = TempDir::new().unwrap();
        prepare(&data_folder::at(data.path()));
        Self::open(data)
    }

    fn open(data: TempDir) -> Self {
        let (ui, time) = (AppWindow::new().unwrap(), Rc::new(Cell::new(Duration::ZERO)));
        let ((heard, sounds), (answers, dialogs)) =
            (mpsc::channel(), mpsc::channel::<(Option<Ask>, Answer)>());
        let wants_frame = Rc::new(Cell::new(false));
        let (clock, request) = (time.clone(), wants_frame.clone());
        let devices = Devices {
            clock: Box::new(move || clock.get()),
            speaker: Box::new(move |sound, _| _ = heard.send(sound)),
            request_frame: Box::new(move || request.set(true)),
            clipboard: Box::new(String::new()),
            last_used: Device::default(),
            dialog: Box::new(move |_, ask, wake| {
                let (expected, answer) =
                    dialogs.try_recv().expect("a dialog that the test expects");
                assert!(expected.is_none_or(|expected| expected == ask), "{ask:?}");
                Task::start(wake, |_| Some(answer))
            }),
        };
        let mut cx =
            Context::new(ui.clone_strong(), data_folder::at(data.path()), devices).unwrap();
        // Whatever language this computer speaks.
        cx.language = cx.settings().language.is_none().then(|| "en".into());
        let app = App::new(cx);
        ui.show().unwrap();
        let player = Self { app, ui, time, wants_frame, sounds, answers, data };
        player.resize(1100.0, 720.0);
        player
    }

    fn restart(self) -> Self {
        let Self { app, data, .. } = self;
        drop(app);
        Self::open(data)
    }

    fn playing(game: Game, opponent: Opponent) -> Self {
        let player = Self::new();
        player.start(game, opponent);
        player
    }

    fn start(&self, game: Game, opponent: Opponent) {
        let start = Start::New { opponent: Some(opponent), seed: None };
        self.direct(move |director| director.cx.go(Route::Play(game, start)));
        self.settle();
    }

    fn direct<T: 'static>(&self, task: impl FnOnce(&mut Director) -> T + 'static) -> T {
        let (sender, answer) = mpsc::channel();
        self.app.send(move |director| sender.send(task(director)).unwrap());
        answer.try_recv().unwrap()
    }

    /// Lets time pass, and draws a frame if one was asked for. Returns whether another was asked for.
    fn frame(&self, millis: u64) -> bool {
        self.time.set(self.time.get() + Duration::from_millis(millis));
        i_slint_backend_testing::mock_elapsed_time(Duration::from_millis(millis));
        self.direct(Director::wake);
        if self.wants_frame.take() && self.direct(Director::frame) {
            self.wants_frame.set(true);
        }
        self.wants_frame.get()
    }

    fn wait(&self, millis: u64) {
        (0..millis / 100).for_each(|_| _ = self.frame(100));
    }

    /// Waits for the disk, and brings the view up to date. No time passes.
    fn settle(&self) {
        self.direct(|director| director.cx.session.store().settle());
        self.frame(0);
        self.elements();
        self.frame(0);
    }

    #[track_caller]
    fn wait_until(&self, is_done: impl Fn() -> bool) {
        for _ in 0..20_000 {
            if is_done() {
                return;
            }
            self.frame(400);
            std::thread::sleep(Duration::from_millis(1));
        }
        let labels = self.elements().into_iter().filter_map(|element| element.accessible_label());
        panic!("waited in vain, among {:?}", Vec::from_iter(labels));
    }

    fn wait_for_computer(&self) {
        self.wait_until(|| !self.board().get_thinking());
    }

    fn resize(&self, width: f32, height: f32) {
        self.ui.window().set_size(LogicalSize::new(width, height));
        self.settle();
    }

    fn shell(&self) -> Shell<'_> {
        self.ui.global()
    }

    fn screen(&self) -> Screen {
        self.shell().get_place().screen
    }

    /// The game whose screen is on show.
    fn game(&self) -> Option<Game> {
        (self.screen() == Screen::Game).then(|| self.shell().get_place().game.to_core())
    }

    fn notice(&self) -> NoticeId {
        self.ui.global::<Notices>().get_shown().id
    }

    fn board(&self) -> BoardView<'_> {
        self.ui.global()
    }

    fn folder(&self) -> Folder {
        self.settle();
        data_folder::at(self.data.path())
    }

    /// What is on the disk.
    fn stored(&self) -> Archive {
        self.folder().load_archive().unwrap().0
    }

    fn heard(&self, sound: Sound) -> bool {
        self.sounds.try_iter().any(|played| played == sound)
    }

    fn elements(&self) -> Vec<ElementHandle> {
        let labelled = |element: &ElementHandle| element.accessible_label().is_some();
        ElementQuery::from_root(&self.ui).match_predicate(labelled).find_all()
    }

    /// The topmost element with this label or, failing that, whose label starts with it. Controls come first.
    fn find(&self, label: &str) -> Option<ElementHandle> {
        let named = self.elements().into_iter().filter_map(|e| Some((e.accessible_label()?, e)));
        let matches = named.filter(|(name, _)| name.starts_with(label));
        matches
            .max_by_key(|(name, element)| (name == label, is_control(element)))
            .map(|(_, element)| element)
    }

    fn sees(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    /// A button may be on show, but disabled until a worker has answered.
    fn can_press(&self, label: &str) -> bool {
        self.find(label).is_some_and(|element| element.accessible_enabled() != Some(false))
    }

    #[track_caller]
    fn centre_of(&self, label: &str) -> Vec2 {
        centre(&self.find(label).unwrap_or_else(|| panic!("nothing is labelled {label:?}")))
    }

    #[track_caller]
    fn click(&self, label: &str) {
        let centre = self.centre_of(label);
        self.drag(centre, centre);
        self.settle();
    }

    fn drag(&self, from: Vec2, to: Vec2) {
        let (button, place) =
            (PointerEventButton::Left, |at: Vec2| LogicalPosition::new(at.x, at.y));
        for event in [
            WindowEvent::PointerPressed { position: place(from), button },
            WindowEvent::PointerMoved { position: place(to) },
            WindowEvent::PointerReleased { position: place(to), button },
        ] {
            self.ui.window().dispatch_event(event);
        }
    }

    fn key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.ui.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.ui.window().dispatch_event(WindowEvent::KeyReleased { text });
        self.settle();
    }

    fn type_text(&self, text: &str) {
        text.chars().for_each(|character| self.key(character));
    }

    fn shortcut(&self, key: char) {
        self.ui.window().dispatch_event(WindowEvent::KeyPressed { text: Key::Control.into() });
        self.key(key);
        self.ui.window().dispatch_event(WindowEvent::KeyReleased { text: Key::Control.into() });
    }
}
