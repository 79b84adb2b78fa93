//! Carries the views' callbacks and the system's events to the director.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::{Rc, Weak};

use roundel_core::history::{Device, Save};
use slint::platform::WindowEvent;

use super::bridge::describe_games;
use super::director::Director;
use super::{board, opening, screens, ufo};
use crate::app::shell::prelude::*;
use crate::app::shell::verdict;
use crate::platform::window::{self, Listener};

type Message = Box<dyn FnOnce(&mut Director)>;

/// Owns the director. Dropping it leaves the live screen and finishes all writes.
pub struct App {
    director: RefCell<Director>,
    queue: RefCell<VecDeque<Message>>,
}

impl App {
    pub fn new(cx: Context) -> Rc<Self> {
        let ui = cx.ui.clone_strong();
        describe_games(&ui);
        let app = Rc::new(Self { director: Director::new(cx).into(), queue: RefCell::default() });

        let shell = ui.global::<Shell>();
        shell.on_wake(director_callback(&app, Director::wake));
        shell.on_escape(director_callback(&app, Director::escape));

        let handle = controller_handle(Rc::downgrade(&app));
        connect_navigation(&ui, &handle);
        connect_window(&ui, &handle);
        connect_notices(&ui, &handle);
        opening::connect(&ui, &handle);
        screens::connect(&ui, &handle);
        board::connect(&ui, &handle);
        ufo::connect(&ui, &handle);
        verdict::connect(&ui, &handle);

        app.send(Director::wake);
        app
    }

    /// Runs `message` now or, if the director itself caused it, as soon as the director is free.
    pub fn send(&self, message: impl FnOnce(&mut Director) + 'static) {
        self.queue.borrow_mut().push_back(Box::new(message));
        self.deliver_queued();
    }

    fn deliver_queued(&self) {
        let Ok(mut director) = self.director.try_borrow_mut() else { return };

        // The queue mustn't stay borrowed while a message runs, because that may add to it.
        let next_message = || self.queue.borrow_mut().pop_front();
        while let Some(message) = next_message() {
            message(&mut director);
            director.follow_requests();
        }
    }
}

/// The views own their callbacks, and the app owns the views. So a callback's hold on it is weak.
fn director_callback(app: &Rc<App>, method: fn(&mut Director)) -> impl Fn() + 'static {
    let app = Rc::downgrade(app);
    move || {
        if let Some(app) = app.upgrade() {
            app.send(method);
        }
    }
}

fn controller_handle(app: Weak<App>) -> Handle {
    Handle::new(move |message| {
        let Some(app) = app.upgrade() else { return };
        app.send(|director| {
            let (live, cx) = director.live();
            message(live, cx);
        });
    })
}

impl Listener for App {
    fn frame(&self) -> bool {
        // If the director is busy, this frame is tried again.
        let wants_more =
            self.director.try_borrow_mut().map_or(true, |mut director| director.frame());

        // An empty message makes the director follow whatever the frame has asked for.
        self.send(|_| ());
        wants_more
    }

    fn focus_changed(&self, focused: bool) {
        self.send(move |director| director.focus_changed(focused));
    }

    fn open(&self, path: PathBuf) {
        self.send(|director| opening::file(&mut director.cx, path));
    }

    fn used(&self, device: Device) {
        self.send(move |director| director.cx.use_device(device));
    }

    fn takes_text(&self) -> bool {
        self.director.try_borrow().is_ok_and(|director| director.takes_text())
    }

    fn acts_on_press(&self) -> bool {
        self.director.try_borrow().is_ok_and(|director| director.acts_on_press())
    }
}

fn connect_navigation(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_open_menu(forward!(handle, |cx| cx.go(Route::Menu)));
    shell.on_open_scores(forward!(handle, |cx| cx.go(Route::Scores(None))));
    shell.on_open_records(forward!(handle, |cx| cx.go(Route::Records)));
    shell.on_open_settings(forward!(handle, |cx| cx.go(Route::Settings)));
    shell.on_back(forward!(handle, |cx| cx.go(Route::Back)));
    shell.on_open_learn(forward!(handle, |cx| {
        if let Some(&game) = Game::ALL.iter().find(|game| !game.info().lessons.is_empty()) {
            cx.go(Route::Learn(game));
        }
    }));

    shell.on_play(forward!(handle, |cx, game| cx.go(Route::Play(game.to_core(), Start::Continue))));
    shell.on_new_game(forward!(handle, |cx, game| cx.start_new(game.to_core())));
    shell.on_start_over(forward!(handle, |cx| cx.go(Route::Play(Game::Ufo, Start::NEW))));

    shell.on_show_sheet(forward!(handle, |cx, sheet| cx.open_sheet(sheet)));
    shell.on_close_sheet(forward!(handle, |cx| cx.close_sheet()));
}

fn connect_window(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_resized(forward!(handle, |cx| cx.animate()));
    shell.on_toggle_full_screen(forward!(handle, |cx| {
        let window = cx.ui.window();
        window.set_fullscreen(!window.is_fullscreen());
    }));

    // The keyboard on the screen types as a real one does.
    let weak = ui.as_weak();
    shell.on_press_key(move |text| {
        window::soon(&weak, move |window| {
            window.dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.dispatch_event(WindowEvent::KeyReleased { text });
        });
    });
}

fn connect_notices(ui: &AppWindow, handle: &Handle) {
    let notices = ui.global::<Notices>();
    notices.on_post(forward!(handle, |cx, notice| cx.post(notice)));
    notices.on_dismiss(forward!(handle, |cx| cx.notices.dismiss()));
    notices.on_undo(forward!(handle, |cx| {
        if let Some(undo) = cx.notices.withdraw_undo() {
            cx.session.undo(undo);
        }
    }));
    notices.on_restore_replaced(forward!(handle, |cx| {
        if let Some(game) = cx.session.replaced().map(Save::game) {
            cx.go(Route::Play(game, Start::Continue));
        }
    }));
}
