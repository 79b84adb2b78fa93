//! Opens a stored result, a file or the clipboard's text. The reading is done in the background.

use std::io;
use std::path::{Path, PathBuf};

use super::board::reversi;
use super::shell::{Opened, notices};
use crate::app::shell::prelude::*;
use crate::games::ufo::{Playback, Replay, ReplayError};
use crate::history::Id;
use crate::platform::files::{self, FileError};
use crate::platform::text;
use crate::store::{self, Damage};

/// What the files that can be opened are usually called. The first release named replays `.json`.
pub const EXTENSIONS: &[&str] =
    &[store::REPLAY_EXTENSION, "ggf", "pgn", "wtb", "obf", "txt", "json"];

pub fn result(cx: &mut Context, id: Id) {
    let Some(result) = cx.cache.archive().get(id) else { return };
    match Subject::of_result(result) {
        Some(subject) if subject.is_legal() => cx.go(Route::Review(subject)),
        Some(_) => cx.arrive(OpenError::Damaged.into()),
        None => {
            let open = |mut found: Vec<_>| found.pop().map_or(OpenError::Damaged.into(), playable);
            cx.opening = Some(cx.cache.store.read_replays(vec![id], open));
        }
    }
}

pub fn file(cx: &mut Context, path: PathBuf) {
    start(cx, move || match files::read_file(&path) {
        Ok(bytes) => recognise(&bytes, Some(&path)),
        Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => OpenError::OverLimit.into(),
        Err(cause) => notices::file_error(NoticeId::Failed, &FileError { path, cause }).into(),
    });
}

pub fn paste(cx: &mut Context) {
    match cx.clipboard().get() {
        Some(text) => start(cx, move || recognise(text.as_bytes(), None)),
        None => cx.post(NoticeId::NoClipboard),
    }
}

fn start(cx: &mut Context, read: impl FnOnce() -> Opened + Send + 'static) {
    cx.opening = Some(Task::start(cx.waker(), |_| Some(read())));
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
        (None, Some(Damage::Newer)) => OpenError::Newer.into(),
        (None, _) => OpenError::Nothing.into(),
    }
}

fn playable(replay: Replay) -> Opened {
    match Playback::new(replay) {
        Ok(playback) => Route::Replay(playback.into()).into(),
        Err(ReplayError::Ruleset(_)) => OpenError::Newer.into(),
        Err(_) => OpenError::Damaged.into(),
    }
}
