//! Opens a game: a stored result, a file or the clipboard's text. The reading is done on a worker.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc;

use slint::{ComponentHandle, ToSharedString};

use super::director::Director;
use super::handle::Handle;
use super::library::Library;
use super::study::{self, Subject};
use super::ufo::ReplayController;
use super::ui::{AppWindow, Flaw, Notice, NoticeId, Screen, SheetId, Shell};
use super::{chooser, notices};
use crate::games::reversi::IllegalMove;
use crate::games::reversi::notation::{self, GameError, GameRecord, ReadError};
use crate::games::ufo::{Playback, Replay, ReplayError};
use crate::history::Id;
use crate::platform::files::{self, FileError};
use crate::platform::task::Search;
use crate::platform::text;
use crate::store::{self, Damage};

pub enum Opened {
    Games(Library),
    Replay(Box<Playback>),
    Refused(Notice),
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_open_file(chooser::choosing(handle, |handle| {
        chooser::choose_file(handle, NoticeId::NoOpenDialog, file)
    }));
    shell.on_paste(forward!(handle, |director| {
        match director.context.clipboard().map(|clipboard| clipboard.get_text().unwrap_or_default())
        {
            Some(text) => start(director, move || recognise(text.as_bytes(), None)),
            None => director.context.post(NoticeId::NoClipboard.into()),
        }
    }));
}

pub fn result(director: &mut Director, id: Id) {
    let subject = director.context.cache.archive().get(id).and_then(Subject::of_entry);
    if let Some(subject) = subject {
        if !study::review(director, subject) {
            arrive(director, Opened::Refused(flaw(Flaw::Damaged, 0, "")));
        }
    } else {
        let (sender, replay) = mpsc::channel();
        director.context.cache.store.read_replay(id, move |replay| _ = sender.send(replay));
        start(director, move || {
            replay.recv().map_or(Opened::Refused(flaw(Flaw::Damaged, 0, "")), playable)
        });
    }
}

pub fn file(director: &mut Director, path: PathBuf) {
    start(director, move || match files::read_file(&path) {
        Ok(bytes) => recognise(&bytes, Some(&path)),
        Err(cause) if cause.kind() == std::io::ErrorKind::FileTooLarge => {
            Opened::Refused(flaw(Flaw::OverLimit, 0, ""))
        }
        Err(cause) => {
            Opened::Refused(notices::file_error(NoticeId::Failed, &FileError { path, cause }))
        }
    });
}

fn start(director: &mut Director, read: impl FnOnce() -> Opened + Send + 'static) {
    director.opening = Search::start(|_| Some(read()), director.context.waker());
}

fn recognise(bytes: &[u8], path: Option<&Path>) -> Opened {
    // Squares could be picked out of any of Roundel's JSON, but wouldn't be a game.
    if text::decode(&bytes[..bytes.len().min(256)])
        .as_bytes()
        .trim_ascii_start()
        .strip_prefix(b"{")
        .is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\""))
    {
        return match store::read_replay(bytes) {
            (Some(replay), _) => playable(replay),
            (None, Some(Damage::Newer)) => Opened::Refused(flaw(Flaw::Newer, 0, "")),
            (None, _) => Opened::Refused(flaw(Flaw::Nothing, 0, "")),
        };
    }
    let name = path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    match notation::read(bytes, &|name| files::read_beside(path?, name)) {
        Ok(games) => Opened::Games(Library { name, games }),
        Err(ReadError::LongLine(_) | ReadError::TooMany) => {
            Opened::Refused(flaw(Flaw::OverLimit, 0, ""))
        }
        Err(ReadError::Nothing | ReadError::Binary) => Opened::Refused(flaw(Flaw::Nothing, 0, "")),
    }
}

fn playable(replay: Replay) -> Opened {
    match Playback::new(replay) {
        Ok(playback) => Opened::Replay(playback.into()),
        Err(ReplayError::Ruleset(_)) => Opened::Refused(flaw(Flaw::Newer, 0, "")),
        Err(_) => Opened::Refused(flaw(Flaw::Damaged, 0, "")),
    }
}

pub fn arrive(director: &mut Director, opened: Opened) {
    match opened {
        Opened::Games(Library { games, .. }) if games.len() == 1 => record(director, &games[0]),
        Opened::Games(library) => {
            director.context.library = Some(Rc::new(library));
            director.open(Screen::Library);
        }
        Opened::Replay(playback) => director
            .visit(Screen::Ufo, |context| Box::new(ReplayController::new(context, *playback))),
        Opened::Refused(notice) => {
            if director.context.shell().get_sheet() == SheetId::Open {
                director.close_sheet();
            }
            director.context.post(notice);
        }
    }
}

/// Opens a game as far as it is legal, and says what is wrong with the rest.
pub fn record(director: &mut Director, record: &GameRecord) {
    let error = record.error.as_deref();
    let has_board = !matches!(
        error,
        Some(
            GameError::BoardSize(_)
                | GameError::OtherGame(_)
                | GameError::SquareCount(_)
                | GameError::NoSideToMove
        )
    );
    if has_board {
        study::review(director, Subject::of_record(record));
    }
    if let Some(error) = error {
        arrive(director, Opened::Refused(explain(error)));
    }
}

fn explain(error: &GameError) -> Notice {
    match error {
        GameError::Illegal { number, written, why } => {
            let kind = match why {
                IllegalMove::Occupied => Flaw::Occupied,
                IllegalMove::FlipsNothing => Flaw::FlipsNothing,
                IllegalMove::GameOver => Flaw::AfterEnd,
                IllegalMove::NeedlessPass => Flaw::NeedlessPass,
            };
            flaw(kind, *number, written)
        }
        GameError::NotASquare { number, written } => flaw(Flaw::NotASquare, *number, written),
        GameError::OutOfTurn(number) => flaw(Flaw::OutOfTurn, *number, ""),
        GameError::CutShort(number) => flaw(Flaw::CutShort, *number, ""),
        GameError::BoardSize(size) => flaw(Flaw::BoardSize, *size as usize, ""),
        GameError::SquareCount(_) | GameError::NoSideToMove => flaw(Flaw::BadPosition, 0, ""),
        GameError::OtherGame(_) => flaw(Flaw::Nothing, 0, ""),
    }
}

fn flaw(flaw: Flaw, number: usize, written: &str) -> Notice {
    Notice {
        flaw,
        count: number as i32,
        detail: written.to_shared_string(),
        ..NoticeId::Flawed.into()
    }
}
