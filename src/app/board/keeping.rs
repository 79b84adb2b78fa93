//! Keeps a game in the archive as a study, and forgets it again.

use roundel_core::games::duel::{Seat, Transcript};
use roundel_core::history::{Event, Study};

use crate::app::shell::prelude::*;

/// The study of a game as it is stored, or else a new one that isn't stored yet.
pub fn study_of(cx: &Context, subject: &Subject) -> Study {
    let archive = cx.session.archive();
    if let Some(study) = subject.kept(archive) {
        return study;
    }

    let mut study = Study {
        id: cx.session.fresh_id(),
        at: cx.session.now(),
        game: subject.game,
        player: cx.session.player(),
        seat: None,
        transcript: Transcript { undone: 0, ..subject.transcript.clone() },
        variations: subject.variations.clone(),
        replaces: Vec::new(),
        tags: subject.tags.to_stored(),
        result: subject.result,
        notes: subject.notes.clone(),
    };

    if let Some(result) = subject.result(archive) {
        study.id = result.id;
        study.player = result.player.clone();
        // The names stay with the result alone, where they can be changed.
        study.tags.fill(String::new());
        study.result = None;
    }
    study
}

/// Stores a study in place of any earlier version, and ties `subject` to it.
pub fn store(cx: &mut Context, subject: &mut Subject, mut study: Study) {
    // An added game is nobody's until someone changes it.
    if study.player.is_empty() {
        study.player = cx.session.player();
    }

    subject.id = Some(study.id);
    cx.session.store_player_name();
    cx.session.record([Event::Study(Study { at: cx.session.now(), ..study })]);
}

/// Keeps a game for the current player, who says that they had `seat` in it.
pub fn keep(cx: &mut Context, subject: &mut Subject, study: Study, seat: Option<Seat>) {
    let player = cx.session.player();
    store(cx, subject, Study { seat, player, ..study });
    cx.close_sheet();
    cx.post(NoticeId::Kept);
}

/// Deletes a kept game. A study that shares its id with a result stays, or the result would go too.
pub fn forget(cx: &mut Context, subject: &mut Subject) {
    let archive = cx.session.archive();
    if let Some(study) = subject.kept(archive)
        && !archive.has_finished(study.id)
    {
        subject.id = None;
        let undo = cx.session.delete([study.id]);
        cx.notices.post_undoable(NoticeId::Forgotten.into(), undo);
    }
    cx.close_sheet();
}
