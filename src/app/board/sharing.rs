//! What both a review and the analysis board offer: to copy their game, save it, or play on.

use roundel_core::games::duel::{Duel, Opponent, Position, Setup, Transcript};

use super::party;
use super::stage::{GameFile, Stage};
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

/// Deals with a command about the game on the board. `remarks` are the grades of its moves.
pub fn command<S: Stage>(
    cx: &mut Context,
    command: Command,
    subject: &Subject,
    duel: &Duel<S::Board>,
    remarks: Vec<String>,
) {
    let write = |format| {
        let on_board = Subject { transcript: duel.transcript(), ..subject.clone() };
        S::write(on_board, format, remarks)
    };

    match command {
        Command::Copy(format) => {
            if let Some(file) = write(format) {
                copy(cx, &file.text);
            }
        }
        Command::Act(BoardAction::CopyPosition) => {
            if let Some(text) = S::write_position(&duel.position()) {
                copy(cx, &text);
            }
        }
        Command::Save(format) => {
            if let Some(GameFile { extension, text }) = write(format) {
                chooser::save(cx, S::GAME.info().name, extension, text);
            }
        }
        Command::PlayOn(setup) if duel.position().turn().is_some() => play_on::<S>(cx, duel, setup),
        _ => (),
    }
}

fn copy(cx: &mut Context, text: &str) {
    let is_copied = cx.clipboard().set(text.trim_end());
    cx.post(if is_copied { NoticeId::Copied } else { NoticeId::NoClipboard });
}

/// Starts an untimed game from the position on the board.
fn play_on<S: Stage>(cx: &mut Context, duel: &Duel<S::Board>, setup: Setup) {
    let mut duel = duel.clone();
    duel.cut();
    let transcript = Transcript { setup, given: duel.ply(), clock: None, ..duel.transcript() };
    cx.go(Route::Play(S::GAME, Start::From(transcript)));
}

/// Shows the facts about the game, and what can be done with it.
pub fn show<S: Stage>(cx: &Context, subject: &Subject, duel: &Duel<S::Board>) {
    let archive = cx.session.archive();
    let was_played_here = subject.result(archive).is_some();
    let study = subject.study(archive);
    let setup = setup_to_play_on::<S>(cx, duel, was_played_here);
    let (_, moves) = duel.history();

    let view = cx.view::<StudyView>();
    view.set_play_on_choice(Choice::Board(S::GAME, setup).to_view());
    view.set_can_keep(S::INFO.has_files && !was_played_here && !subject.is_anti);
    view.set_is_kept(study.is_some());
    view.set_kept_seat(bridge::seat(study.and_then(|study| study.seat)));
    view.set_has_next(subject.has_next);
    view.set_is_anti(subject.is_anti);
    view.set_has_start(subject.transcript.start.is_some());
    view.set_length(moves.len() as i32);
    cx.view::<BoardView>().set_names(model(subject.names()));

    if let Some(result) = subject.result(archive) {
        let names = [result.player.clone(), result.friend.clone().unwrap_or_default()];
        let people = party::seated(&mut cx.people(), names, duel.setup());
        cx.view::<BoardView>().set_people(model(people));
    }
}

/// The setup that is offered first for playing on.
///
/// A game that was played here, or against the computer, goes on as it was. In any other, the
/// player takes the side that is to move, against their usual opponent.
fn setup_to_play_on<S: Stage>(cx: &Context, duel: &Duel<S::Board>, was_played_here: bool) -> Setup {
    let setup = duel.setup();
    if was_played_here || setup.opponent != Opponent::Friend {
        return setup;
    }

    Setup {
        opponent: cx.session.profile().setup(S::GAME).opponent,
        seat: duel.position().turn().unwrap_or_default(),
        opener: setup.opener,
    }
}
