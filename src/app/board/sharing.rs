//! What both a review and the analysis board can do with their game: copy, save, keep and play on.

use super::stage::Stage;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Opponent, Position, Seat, Setup, Transcript};
use roundel_core::history::{Event, Study};

/// Deals with a command about the game on the board. `remarks` are the grades of its moves.
pub fn command<S: Stage>(
    cx: &mut Context,
    command: Command,
    subject: &Subject,
    duel: &Duel<S::Board>,
    remarks: impl FnOnce() -> Vec<String>,
) {
    let write = |format| {
        S::write(Subject { transcript: duel.transcript(), ..subject.clone() }, format, remarks())
    };
    match command {
        Command::Copy(format) => write(format).into_iter().for_each(|(_, text)| copy(cx, &text)),
        Command::Act(BoardAction::CopyPosition) => {
            S::write_position(&duel.position()).into_iter().for_each(|text| copy(cx, &text))
        }
        Command::Save(format) => {
            if let Some((extension, text)) = write(format) {
                chooser::save(cx, S::GAME.info().name, extension, text);
            }
        }
        Command::PlayOn(setup) if duel.position().turn().is_some() => {
            let mut duel = duel.clone();
            duel.cut();
            let transcript =
                Transcript { setup, given: duel.ply(), clock: None, ..duel.transcript() };
            cx.go(Route::Play(S::GAME, Start::From(transcript)));
        }
        _ => (),
    }
}

fn copy(cx: &mut Context, text: &str) {
    let is_copied = cx.clipboard().set(text.trim_end());
    cx.post(if is_copied { NoticeId::Copied } else { NoticeId::NoClipboard });
}

pub fn show<S: Stage>(cx: &Context, subject: &Subject, duel: &Duel<S::Board>) {
    let (view, archive, own) = (cx.view::<StudyView>(), cx.session.archive(), duel.setup());
    // A game against the computer goes on as it was. Any other offers the side that is to move.
    let other = Setup {
        seat: duel.position().turn().unwrap_or_default(),
        opener: own.opener,
        ..cx.session.profile().setup(S::GAME)
    };
    let is_own = subject.result(archive).is_some();
    view.set_play_on_choice(
        Choice::Board(
            S::GAME,
            if is_own || own.opponent != Opponent::Friend { own } else { other },
        )
        .to_view(),
    );
    view.set_can_keep(
        S::GAME.info().board.is_some_and(|board| board.has_files) && !is_own && !subject.is_anti,
    );
    view.set_is_kept(subject.study(archive).is_some());
    view.set_kept_seat(bridge::seat(subject.study(archive).and_then(|study| study.seat)));
    view.set_has_next(subject.has_next);
    view.set_is_anti(subject.is_anti);
    view.set_has_start(subject.transcript.start.is_some());
    view.set_length(duel.history().1.len() as i32);
    cx.view::<BoardView>().set_names(model(subject.names()));
}

/// The study of a game as it is stored, or as it would first be.
pub fn study_of(cx: &Context, subject: &Subject) -> Study {
    let archive = cx.session.archive();
    let result = subject.result(archive);
    subject.study(archive).cloned().unwrap_or_else(|| Study {
        id: result.map_or(cx.session.fresh_id(), |result| result.id),
        at: jiff::Timestamp::MIN,
        game: subject.game,
        player: result.map_or(cx.session.player(), |result| result.player.clone()),
        seat: None,
        transcript: Transcript { undone: 0, ..subject.transcript.clone() },
        variations: Vec::new(),
        // A result has its own names, which can be changed.
        tags: if result.is_some() { <_>::default() } else { subject.written_tags() },
        result: subject.result,
    })
}

pub fn store(cx: &mut Context, subject: &mut Subject, study: Study) {
    // It must win over an earlier one even if that came from a computer whose clock is ahead.
    let at = clock::now()
        .max(study.at.saturating_add(jiff::SignedDuration::from_millis(1)).unwrap_or(study.at));
    subject.id = Some(study.id);
    cx.session.store_player_name();
    cx.session.record([Event::Study(Study { at, ..study })]);
}

pub fn keep(cx: &mut Context, subject: &mut Subject, study: Study, seat: Option<Seat>) {
    store(cx, subject, Study { seat, player: cx.session.player(), ..study });
    cx.close_sheet();
    cx.post(NoticeId::Kept);
}

pub fn forget(cx: &mut Context, subject: &mut Subject) {
    let archive = cx.session.archive();
    if let Some(study) = subject.study(archive).filter(|study| !archive.has_finished(study.id)) {
        subject.id = None;
        cx.session.record([Event::delete(study.id)]);
        cx.post(NoticeId::Forgotten);
    }
    cx.close_sheet();
}
