//! What both a review and the analysis board offer: to copy their game, save it, or play on.

use roundel_core::games::duel::{Annotation, Duel, Opponent, Position, Setup, Transcript};
use roundel_core::history::Study;

use super::stage::{GameFile, Stage};
use super::{keeping, party};
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

/// A game as it is copied or saved, with all its lines and comments.
pub fn whole_game(cx: &Context, subject: &Subject) -> Study {
    // The study of a game that was played here has neither its names nor its result.
    Study {
        tags: subject.tags.to_stored(),
        result: subject.result,
        ..keeping::study_of(cx, subject)
    }
}

/// Deals with a command about `game`, or about the position that `duel` has on the board.
pub fn command<S: Stage>(
    cx: &mut Context,
    command: Command,
    game: &Study,
    duel: &Duel<S::Board>,
    annotations: Vec<Annotation>,
) {
    let write = |format| S::write(game, format, annotations);

    match command {
        Command::Copy(Format::Svg) => {
            if let Some(file) = write(Format::Svg) {
                copy_picture(cx, &file.text);
            }
        }
        Command::Copy(format) => {
            if let Some(file) = write(format) {
                copy(cx, &file.text);
            }
        }
        Command::ToggleLine(seat) => S::toggle_line(cx, duel, seat),
        Command::Act(BoardAction::CopyPosition) => {
            if let Some(text) = S::write_position(&duel.position()) {
                copy(cx, &text);
            }
        }
        Command::Act(BoardAction::ShareLink) => {
            if let Some(fragment) = S::write_link(game) {
                cx.share_link(&fragment);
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

fn copy_picture(cx: &mut Context, svg: &str) {
    let is_copied = cx.clipboard().set_picture(svg);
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
    let own_names = &cx.session.profile().own_names;
    let own_seat = keeping::study_of(cx, subject).seat_of(cx.session.player_key(), own_names);
    let setup = setup_to_play_on::<S>(cx, duel, was_played_here);
    let (_, moves) = duel.history();

    let view = cx.view::<StudyView>();
    view.set_play_on_choice(Choice::Board(S::GAME, setup).to_view());
    view.set_can_keep(S::INFO.has_files && !was_played_here && !subject.is_anti);
    view.set_is_kept(subject.kept(archive).is_some());
    view.set_kept_seat(bridge::seat(own_seat));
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
