//! The list of a file's games, and its search.

use slint::{ComponentHandle, ModelRc};

use super::context::Context;
use super::controller::Controller;
use super::handle::Handle;
use super::ui::{AppWindow, LibraryRow, LibraryView};
use super::{convert, opening};
use crate::games::duel::Position;
use crate::games::reversi::BLACK;
use crate::games::reversi::notation::{GameRecord, Tags};

pub struct Library {
    /// Its file's; empty for pasted text.
    pub name: String,
    pub games: Vec<GameRecord>,
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LibraryView>();
    view.on_search(forward!(handle, |director| director.refresh()));
    view.on_open(forward!(handle, |director, number| {
        let library = director.context.library.clone();
        if let Some(game) = library
            .as_ref()
            .and_then(|library| library.games.get(usize::try_from(number - 1).ok()?))
        {
            opening::record(director, game);
        }
    }));
}

pub struct LibraryController;

impl LibraryController {
    /// One who `returns` from a game finds the list as they left it.
    pub fn new(context: &Context, returns: bool) -> Self {
        let view = context.ui.global::<LibraryView>();
        if !returns {
            view.set_query("".into());
            view.set_cursor(0);
        }
        Self
    }
}

impl Controller for LibraryController {
    fn refresh(&mut self, context: &mut Context) {
        let (view, Some(library)) = (context.ui.global::<LibraryView>(), context.library.clone())
        else {
            return;
        };
        let query = view.get_query().to_lowercase();
        let words = Vec::from_iter(query.split_whitespace());
        let found = Vec::from_iter(
            (0..library.games.len()).filter(|&index| matches(&library.games[index], &words)),
        );
        view.set_name(library.name.as_str().into());
        view.set_games(convert::lazy_model(found.len(), move |row| {
            found.get(row).map(|&index| row_of(index, &library.games[index]))
        }));
    }

    fn leave(&mut self, context: &mut Context) {
        context.ui.global::<LibraryView>().set_games(ModelRc::default());
    }
}

/// Each word must be in a name, the event or the date, or be how the game opens: `f5d6`.
fn matches(game: &GameRecord, words: &[&str]) -> bool {
    let Tags { black, white, event, date } = &game.tags;
    let opens_with = |word: &str| {
        let mut moves = game.moves.iter();
        word.as_bytes().chunks(2).all(|square| {
            str::from_utf8(square)
                .ok()
                .and_then(|square| square.parse().ok())
                .is_some_and(|square| moves.next() == Some(&square))
        })
    };
    words.iter().all(|word| {
        opens_with(word)
            || [black, white, event, date].iter().any(|tag| tag.to_lowercase().contains(word))
    })
}

fn row_of(index: usize, game: &GameRecord) -> LibraryRow {
    let (Tags { black, white, event, date }, end) = (&game.tags, game.board());
    let known = |tag: &str| if tag == "?" { "".into() } else { tag.into() };
    LibraryRow {
        number: index as i32 + 1,
        black: known(black),
        white: known(white),
        event: known(event),
        date: known(date),
        moves: game.moves.len() as i32,
        finished: end.turn().is_none(),
        lead: end.lead(BLACK).unwrap_or_default(),
        flawed: game.error.is_some(),
    }
}
