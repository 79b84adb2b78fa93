//! Opens a stored result, a file or the clipboard's text. The reading is done in the background.

use std::io;
use std::path::{Path, PathBuf};

use super::board::reversi;
use super::bridge::ui::{NoticeId, OpenError};
use super::shell::{Context, Opened, Route, Subject, notices};
use crate::games::ufo::{Playback, Replay, ReplayError};
use crate::history::Id;
use crate::platform::files::{self, FileError};
use crate::platform::{Task, text};
use crate::store::{self, Damage};

pub fn result(context: &mut Context, id: Id) {
    let Some(result) = context.cache.archive().get(id) else { return };
    match Subject::of_result(result) {
        Some(subject) if subject.is_legal() => context.go(Route::Review(subject)),
        Some(_) => context.arrive(Opened::refused(OpenError::Damaged)),
        None => {
            let open = |mut found: Vec<Replay>| {
                found.pop().map_or(Opened::refused(OpenError::Damaged), playable)
            };
            context.opening = Some(context.cache.store.read_replays(vec![id], open));
        }
    }
}

pub fn file(context: &mut Context, path: PathBuf) {
    start(context, move || match files::read_file(&path) {
        Ok(bytes) => recognise(&bytes, Some(&path)),
        Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => {
            Opened::refused(OpenError::OverLimit)
        }
        Err(cause) => Opened {
            route: None,
            notice: Some(notices::file_error(NoticeId::Failed, &FileError { path, cause })),
        },
    });
}

pub fn paste(context: &mut Context) {
    match context.clipboard.get() {
        Some(text) => start(context, move || recognise(text.as_bytes(), None)),
        None => context.post(NoticeId::NoClipboard),
    }
}

fn start(context: &mut Context, read: impl FnOnce() -> Opened + Send + 'static) {
    context.opening = Some(Task::start(context.waker(), |_| Some(read())));
}

fn recognise(bytes: &[u8], path: Option<&Path>) -> Opened {
    // JSON is never read as Reversi, because ids such as `c632713b` look like squares.
    let start = text::decode(&bytes[..bytes.len().min(256)]);
    if !start.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
    {
        return reversi::read(bytes, path);
    }
    match store::read_replay(bytes) {
        (Some(replay), _) => playable(replay),
        (None, Some(Damage::Newer)) => Opened::refused(OpenError::Newer),
        (None, _) => Opened::refused(OpenError::Nothing),
    }
}

fn playable(replay: Replay) -> Opened {
    match Playback::new(replay) {
        Ok(playback) => Route::Replay(playback.into()).into(),
        Err(ReplayError::Ruleset(_)) => Opened::refused(OpenError::Newer),
        Err(_) => Opened::refused(OpenError::Damaged),
    }
}
