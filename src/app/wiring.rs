//! Carries the views' callbacks and the system's events to the director.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use slint::platform::WindowEvent;

use super::bridge::describe_games;
use super::director::Director;

use super::{board, opening, screens, ufo};
use crate::app::shell::prelude::*;
use crate::platform::window::{self, Listener};
use roundel_core::history::Device;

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
        let weak = Rc::downgrade(&app);
        let direct = move |message: Message| _ = weak.upgrade().map(|app| app.send(message));
        let to_director = |method: fn(&mut Director)| {
            let direct = direct.clone();
            move || direct(Box::new(method))
        };
        ui.global::<Shell>().on_wake(to_director(Director::wake));
        ui.global::<Shell>().on_escape(to_director(Director::escape));
        let handle = Handle::new(move |message| {
            direct(Box::new(|director| {
                let (live, cx) = director.live();
                message(live, cx);
            }));
        });
        for connect in
            [connect_shell, opening::connect, screens::connect, board::connect, ufo::connect]
        {
            connect(&ui, &handle);
        }
        app.send(Director::wake);
        app
    }

    /// Runs `message` now or, if the director itself caused it, as soon as the director is free.
    pub fn send(&self, message: impl FnOnce(&mut Director) + 'static) {
        self.queue.borrow_mut().push_back(Box::new(message));
        let Ok(mut director) = self.director.try_borrow_mut() else { return };
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(message) = next() {
            message(&mut director);
            director.follow_requests();
        }
    }
}

impl Listener for App {
    fn frame(&self) -> bool {
        let goes_on = self.director.try_borrow_mut().map_or(true, |mut director| director.frame());
        // Deals with whatever the frame has asked for.
        self.send(|_| ());
        goes_on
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

fn connect_shell(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_open_menu(forward!(handle, |cx| cx.go(Route::Menu)));
    shell.on_open_scores(forward!(handle, |cx| cx.go(Route::Scores(None))));
    shell.on_open_records(forward!(handle, |cx| cx.go(Route::Records)));
    shell.on_open_settings(forward!(handle, |cx| cx.go(Route::Settings)));
    shell.on_back(forward!(handle, |cx| cx.go(Route::Back)));
    shell.on_play(forward!(handle, |cx, game| cx.go(Route::Play(game.to_core(), Start::Continue))));
    shell.on_new_game(forward!(handle, |cx, game| cx.start_new(game.to_core())));
    shell.on_start_over(forward!(handle, |cx| cx.go(Route::Play(Game::Ufo, Start::NEW))));
    shell.on_show_sheet(forward!(handle, |cx, sheet| cx.sheet = sheet));
    shell.on_close_sheet(forward!(handle, |cx| cx.close_sheet()));
    shell.on_open_learn(forward!(handle, |cx| {
        Game::ALL
            .iter()
            .find(|game| game.info().has_studies)
            .into_iter()
            .for_each(|&game| cx.go(Route::Learn(game)));
    }));
    shell.on_resized(forward!(handle, |cx| cx.animate()));
    shell.on_toggle_full_screen(forward!(handle, |cx| {
        cx.ui.window().set_fullscreen(!cx.ui.window().is_fullscreen());
    }));
    let weak = ui.as_weak();
    shell.on_press_key(move |text| {
        window::soon(&weak, move |window| {
            window.dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.dispatch_event(WindowEvent::KeyReleased { text });
        });
    });
    let notices = ui.global::<Notices>();
    notices.on_post(forward!(handle, |cx, notice| cx.post(notice)));
    notices.on_dismiss(forward!(handle, |cx| cx.notices.dismiss(&cx.ui)));
    notices.on_restore_replaced(forward!(handle, |cx| {
        if let Some(replaced) = cx.cache.replaced.take() {
            cx.go(Route::Play(replaced.save.game(), Start::Reinstate(replaced)));
        }
    }));
    shell.set_version(env!("CARGO_PKG_VERSION").into());
}
