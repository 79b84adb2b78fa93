//! Keeps the live controller, and the screens that Back returns to.

use std::mem::{self, Discriminant};
use std::time::Duration;

use slint::{Timer, TimerMode};

use super::board::ReviewQueue;
use super::screens::menu::Menu;
use super::screens::settings;
use super::shell::verdict;
use super::{opening, routing};
use crate::app::shell::prelude::*;
use crate::platform::memory;

/// How long the first frame waits for each of the store's reports.
const LOAD_TIMEOUT: Duration = Duration::from_millis(3);
/// This long after a screen is left, its views are gone and its cancelled tasks have ended.
const RELEASE_DELAY: Duration = Duration::from_millis(400);

/// A screen that is on show, or that Back will return to.
struct Visit {
    place: Place,
    kind: Discriminant<Route>,
    controller: Box<dyn Controller>,
}

/// Owns the live controller, and does what controllers ask for through the [`Context`].
pub struct Director {
    pub cx: Context,
    live: Visit,
    /// The screens that Back returns to. The menu is the first, unless it is live.
    earlier: Vec<Visit>,
    /// The sheet that is on show.
    sheet: SheetId,
    /// Gives back the memory of the screen that was left.
    release: Timer,
    reviews: ReviewQueue,
}

impl Director {
    pub fn new(mut cx: Context) -> Self {
        settings::show(&mut cx);
        let menu = Visit {
            place: Place::default(),
            kind: mem::discriminant(&Route::Menu),
            controller: Box::new(Menu::default()),
        };

        let mut director = Self {
            cx,
            live: menu,
            earlier: Vec::new(),
            sheet: SheetId::None,
            release: Timer::default(),
            reviews: ReviewQueue::default(),
        };
        director.enter();
        director
    }

    pub fn live(&mut self) -> (&mut dyn Controller, &mut Context) {
        (self.live.controller.as_mut(), &mut self.cx)
    }

    /// Changes the screen and the sheet as was asked, and brings the views up to date.
    pub fn follow_requests(&mut self) {
        // A game or a lesson can't begin until its player and their progress are known.
        let is_loaded = self.cx.session.is_loaded();
        let can_go = |route: &mut Route| {
            is_loaded
                || !matches!(
                    route,
                    Route::Play(..) | Route::Lesson(..) | Route::Puzzles(..) | Route::Library(_)
                )
        };
        if let Some(route) = self.cx.navigation.route.take_if(can_go) {
            self.navigate(routing::redirect(route, &self.cx));
        }

        if self.cx.sheet() != self.sheet {
            self.change_sheet();
        }

        // A game, a replay and the analysis board need every core for themselves.
        if matches!(self.live.place.screen, Screen::Game | Screen::Replay) {
            self.reviews.pause();
        } else {
            self.reviews.advance(&mut self.cx);
        }

        // Showing a look can change the session again, since the settings remember it.
        while self.cx.session.take_changed() {
            settings::show(&mut self.cx);
            self.cx.refresh();
        }
        if mem::take(&mut self.cx.navigation.is_stale) {
            self.live.controller.refresh(&mut self.cx);
            verdict::show(&self.cx, self.live.controller.ending());
        }

        if let Some(browser) = self.cx.browser() {
            browser.set_depth(self.earlier.len() + usize::from(self.is_sheet_a_step()));
        }
    }

    /// Whether the browser's Back closes the sheet. From a pause it leaves the game instead, since
    /// a game pauses by itself and a page may add a step only when it is pressed.
    pub fn is_sheet_a_step(&self) -> bool {
        !matches!(self.sheet, SheetId::None | SheetId::Pause)
    }

    pub fn escape(&mut self) {
        if self.sheet != SheetId::None {
            self.cx.close_sheet();
        } else if self.live.controller.can_pause() {
            self.cx.open_sheet(SheetId::Pause);
        } else {
            self.cx.go(Route::Back);
        }
    }

    /// Returns whether the live controller wants another frame.
    pub fn frame(&mut self) -> bool {
        self.live.controller.frame(&mut self.cx)
    }

    pub fn acts_on_press(&self) -> bool {
        self.sheet == SheetId::None && self.live.controller.acts_on_press()
    }

