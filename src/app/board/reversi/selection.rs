//! What can be done with the games that a list has selected.

use std::sync::Arc;

use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::notation::Format;
use roundel_core::games::reversi::openings;
use roundel_core::history::{Id, ListedGame};
use roundel_core::library::Games;

use crate::app::bridge::text::shortened;
use crate::app::shell::prelude::*;
use crate::app::shell::{chooser, known, notices};
use crate::platform::files;

/// A game with no names and no named opening is told apart by so many of its first moves.
const MOVES_IN_TITLE: usize = 6;

/// Whether a game was read to its end, and is played by the usual rules.
pub fn is_sound(game: &ListedGame) -> bool {
    game.error().is_none() && !game.is_anti()
}

/// How a game is listed. `number` is its place in a file, or 0.
pub fn row(game: &ListedGame, number: usize) -> LibraryRow {
    let notes = game.details().map(|details| details.notes.clone()).unwrap_or_default();
    let usual_name = openings::name(game.start(), &game.moves).unwrap_or_default();
    let opening = if notes.opening.is_empty() { usual_name } else { &notes.opening };
    let first_moves = &game.moves[..game.moves.len().min(MOVES_IN_TITLE)];

    LibraryRow {
        number: number as i32,
        black: known(&game.tags.black),
        white: known(&game.tags.white),
        event: known(&game.tags.event),
        date: known(&game.tags.date),
        opening: shortened(opening),
        keywords: shortened(&notes.keywords),
        first_moves: join_moves(first_moves).into(),
        moves: game.moves.len() as i32,
        finished: game.score.is_some(),
        score: game.score.unwrap_or_default().into(),
        has_error: game.error().is_some(),
    }
}

/// Asks where to save the sound games, and writes them there.
pub fn export(cx: &mut Context, games: Games, format: Format) {
    cx.close_sheet();
    chooser::save_with(cx, "reversi-games", format.extension(), move |_, path| {
        let sound = games.iter().filter(|game| is_sound(game));
        let text: String = sound.filter_map(|game| format.write(&game.record())).collect();

        files::write_file(path, text.as_bytes())?;
        Ok(notices::about_file(NoticeId::Written, path))
    });
}

/// Those that can be deleted from the library. A game that was played here is deleted in Scores.
pub fn deletable(cx: &Context, games: &[Arc<ListedGame>]) -> Vec<Id> {
    let archive = cx.session.archive();
    games.iter().map(|game| game.id).filter(|&id| !archive.has_finished(id)).collect()
}

pub fn delete(cx: &mut Context, games: &[Arc<ListedGame>]) {
    let ids = deletable(cx, games);
    let notice = Notice { count: ids.len() as i32, ..NoticeId::GamesDeleted.into() };

    let undo = cx.session.delete(ids);
    cx.notices.post_undoable(notice, undo);
    cx.close_sheet();
}

/// Those that have moves, and no review yet.
pub fn unreviewed(cx: &Context, games: &[Arc<ListedGame>]) -> Vec<Id> {
    let archive = cx.session.archive();
    let playable = games.iter().filter(|game| !game.moves.is_empty());
    playable.map(|game| game.id).filter(|&id| archive.review(id).is_none()).collect()
}
