//! Builds the controller for a route, and keeps the screens that Back returns to.

use std::mem::{self, Discriminant};
use std::time::Duration;

use slint::ComponentHandle;

use super::board::{self, BoardProgress, Purpose};
use super::bridge::ui::{Place, Screen, SheetId, Shell};
use super::opening;
use super::screens::library::LibraryController;
use super::screens::menu::MenuController;
use super::screens::progress::ProgressController;
use super::screens::scores::ScoresController;
use super::screens::settings::{self, SettingsController};
use super::shell::{Context, Controller, Route, verdict};
use super::ufo::{ReplayController, UfoController, UfoProgress};
use crate::games::Game;

/// A screen that is on show, or that Back will return to.
struct Visit {
    place: Place,
    kind: Discriminant<Route>,
    controller: Box<dyn Controller>,
}

/// Owns the live controller, and does what controllers ask for through the [`Context`].
pub struct Director {
    pub context: Context,
    live: Visit,
    /// The menu is first, unless it is live.
    earlier: Vec<Visit>,
    /// The sheet that is on show.
    sheet: SheetId,
}

impl Director {
    pub fn new(context: Context) -> Self {
        settings::show(&context);
        let (place, kind) = (Place::default(), mem::discriminant(&Route::Menu));
        let live = Visit { place, kind, controller: Box::new(MenuController::default()) };
        let mut director = Self { context, live, earlier: Vec::new(), sheet: SheetId::None };
        director.enter();
        director
    }

    pub fn live(&mut self) -> (&mut dyn Controller, &mut Context) {
        (self.live.controller.as_mut(), &mut self.context)
    }

    /// Changes the screen and the sheet as was asked, and brings the views up to date.
    pub fn follow_requests(&mut self) {
        // A game can't begin until its save has been read.
        let is_loaded = self.context.cache.is_loaded();
        if let Some(route) =
            self.context.route.take_if(|route| is_loaded || !matches!(route, Route::Play(..)))
        {
            self.navigate(route);
        }
        if self.context.sheet != self.sheet {
            self.change_sheet();
        }
        if mem::take(&mut self.context.is_stale) {
            self.live.controller.refresh(&mut self.context);
            verdict::show(&self.context, self.live.controller.verdict());
        }
    }

    pub fn escape(&mut self) {
        if self.sheet != SheetId::None {
            self.context.close_sheet();
        } else if self.live.controller.can_pause() {
            self.context.sheet = SheetId::Pause;
        } else {
            self.context.go(Route::Back);
        }
    }

    pub fn frame(&mut self) -> bool {
        self.live.controller.frame(&mut self.context)
    }

    pub fn acts_on_press(&self) -> bool {
        self.sheet == SheetId::None && self.live.controller.acts_on_press()
    }

    pub fn focus_changed(&mut self, focused: bool) {
        if focused {
            self.context.cache.reload();
        } else if self.sheet == SheetId::None && self.live.controller.can_pause() {
            self.context.sheet = SheetId::Pause;
        } else {
            self.live.controller.lose_focus(&mut self.context);
        }
    }

    /// A worker or an alarm may have news.
    pub fn wake(&mut self) {
        self.context.take_news();
        self.live.controller.wake(&mut self.context);
    }

    /// Gives the store a moment to read a folder of ordinary size, so that the first frame shows it.
    pub fn await_saves(&mut self) {
        while !self.context.cache.is_loaded() && self.context.take_report(Duration::from_millis(3))
        {
        }
    }

    fn navigate(&mut self, route: Route) {
        if let Route::Result(id) = route {
            return opening::result(&mut self.context, id);
        }
        self.live.controller.leave(&mut self.context);
        self.context.cancel_wake();
        self.context.cache.replaced = None;
        let (kind, is_game) = (mem::discriminant(&route), matches!(route, Route::Play(..)));
        let depth = if matches!(route, Route::Menu) { 1 } else { self.earlier.len() };
        if let Some((place, controller)) = build(route, &mut self.context) {
            let left = mem::replace(&mut self.live, Visit { place, kind, controller });
            // Another game or review takes the place of the last, rather than adding a step back.
            self.earlier.extend((left.kind != kind).then_some(left));
            // The new game may have replaced the save of one that was left earlier.
            self.earlier.retain(|visit| !is_game || visit.kind != kind);
        } else {
            self.earlier.truncate(depth);
            self.earlier.pop().into_iter().for_each(|earlier| self.live = earlier);
        }
        self.enter();
    }

    fn enter(&mut self) {
        (self.sheet, self.context.sheet) = (SheetId::None, SheetId::None);
        let shell = self.context.ui.global::<Shell>();
        shell.set_sheet(SheetId::None);
        shell.set_place(self.live.place.clone());
        shell.invoke_refocus();
        self.live.controller.enter(&mut self.context);
        self.context.refresh();
    }

    fn change_sheet(&mut self) {
        // A game that can pause is still paused when a sheet in front of its pause closes.
        let is_closing = self.context.sheet == SheetId::None;
        if is_closing && self.sheet != SheetId::Pause && self.live.controller.can_pause() {
            self.context.sheet = SheetId::Pause;
        }
        self.sheet = self.context.sheet;
        self.context.ui.global::<Shell>().set_sheet(self.sheet);
        self.context.ui.global::<Shell>().invoke_refocus();
        self.live.controller.cover(&mut self.context, self.sheet != SheetId::None);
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
        self.live.controller.leave(&mut self.context);
    }
}

/// A new screen. `None` for a route that leads to one which exists.
fn build(route: Route, context: &mut Context) -> Option<(Place, Box<dyn Controller>)> {
    let at = |screen| Place { screen, ..Place::default() };
    let in_game = |screen, game: Game| Place { screen, game: game.into() };
    Some(match route {
        Route::Back | Route::Menu | Route::Result(_) => return None,
        Route::Settings => (at(Screen::Settings), Box::new(SettingsController)),
        Route::Scores => (at(Screen::Scores), Box::new(ScoresController::default())),
        Route::Library(library) => (at(Screen::Library), Box::new(LibraryController::new(library))),
        Route::Progress(game) => {
            let details: Box<dyn Controller> = match game {
                Game::Ufo => Box::new(UfoProgress::default()),
                game => Box::new(BoardProgress::new(game)),
            };
            (at(Screen::Progress), Box::new(ProgressController::new(game, details)))
        }
        Route::Play(game, start) => {
            let begin = start.prepare(context, game);
            let controller = board::open(game, Purpose::Play(begin), context);
            (
                in_game(Screen::Game, game),
                controller.unwrap_or_else(|| Box::new(UfoController::new(context, begin))),
            )
        }
        Route::Review(subject) => (
            in_game(Screen::Game, subject.game),
            board::open(subject.game, Purpose::Review(subject), context)?,
        ),
        Route::Drill(game, first) => {
            (in_game(Screen::Game, game), board::open(game, Purpose::Drill(first), context)?)
        }
        Route::Replay(playback) => {
            (in_game(Screen::Replay, Game::Ufo), Box::new(ReplayController::new(*playback)))
        }
    })
}
