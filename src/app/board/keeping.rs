//! Keeps a game in the archive as a study, and forgets it again.

use jiff::{SignedDuration, Timestamp};
use roundel_core::games::duel::{Seat, Transcript};
use roundel_core::history::{Event, Study};

use crate::app::shell::prelude::*;

/// The study of a game as it is stored, or else a new one that isn't stored yet.
pub fn study_of(cx: &Context, subject: &Subject) -> Study {
    let archive = cx.session.archive();
    if let Some(study) = subject.study(archive) {
        return study.clone();
    }

    let mut study = Study {
        id: cx.session.fresh_id(),
        at: Timestamp::MIN,
        game: subject.game,
        player: cx.session.player(),
        seat: None,
        transcript: Transcript { undone: 0, ..subject.transcript.clone() },
        variations: Vec::new(),
        tags: subject.written_tags(),
        result: subject.result,
    };

    if let Some(result) = subject.result(archive) {
        study.id = result.id;
        study.player = result.player.clone();
        // The names stay with the result alone, where they can be changed.
        study.tags.fill(String::new());
    }
    study
}

/// Stores a study in place of any earlier version, and ties `subject` to it.
pub fn store(cx: &mut Context, subject: &mut Subject, study: Study) {
    // It must be later than the last version, even if that came from a clock that is ahead.
    let just_after = study.at.checked_add(SignedDuration::from_millis(1)).unwrap_or(Timestamp::MAX);
    let at = clock::now().max(just_after);

    subject.id = Some(study.id);
    cx.session.store_player_name();
    cx.session.record([Event::Study(Study { at, ..study })]);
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
    if let Some(study) = subject.study(archive)
        && !archive.has_finished(study.id)
    {
        subject.id = None;
        cx.session.record([Event::delete(study.id)]);
        cx.post(NoticeId::Forgotten);
    }
    cx.close_sheet();
}
