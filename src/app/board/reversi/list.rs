//! A list of games and its search: the library, a file, or the games that reach a position.

use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use roundel_core::history::ListedGame;
use roundel_core::library::query::Query;
use roundel_core::library::{self, Games};
use roundel_core::session::MOST_QUEUED;

use super::{adding, own_games, reading, selection};
use crate::app::bridge::lazy_model;
use crate::app::bridge::text::shortened;
use crate::app::shell::prelude::*;
use crate::app::shell::{GameSource, Opened};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LibraryView>();
    view.on_search(forward!(handle, GameList => set_query(query)));
    view.on_choose_filter(forward!(handle, GameList => set_filter(filter)));
    view.on_moved(forward!(handle, |list: GameList, _, place| list.place = place));
    view.on_open(forward!(handle, GameList => open(row)));
    view.on_explore(forward!(handle, GameList => explore()));

    // This takes two messages, because the list is live again only after the first.
    let return_to_list = forward!(handle, |cx| cx.go(Route::Back));
    let open_next = forward!(handle, |list: GameList, cx| list.open(cx, list.place.row + 1));
    view.on_open_next(move || {
        return_to_list();
        open_next();
    });

    view.on_propose_addition(forward!(handle, |list: GameList, cx| {
        list.addition = adding::propose(cx, &list.selected());
    }));
    view.on_confirm_addition(forward!(handle, GameList => confirm_addition()));
    view.on_only_look(forward!(handle, |list: GameList, cx| {
        if let Some(opened) = list.received.take() {
            cx.close_sheet();
            cx.show_opened(opened);
        }
    }));

    view.on_open_menu(forward!(handle, GameList => open_menu()));
    view.on_choose_names(forward!(handle, GameList => offer_names()));
    view.on_toggle_name(forward!(handle, GameList => toggle_name(index)));
    view.on_export(forward!(handle, |list: GameList, cx, format| {
        selection::export(cx, list.selected(), format.to_core());
    }));
    view.on_delete(forward!(handle, |list: GameList, cx| selection::delete(cx, &list.selected())));
    view.on_review(forward!(handle, |list: GameList, cx| {
        cx.session.queue_reviews(selection::unreviewed(cx, &list.selected()));
        cx.close_sheet();
    }));
    view.on_stop_reviewing(forward!(handle, |cx| {
        cx.session.change_profile(|profile| profile.review_queue.clear());
        cx.close_sheet();
    }));
}

/// What a search has found. The games come back with it, since the list may have others by then.
struct Found {
    games: Games,
    matches: Vec<usize>,
}

/// Shows the games that match a query and a filter.
pub struct GameList {
    source: GameSource,
    /// The session's count of changes when the library was last listed.
    revision: Option<u64>,
    /// The games that the next search goes through.
    all: Games,
    query: SharedString,
    filter: LibraryFilter,
    searching: Option<Task<Found>>,
    /// The games that the last search went through, and the index of each row's game among them.
    games: Games,
    matches: Rc<[usize]>,
    place: ListPlace,
    /// What confirming the open sheet would add.
    addition: Vec<Arc<ListedGame>>,
    /// Where those games would open, if they have just been pasted or read.
    received: Option<Opened>,
    /// The names on the sheet that asks which are the player's.
    names: Vec<String>,
    name_rows: Rows<OfferedName>,
}

impl GameList {
    pub fn new(source: GameSource) -> Self {
        let games = match &source {
            GameSource::Library => Games::default(),
            GameSource::File { games, .. } | GameSource::Position(games) => games.clone(),
        };

        Self {
            source,
            revision: None,
            all: games.clone(),
            query: SharedString::new(),
            filter: LibraryFilter::default(),
            searching: None,
            matches: (0..games.len()).collect(),
            games,
            place: ListPlace::default(),
            addition: Vec::new(),
            received: None,
            names: Vec::new(),
            name_rows: Rows::default(),
        }
    }

    fn is_library(&self) -> bool {
        matches!(self.source, GameSource::Library)
    }

    /// The games that are listed now.
    fn selected(&self) -> Games {
        self.matches.iter().map(|&index| Arc::clone(&self.games[index])).collect()
    }

    fn set_query(&mut self, cx: &Context, query: SharedString) {
        self.query = query;
        self.place = ListPlace::default();
        self.search(cx);
    }

    fn set_filter(&mut self, cx: &Context, filter: LibraryFilter) {
        cx.view::<LibraryView>().set_filter(filter.clone());
        self.filter = filter;
        self.place = ListPlace::default();
        self.search(cx);
    }

    /// Searches in the background, in place of any search that is still running.
    fn search(&mut self, cx: &Context) {
        let games = self.all.clone();
        if self.query.is_empty() && self.filter == LibraryFilter::default() {
            self.searching = None;
            self.show_found(cx, Found { matches: (0..games.len()).collect(), games });
            return;
        }

        let query = self.query(cx);
        let search = move || Found { matches: query.search(&games), games };
        self.searching = Some(Task::start(cx.waker(), search));
    }

