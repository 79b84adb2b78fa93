//! The list of a file's games, and its search.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::bridge::lazy_model;
use crate::app::bridge::text::shortened;
use crate::app::shell::Library;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LibraryView>();
    view.on_search(forward!(handle, GameList => set_query(query)));
    view.on_choose_filter(forward!(handle, GameList => set_filter(filter)));
    view.on_moved(forward!(handle, |list: GameList, _, place| list.place = place));
    view.on_open(forward!(handle, GameList => open(row)));
    view.on_explore(forward!(handle, |list: GameList, cx| cx.go(list.library.explore())));

    // This takes two messages, because the list is live again only after the first.
    let return_to_list = forward!(handle, |cx| cx.go(Route::Back));
    let open_next = forward!(handle, |list: GameList, cx| list.open(cx, list.place.row + 1));
    view.on_open_next(move || {
        return_to_list();
        open_next();
    });
}

/// Shows the games that match a query and a filter.
pub struct GameList {
    library: Arc<dyn Library>,
    query: SharedString,
    filter: LibraryFilter,
    searching: Option<Task<Vec<usize>>>,
    /// For each row, the index of its game in the library.
    matches: Rc<[usize]>,
    place: ListPlace,
}

impl GameList {
    pub fn new(library: Box<dyn Library>) -> Self {
        let matches = (0..library.count()).collect();
        Self {
            library: library.into(),
            query: SharedString::new(),
            filter: LibraryFilter::default(),
            searching: None,
            matches,
            place: ListPlace::default(),
        }
    }

    fn set_query(&mut self, cx: &Context, query: SharedString) {
        self.query = query;
        self.start_search(cx);
    }

    fn set_filter(&mut self, cx: &Context, filter: LibraryFilter) {
        cx.view::<LibraryView>().set_filter(filter.clone());
        self.filter = filter;
        self.start_search(cx);
    }

    /// Searches in the background, in place of any search that is still running.
    fn start_search(&mut self, cx: &Context) {
        let library = Arc::clone(&self.library);
        let query = self.query.to_string();
        let filter = self.filter.clone();

        let task = Task::start(cx.waker(), move |cancel| library.search(&query, filter, cancel));
        self.searching = Some(task);
    }

    fn open(&mut self, cx: &mut Context, row: i32) {
        let Some(&index) = self.matches.get(row as usize) else { return };
        self.place.row = row;
        self.place.is_scrolled = true;

        let mut opened = self.library.open(index);
        if let Some(Route::Review(subject) | Route::Analysis(subject)) = &mut opened.route {
            subject.has_next = row as usize + 1 < self.matches.len();
        }
        cx.show_opened(opened);
    }

    fn show(&self, cx: &Context) {
        let view = cx.view::<LibraryView>();
        view.set_name(shortened(self.library.name()));
        view.set_query(self.query.clone());
        view.set_filter(self.filter.clone());
        view.set_games(self.rows());
        view.set_place(self.place.clone());
    }

    fn rows(&self) -> ModelRc<LibraryRow> {
        let library = Arc::clone(&self.library);
        let matches = Rc::clone(&self.matches);
        lazy_model(matches.len(), move |row| Some(bounded(library.row(*matches.get(row)?))))
    }
}

/// A file's tags can be of any length.
fn bounded(mut row: LibraryRow) -> LibraryRow {
    for tag in [&mut row.black, &mut row.white, &mut row.event, &mut row.date] {
        *tag = shortened(tag);
    }
    row
}

impl Controller for GameList {
    fn enter(&mut self, cx: &mut Context) {
        self.show(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(matches) = cx.take(&mut self.searching) {
            self.matches = matches.into();
            self.place = ListPlace::default();
            self.show(cx);
        }
    }

    /// The rows share the library, and would keep it in memory.
    fn leave(&mut self, cx: &mut Context) {
        cx.view::<LibraryView>().set_games(ModelRc::default());
    }
}
