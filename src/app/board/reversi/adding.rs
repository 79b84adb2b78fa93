//! Adds a file's games to the library. A sheet first shows what was read.

use std::sync::Arc;

use roundel_core::games::reversi::Square;
use roundel_core::history::ListedGame;
use roundel_core::library::{self, Games};

use super::{own_games, selection};
use crate::app::bridge::text::shortened;
use crate::app::shell::prelude::*;

/// The sheet names so many of the players.
const PLAYERS_NAMED: usize = 6;

/// Opens the sheet. Returns the games that confirming it will add.
pub fn propose(cx: &mut Context, read: &Games) -> Vec<Arc<ListedGame>> {
    let sound: Vec<_> = read.iter().filter(|game| selection::is_sound(game)).cloned().collect();
    let sound_count = sound.len();
    let new = library::new_among(sound, &library::list(cx.session.archive(), &clock::zone()));

    let has_caveats =
        |game: &&Arc<ListedGame>| game.details().is_some_and(|details| !details.caveats.is_empty());
    let mut summary = Addition {
        read: read.len() as i32,
        new: new.len() as i32,
        known: (sound_count - new.len()) as i32,
        faulty: (read.len() - sound_count) as i32,
        doubtful: new.iter().filter(has_caveats).count() as i32,
        players: name_players(read),
        ..Addition::default()
    };

    if let Some(last) = read.last() {
        let board = last.record().board();
        summary.last_game = selection::row(last, 0);
        summary.last_position = model(Square::all().map(|square| bridge::seat(board.at(square))));
    }

    cx.view::<LibraryView>().set_addition(summary);
    cx.open_sheet(SheetId::AddGames);
    new
}

/// The most frequent names. An ellipsis stands for any others.
fn name_players(games: &Games) -> SharedString {
    let mut names = library::most_frequent_names(games.iter(), PLAYERS_NAMED + 1);
    if names.len() > PLAYERS_NAMED {
        names[PLAYERS_NAMED] = "…";
    }
    shortened(&names.join(" · "))
}

pub fn confirm(cx: &mut Context, games: Vec<Arc<ListedGame>>) {
    let notice = Notice { count: games.len() as i32, ..NoticeId::Added.into() };
    let undo = cx.session.add_games(games);
    cx.notices.post_undoable(notice, undo);

    own_games::queue_reviews(cx);
}