    fn query(&self, cx: &Context) -> Query {
        let filter = &self.filter;
        let mut query = Query::new(&self.query);

        if filter.is_own {
            query.own = Some(own_games::seats(cx));
        }
        if filter.seat != ui::Seat::None {
            query.seat = Some(filter.seat.to_core());
        }
        if filter.has_outcome {
            query.outcome = Some(match filter.outcome {
                ui::Outcome::Win => 1,
                ui::Outcome::Draw => 0,
                ui::Outcome::Loss => -1,
            });
        }
        query
    }

    fn open(&mut self, cx: &mut Context, row: i32) {
        let Some(&index) = self.matches.get(row as usize) else { return };
        self.place.row = row;
        self.place.is_scrolled = true;

        let game = &self.games[index];
        let stored = Subject::stored(cx.session.archive(), game.id);
        let mut subject = stored.unwrap_or_else(|| Subject::of_listed(game));
        subject.collection = self.selected();
        subject.has_next = row as usize + 1 < self.matches.len();

        if subject.is_legal() {
            cx.show_opened(reading::open(game, subject));
        } else {
            cx.show_opened(OpenError::Damaged.into());
        }
    }

    fn explore(&self, cx: &mut Context) {
        let subject = Subject { collection: self.selected(), ..Subject::empty(Game::Reversi) };
        cx.go(Route::Analysis(subject.into()));
    }

    fn confirm_addition(&mut self, cx: &mut Context) {
        let games = mem::take(&mut self.addition);
        cx.close_sheet();
        if games.is_empty() {
            return;
        }

        // The library is shown afresh, so that no search hides the new games.
        cx.go(Route::Library(GameSource::Library));
        adding::confirm(cx, games);
    }

    fn open_menu(&self, cx: &mut Context) {
        let games = self.selected();
        cx.view::<LibraryView>().set_selection(Selection {
            unreviewed: selection::unreviewed(cx, &games).len().min(MOST_QUEUED) as i32,
            deletable: selection::deletable(cx, &games).len() as i32,
            faulty: games.iter().filter(|game| !selection::is_sound(game)).count() as i32,
        });
        cx.open_sheet(SheetId::LibraryMenu);
    }

    fn offer_names(&mut self, cx: &mut Context) {
        self.names = own_games::names_to_offer(cx, &self.selected());
        self.name_rows.set(own_games::describe_names(cx, &self.names));
        cx.open_sheet(SheetId::OwnNames);
    }

    fn toggle_name(&mut self, cx: &mut Context, index: i32) {
        let Some(name) = self.names.get(index as usize) else { return };
        own_games::toggle_name(cx, name);
        self.name_rows.set(own_games::describe_names(cx, &self.names));
        self.search(cx);
    }

    fn show_found(&mut self, cx: &Context, Found { games, matches }: Found) {
        self.games = games;
        self.matches = matches.into();
        self.show_rows(cx);
    }

    fn show_rows(&self, cx: &Context) {
        let games = self.games.clone();
        let matches = Rc::clone(&self.matches);
        let is_numbered = matches!(self.source, GameSource::File { .. });
        let rows = lazy_model(matches.len(), move |row| {
            let index = *matches.get(row)?;
            Some(selection::row(&games[index], if is_numbered { index + 1 } else { 0 }))
        });

        let view = cx.view::<LibraryView>();
        view.set_is_empty(self.games.is_empty());
        view.set_games(rows);
        view.set_place(self.place.clone());
    }
}

impl Controller for GameList {
    fn enter(&mut self, cx: &mut Context) {
        let (kind, name) = match &self.source {
            GameSource::Library => (ListKind::Library, ""),
            GameSource::File { name, .. } => (ListKind::File, name.as_str()),
            GameSource::Position(_) => (ListKind::Position, ""),
        };

        let view = cx.view::<LibraryView>();
        view.set_kind(kind);
        view.set_names(self.name_rows.model());
        view.set_name(shortened(name));
        view.set_query(self.query.clone());
        view.set_filter(self.filter.clone());
        self.show_rows(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let revision = Some(cx.session.library_revision());
        if self.is_library() && self.revision != revision {
            self.revision = revision;
            self.all = library::list(cx.session.archive(), &clock::zone());
            self.search(cx);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(found) = cx.take(&mut self.searching) {
            self.show_found(cx, found);
        }
    }

    /// In the library, games that are pasted or opened are meant to be added to it.
    fn receive(&mut self, cx: &mut Context, opened: Opened) {
        match &opened.games {
            Some(games) if self.is_library() && opened.route.is_some() => {
                self.addition = adding::propose(cx, games);
                self.received = Some(opened);
            }
            _ => cx.show_opened(opened),
        }
    }

    fn cover(&mut self, _: &mut Context, covered: bool) {
        if !covered {
            self.addition = Vec::new();
            self.received = None;
        }
    }

    /// The rows share the games, and would keep them in memory.
    fn leave(&mut self, cx: &mut Context) {
        self.cover(cx, false);
        cx.view::<LibraryView>().set_games(ModelRc::default());
    }
}
