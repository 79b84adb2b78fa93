//! Opens a stored result, a file or the clipboard's text. The reading is done in the background.

use std::io;
use std::path::{Path, PathBuf};

use super::board::reversi;
use super::shell::{Opened, chooser, notices};
use crate::app::shell::prelude::*;
use crate::platform::files::{self, FileError};
use roundel_core::base::text;
use roundel_core::games::reversi::notation;
use roundel_core::games::ufo::{Playback, Replay, ReplayError};
use roundel_core::history::Id;
use roundel_core::store::{self, Damage};

/// What the files that can be opened are usually called. The first release named replays `.json`.
pub const EXTENSIONS: &[&str] =
    &[store::REPLAY_EXTENSION, "ggf", "pgn", "wtb", "obf", "sgf", "txt", "json"];

pub fn result(cx: &mut Context, id: Id) {
    match Subject::stored(cx.session.archive(), id) {
        Some(subject) if subject.is_legal() => cx.go(Route::Review(subject.into())),
        Some(_) => cx.show_opened(OpenError::Damaged.into()),
        None => {
            let open = |mut found: Vec<_>| found.pop().map_or(OpenError::Damaged.into(), playable);
            cx.navigation.opening = Some(cx.session.store().read_replays(vec![id], open));
        }
    }
}

/// The Open sheet lists this many files.
const RECENT_FILES: usize = 3;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_open_file(forward!(handle, |cx| chooser::open(
        cx,
        EXTENSIONS,
        NoticeId::NoOpenDialog,
        file
    )));
    shell.on_paste(forward!(handle, |cx| paste(cx)));
    let view = ui.global::<LibraryView>();
    view.on_choose_source(forward!(handle, |cx| {
        let name = |path: &String| {
            Path::new(path).file_name().unwrap_or_default().display().to_string().into()
        };
        cx.view::<LibraryView>()
            .set_recent(model(cx.settings().recent_files.iter().take(RECENT_FILES).map(name)));
        cx.open_sheet(SheetId::Open);
    }));
    view.on_open_recent(forward!(handle, |cx, index| {
        let path = cx.settings().recent_files.get(index as usize).map(PathBuf::from);
        path.into_iter().for_each(|path| file(cx, path));
    }));
    view.on_open_kept(forward!(handle, |cx| cx.go(reversi::kept_games(cx.session.archive()))));
}

fn remember(cx: &mut Context, path: &Path) {
    let Some(path) = std::path::absolute(path).ok().and_then(|it| it.to_str().map(String::from))
    else {
        return;
    };
    cx.session.change_settings(|settings| {
        settings.recent_files.retain(|other| *other != path);
        settings.recent_files.insert(0, path);
        settings.recent_files.truncate(RECENT_FILES);
    });
}

pub fn file(cx: &mut Context, path: PathBuf) {
    remember(cx, &path);
    start(cx, move || match files::read_file(&path) {
        Ok(bytes) => recognise(&bytes, Some(&path)),
        Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => OpenError::OverLimit.into(),
        Err(cause) => notices::file_error(NoticeId::Failed, &FileError { path, cause }).into(),
    });
}

fn paste(cx: &mut Context) {
    match cx.clipboard().get() {
        Some(text) => start(cx, move || recognise(text.as_bytes(), None)),
        None => cx.post(NoticeId::NoClipboard),
    }
}

fn start(cx: &mut Context, read: impl FnOnce() -> Opened + Send + 'static) {
    cx.navigation.opening = Some(Task::start(cx.waker(), |_| Some(read())));
}

fn recognise(bytes: &[u8], path: Option<&Path>) -> Opened {
    // Other JSON is never read as Reversi, because ids such as `c632713b` look like squares.
    let start = text::decode(&bytes[..bytes.len().min(256)]);
    let is_json =
        start.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    if !is_json || notation::is_json_game(bytes) {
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
