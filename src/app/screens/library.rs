//! The list of a file's games, and its search.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::bridge::lazy_model;
use crate::app::shell::Library;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LibraryView>();
    view.on_search(forward!(handle, GameList => search(query)));
    view.on_moved(forward!(handle, |list: GameList, _, place| list.place = place));
    view.on_open(forward!(handle, GameList => open(row)));
    view.on_choose_filter(forward!(handle, |list: GameList, cx, filter| {
        list.filter = filter;
        cx.view::<LibraryView>().set_filter(list.filter.clone());
        list.search(cx, list.query.clone());
    }));
    view.on_explore(forward!(handle, |list: GameList, cx| cx.go(list.library.explore())));
    let back = forward!(handle, |cx| cx.go(Route::Back));
    let next = forward!(handle, |list: GameList, cx| list.open(cx, list.place.row + 1));
    view.on_open_next(move || {
        back();
        next();
    });
}

/// Shows the games that match a query.
pub struct GameList {
    library: Arc<dyn Library>,
    searching: Option<Task<Vec<usize>>>,
    query: SharedString,
    filter: LibraryFilter,
    /// The index of each row's game.
    found: Rc<[usize]>,
    place: ListPlace,
}

impl GameList {
    pub fn new(library: Box<dyn Library>) -> Self {
        let found = (0..library.count()).collect();
        Self {
            library: library.into(),
            searching: None,
            query: "".into(),
            filter: LibraryFilter::default(),
            found,
            place: ListPlace::default(),
        }
    }

    fn search(&mut self, cx: &mut Context, query: SharedString) {
        let (library, typed, filter) =
            (self.library.clone(), query.to_string(), self.filter.clone());
        self.query = query;
        self.searching =
            Some(Task::start(cx.waker(), move |cancel| library.search(&typed, filter, cancel)));
    }

    fn open(&mut self, cx: &mut Context, row: i32) {
        if let Some(&index) = self.found.get(row as usize) {
            self.place = ListPlace { row, is_scrolled: true, ..self.place };
            let mut opened = self.library.open(index);
            if let Some(Route::Review(subject) | Route::Analysis(subject)) = &mut opened.route {
                subject.has_next = self.found.len() > row as usize + 1;
            }
            cx.show_opened(opened);
        }
    }
}

impl Controller for GameList {
    fn enter(&mut self, cx: &mut Context) {
        let (view, library, found) =
            (cx.view::<LibraryView>(), self.library.clone(), self.found.clone());
        view.set_name(library.name().into());
        view.set_query(self.query.clone());
        view.set_filter(self.filter.clone());
        view.set_games(lazy_model(found.len(), move |row| Some(library.row(*found.get(row)?))));
        view.set_place(self.place.clone());
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(found) = cx.take(&mut self.searching) {
            (self.found, self.place) = (found.into(), ListPlace::default());
            self.enter(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.view::<LibraryView>().set_games(ModelRc::default());
    }
}