    /// Whether keys are text. Only a game's own screen takes them as moves.
    pub fn takes_text(&self) -> bool {
        self.sheet != SheetId::None || self.live.place.screen != Screen::Game
    }

    pub fn focus_changed(&mut self, focused: bool) {
        if focused {
            self.cx.session.reload();
            self.cx.read_system_look();
        } else if self.sheet == SheetId::None && self.live.controller.can_pause() {
            self.cx.open_sheet(SheetId::Pause);
        }
        self.live.controller.focus(&mut self.cx, focused);
    }

    /// The store, a task or an alarm may have news.
    pub fn wake(&mut self) {
        self.cx.poll_store();
        self.cx.poll_tasks();
        if let Some(opened) = self.cx.take_opened() {
            self.live.controller.receive(&mut self.cx, opened);
        }
        self.reviews.collect(&mut self.cx);
        self.live.controller.wake(&mut self.cx);
    }

    /// Gives the store a moment to read a folder of ordinary size, so that the first frame shows it.
    pub fn await_saves(&mut self) {
        if self.cx.session.store().is_large() {
            return;
        }

        while !self.cx.session.is_loaded() && self.cx.session.store().wait_for_report(LOAD_TIMEOUT)
        {
            self.cx.poll_store();
        }
    }

    fn navigate(&mut self, route: Route) {
        // A result leads on to its review or its replay, which may have to be read first.
        if let Route::Result(id) = route {
            opening::result(&mut self.cx, id);
            return;
        }

        self.live.controller.leave(&mut self.cx);
        self.cx.cancel_wake();

        let kind = mem::discriminant(&route);
        let is_game = matches!(route, Route::Play(..));
        let is_map = matches!(route, Route::Tour);
        if matches!(route, Route::Menu) {
            self.earlier.truncate(1);
        }

        if let Some((place, controller)) = routing::build(route, &mut self.cx) {
            self.push(Visit { place, kind, controller }, is_game);
        } else if let Some(previous) = self.earlier.pop() {
            self.live = previous;
        }
        // From the map, Back leads to the menu, and never to the stage that has just been played.
        if is_map {
            self.earlier.truncate(1);
        }
        self.enter();

        // In a game, this could delay a frame.
        if self.live.place.screen == Screen::Game {
            self.release.stop();
        } else {
            self.release.start(TimerMode::SingleShot, RELEASE_DELAY, memory::release_unused_pages);
        }
    }

    fn push(&mut self, visit: Visit, is_game: bool) {
        let kind = visit.kind;
        let left = mem::replace(&mut self.live, visit);

        // Another game, review or lesson takes the place of the last, and adds no step for Back.
        if left.kind != kind {
            self.earlier.push(left);
        }
        // A new game may have replaced the save of one that was left earlier.
        if is_game {
            self.earlier.retain(|earlier| earlier.kind != kind);
        }
    }

    fn enter(&mut self) {
        self.sheet = SheetId::None;
        self.cx.close_sheet();

        let shell = self.cx.view::<Shell>();
        shell.set_sheet(SheetId::None);
        shell.set_place(self.live.place.clone());
        shell.invoke_refocus();

        self.log_place();
        self.live.controller.enter(&mut self.cx);
        self.cx.refresh();
    }

    fn log_place(&self) {
        log::debug!("showing {:?} {:?}", self.live.place.screen, self.sheet);
    }

    fn change_sheet(&mut self) {
        // When any other sheet closes over a game that can pause, the game stays paused.
        let is_closing = self.cx.sheet() == SheetId::None;
        if is_closing && self.sheet != SheetId::Pause && self.live.controller.can_pause() {
            self.cx.open_sheet(SheetId::Pause);
        }

        self.sheet = self.cx.sheet();
        self.log_place();
        self.cx.view::<Shell>().set_sheet(self.sheet);
        self.cx.view::<Shell>().invoke_refocus();
        self.live.controller.cover(&mut self.cx, self.sheet != SheetId::None);
    }

    /// Shows a controller that no route leads to.
    #[cfg(all(test, feature = "view-tests"))]
    pub fn replace_live(&mut self, controller: Box<dyn Controller>) {
        self.live.controller = controller;
        self.enter();
    }
}

impl Drop for Director {
    fn drop(&mut self) {
        self.live.controller.leave(&mut self.cx);
    }
}
