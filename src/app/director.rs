//! Builds the controller for a route, and keeps the screens that Back returns to.

use std::mem::{self, Discriminant};
use std::time::Duration;

use super::board::{self, BoardProgress, Purpose, Topic};
use super::opening;
use super::screens::learn::LearnPage;
use super::screens::library::GameList;
use super::screens::menu::Menu;
use super::screens::progress::ProgressPage;
use super::screens::records::RecordsPage;
use super::screens::scores::Scores;
use super::screens::settings::{self, SettingsPage};
use super::shell::verdict;
use super::ufo::{ReplayPlayer, UfoGame, UfoProgress};
use crate::app::shell::prelude::*;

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
    /// The menu is first, unless it is live.
    earlier: Vec<Visit>,
    /// The sheet that is on show.
    sheet: SheetId,
}

impl Director {
    pub fn new(cx: Context) -> Self {
        settings::show(&cx);
        let (place, kind) = (Place::default(), mem::discriminant(&Route::Menu));
        let live = Visit { place, kind, controller: Box::new(Menu::default()) };
        let mut director = Self { cx, live, earlier: Vec::new(), sheet: SheetId::None };
        director.enter();
        director
    }

    pub fn live(&mut self) -> (&mut dyn Controller, &mut Context) {
        (self.live.controller.as_mut(), &mut self.cx)
    }

    /// Changes the screen and the sheet as was asked, and brings the views up to date.
    pub fn follow_requests(&mut self) {
        // A game can't begin until its player and its save are known.
        let can_go = |route: &mut _| self.cx.cache.is_loaded() || !matches!(route, Route::Play(..));
        if let Some(route) = self.cx.route.take_if(can_go) {
            self.navigate(route);
        }
        if self.cx.sheet != self.sheet {
            self.change_sheet();
        }
        if mem::take(&mut self.cx.is_stale) {
            self.live.controller.refresh(&mut self.cx);
            verdict::show(&self.cx, self.live.controller.verdict());
        }
    }

    pub fn escape(&mut self) {
        if self.sheet != SheetId::None {
            self.cx.close_sheet();
        } else if self.live.controller.can_pause() {
            self.cx.sheet = SheetId::Pause;
        } else {
            self.cx.go(Route::Back);
        }
    }

    pub fn frame(&mut self) -> bool {
        self.live.controller.frame(&mut self.cx)
    }

    pub fn acts_on_press(&self) -> bool {
        self.sheet == SheetId::None && self.live.controller.acts_on_press()
    }

    /// Only a game's own screen takes keys as moves.
    pub fn takes_text(&self) -> bool {
        self.sheet != SheetId::None || self.live.place.screen != Screen::Game
    }

    pub fn focus_changed(&mut self, focused: bool) {
        if focused {
            self.cx.cache.reload();
        } else if self.sheet == SheetId::None && self.live.controller.can_pause() {
            self.cx.sheet = SheetId::Pause;
        }
        self.live.controller.focus(&mut self.cx, focused);
    }

    /// A worker or an alarm may have news.
    pub fn wake(&mut self) {
        self.cx.take_news();
        self.live.controller.wake(&mut self.cx);
    }

    /// Gives the store a moment to read a folder of ordinary size, so that the first frame shows it.
    pub fn await_saves(&mut self) {
        while !self.cx.cache.is_loaded() && self.cx.take_report(Duration::from_millis(3)) {}
    }

    fn navigate(&mut self, route: Route) {
        if let Route::Result(id) = route {
            return opening::result(&mut self.cx, id);
        }
        self.live.controller.leave(&mut self.cx);
        self.cx.cancel_wake();
        self.cx.cache.replaced = None;
        let (kind, is_game) = (mem::discriminant(&route), matches!(route, Route::Play(..)));
        let depth = if matches!(route, Route::Menu) { 1 } else { self.earlier.len() };
        if let Some((place, controller)) = build(route, &mut self.cx) {
            let left = mem::replace(&mut self.live, Visit { place, kind, controller });
            // Another game, review or lesson takes the place of the last, rather than adding a step back.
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
        (self.sheet, self.cx.sheet) = (SheetId::None, SheetId::None);
        let shell = self.cx.view::<Shell>();
        shell.set_sheet(SheetId::None);
        shell.set_place(self.live.place.clone());
        shell.invoke_refocus();
        self.live.controller.enter(&mut self.cx);
        self.cx.refresh();
    }

    fn change_sheet(&mut self) {
        // A game that can pause is still paused when a sheet in front of its pause closes.
        let is_closing = self.cx.sheet == SheetId::None;
        if is_closing && self.sheet != SheetId::Pause && self.live.controller.can_pause() {
            self.cx.sheet = SheetId::Pause;
        }
        self.sheet = self.cx.sheet;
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

/// A guest has no progress to work out.
struct Nothing;

impl Controller for Nothing {}

/// A new screen. `None` for a route that leads to one which exists.
fn build(route: Route, cx: &mut Context) -> Option<(Place, Box<dyn Controller>)> {
    let game = match &route {
        Route::Play(game, _)
        | Route::Drill(game, _)
        | Route::Learn(game)
        | Route::Lesson(game, _)
        | Route::Puzzles(game) => *game,
        Route::Review(subject) | Route::Analysis(subject) => subject.game,
        Route::Replay(_) => Game::Ufo,
        _ => Game::ALL[0],
    };
    let (screen, controller): (_, Box<dyn Controller>) = match route {
        Route::Back | Route::Menu | Route::Result(_) => return None,
        Route::Settings => (Screen::Settings, Box::new(SettingsPage)),
        Route::Scores(table) => (Screen::Scores, Box::new(Scores::at(table))),
        Route::Records => (Screen::Records, Box::new(RecordsPage::default())),
        Route::Library(library) => (Screen::Library, Box::new(GameList::new(library))),
        Route::Progress(game, player) => {
            let details: Box<dyn Controller> = match game {
                _ if player.is_guest() => Box::new(Nothing),
                Game::Ufo => Box::new(UfoProgress::new(player)),
                game => Box::new(BoardProgress::new(game, player)),
            };
            (Screen::Progress, Box::new(ProgressPage::new(game, player, details)))
        }
        Route::Play(_, start) => match (start.prepare(cx, game), game) {
            (begin, Game::Ufo) => (Screen::Game, Box::new(UfoGame::new(cx, begin))),
            (begin, _) => (Screen::Game, board::open(game, Purpose::Play(begin), cx)?),
        },
        Route::Review(subject) => (Screen::Game, board::open(game, Purpose::Review(subject), cx)?),
        Route::Drill(_, first) => (Screen::Game, board::open(game, Purpose::Drill(first), cx)?),
        Route::Analysis(subject) => (Screen::Game, board::study(Topic::Analysis(subject), cx)?),
        Route::Lesson(_, lesson) => (Screen::Game, board::study(Topic::Lesson(lesson), cx)?),
        Route::Puzzles(_) => (Screen::Game, board::study(Topic::Puzzles, cx)?),
        Route::Learn(_) => (Screen::Learn, Box::new(LearnPage::new(game))),
        Route::Replay(playback) => (Screen::Replay, Box::new(ReplayPlayer::new(*playback))),
    };
    Some((Place { screen, game: game.to_view() }, controller))
}
