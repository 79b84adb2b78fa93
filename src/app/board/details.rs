//! A game's names, date, result, notes and comments: showing them, and storing what is typed.

use std::fmt::Display;

use roundel_core::history::Study;

use super::keeping;
use crate::app::bridge::text::one_line;
use crate::app::shell::prelude::*;

/// The moves that lead to a game's note.
const NO_MOVES: &[&str] = &[];

/// Shows the details. `line` leads to the position on the board, the way round that it was played.
///
/// A game that `is_played_out` is scored by its board, so its result can't be edited.
pub fn show(cx: &Context, subject: &Subject, line: &[impl Display], is_played_out: bool) {
    let notes = keeping::study_of(cx, subject).notes;
    let [black, white, event, date] = subject.tags.to_stored().map(|tag| one_line(&tag).into());
    let result = subject.result.map(|black| format!("{black}-{}", 64_u8.saturating_sub(black)));

    let view = cx.view::<DetailsView>();
    view.set_is_played_out(is_played_out);
    view.set_has_comments(!notes.comments.is_empty());
    view.set_details(Details {
        black,
        white,
        event,
        date,
        result: result.unwrap_or_default().into(),
        opening: bridge::text::shortened(&notes.opening),
        keywords: one_line(&notes.keywords).into(),
        note: bridge::text::comment(notes.comment(NO_MOVES)),
        comment: bridge::text::comment(notes.comment(line)),
    });
}

/// Stores a study with one detail changed. If the text can't be taken, its sheet stays open.
pub fn edit(
    cx: &mut Context,
    subject: &mut Subject,
    mut study: Study,
    (detail, text): (Detail, &str),
    line: &[impl Display],
) {
    let is_taken = change(&mut study, detail, text.trim(), line);
    cx.view::<DetailsView>().set_is_refused(!is_taken);
    if !is_taken {
        return;
    }

    subject.transcript.moves.clone_from(&study.transcript.moves);
    keeping::store(cx, subject, study);
    cx.open_sheet(SheetId::Details);
}

/// Returns whether the text could be taken whole.
fn change(study: &mut Study, detail: Detail, text: &str, line: &[impl Display]) -> bool {
    let [black, white, event, date] = &mut study.tags;
    let field = match detail {
        Detail::Black => black,
        Detail::White => white,
        Detail::Event => event,
        Detail::Date => date,
        Detail::Opening => &mut study.notes.opening,
        Detail::Keywords => &mut study.notes.keywords,
        Detail::Result => return study.set_result(text),
        Detail::Note => return study.notes.set_comment(NO_MOVES, text),
        Detail::Comment => return study.notes.set_comment(line, text),
    };

    *field = text.into();
    true
}
