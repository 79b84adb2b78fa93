//! Copies or saves the Reversi game that is under review.

use super::Subject;
use crate::app::director::Director;
use crate::app::handle::Handle;
use crate::app::ui::{NoticeId, StudyView};
use crate::app::{chooser, convert};
use crate::games::Game;
use crate::games::duel::Duel;
use crate::games::reversi::notation::{Format, GameRecord};
use crate::platform::files;

pub fn connect(view: &StudyView<'_>, handle: &Handle) {
    view.on_copy(forward!(handle, |director, format| {
        if let Some((_, text)) = written(director, format) {
            let context = &mut director.context;
            let is_copied = context
                .clipboard()
                .is_some_and(|clipboard| clipboard.set_text(text.trim_end()).is_ok());
            context.post(if is_copied { NoticeId::Copied } else { NoticeId::NoClipboard }.into());
        }
    }));
    let chooser = handle.clone();
    view.on_save(move |format| {
        let handle = chooser.clone();
        chooser.send(move |director| {
            if let Some((format, text)) = written(director, format) {
                chooser::save_as(&handle, "reversi", format.extension(), move |path| {
                    files::write_file(path, text.as_bytes())
                });
            }
        });
    });
}

/// A game that a transcript can't hold is written as GGF instead.
fn written(director: &Director, format: i32) -> Option<(Format, String)> {
    let Subject { transcript, tags, .. } =
        director.subject().filter(|subject| subject.game == Game::Reversi)?;
    let duel = Duel::resume(&transcript).ok()?;
    let (start, moves) = duel.history();
    let record = GameRecord::of(tags, start, moves.iter().copied());
    [convert::nth(&Format::ALL, format)?, Format::Ggf]
        .into_iter()
        .find_map(|format| Some((format, format.write(&record)?)))
}
