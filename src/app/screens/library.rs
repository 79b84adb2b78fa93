//! The list of a file's games, and its search.

use std::rc::Rc;

use slint::{ComponentHandle, ModelRc, SharedString};

use crate::app::bridge::lazy_model;
use crate::app::bridge::ui::{AppWindow, LibraryView, ListPlace};
use crate::app::shell::{Context, Controller, Handle, Library};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LibraryView>();
    view.on_search(forward!(handle, LibraryController => search(query)));
    view.on_moved(forward!(handle, |list: LibraryController, _, place| list.place = place));
    view.on_open(forward!(handle, LibraryController => open(row)));
}

/// Shows the games that match a query.
pub struct LibraryController {
    library: Rc<dyn Library>,
    query: SharedString,
    /// The index of each row's game.
    found: Rc<[usize]>,
    place: ListPlace,
}

impl LibraryController {
    pub fn new(library: Box<dyn Library>) -> Self {
        let found = library.search(&[]).into();
        Self { library: library.into(), query: "".into(), found, place: ListPlace::default() }
    }

    fn search(&mut self, context: &mut Context, query: SharedString) {
        let lower = query.to_lowercase();
        self.found = self.library.search(&Vec::from_iter(lower.split_whitespace())).into();
        (self.query, self.place) = (query, ListPlace::default());
        self.enter(context);
    }

    fn open(&mut self, context: &mut Context, row: i32) {
        if let Some(&index) = self.found.get(row as usize) {
            self.place = ListPlace { row, is_scrolled: true, ..self.place };
            context.arrive(self.library.open(index));
        }
    }
}

impl Controller for LibraryController {
    fn enter(&mut self, context: &mut Context) {
        let (view, library, found) =
            (context.ui.global::<LibraryView>(), self.library.clone(), self.found.clone());
        view.set_name(library.name().into());
        view.set_query(self.query.clone());
        view.set_games(lazy_model(found.len(), move |row| Some(library.row(*found.get(row)?))));
        view.set_place(self.place.clone());
    }

    fn leave(&mut self, context: &mut Context) {
        context.ui.global::<LibraryView>().set_games(ModelRc::default());
    }
}
