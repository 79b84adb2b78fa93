//! Opens a stored result, a file or the clipboard's text. The reading is done in the background.

use std::io;
use std::path::{self, Path, PathBuf};

use roundel_core::base::text;
use roundel_core::games::reversi::notation;
use roundel_core::games::ufo::{Challenge, ChallengeError, Playback, Replay, ReplayError};
use roundel_core::history::Id;
use roundel_core::store::{self, Damage};

use super::board::reversi;
use super::shell::{Opened, chooser, notices};
use crate::app::shell::prelude::*;
use crate::platform::files::{self, FileError};

/// The extensions that the file dialog offers. The first release named its replays `.json`.
pub const EXTENSIONS: &[&str] =
    &[store::REPLAY_EXTENSION, "ggf", "pgn", "wtb", "obf", "sgf", "txt", "json"];

/// The Open sheet lists this many files.
const RECENT_FILES: usize = 3;
/// How many bytes at the start of a file are looked at to tell whether it is JSON.
const SNIFFED_BYTES: usize = 256;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_open_file(forward!(handle, |cx| {
        chooser::open(cx, EXTENSIONS, NoticeId::NoOpenDialog, file);
    }));
    shell.on_paste(forward!(handle, |cx| paste(cx)));

    let view = ui.global::<LibraryView>();
    view.on_choose_source(forward!(handle, |cx| show_open_sheet(cx)));
    view.on_open_recent(forward!(handle, |cx, index| {
        if let Some(path) = cx.settings().recent_files.get(index as usize).cloned() {
            file(cx, path.into());
        }
    }));
}

/// Opens a stored game: a board game's review, or else its replay.
pub fn result(cx: &mut Context, id: Id) {
    match Subject::stored(cx.session.archive(), id) {
        Some(subject) if subject.is_legal() => cx.go(Route::Review(Box::new(subject))),
        Some(_) => cx.show_opened(OpenError::Damaged.into()),
        None => stored_replay(cx, id),
    }
}

fn stored_replay(cx: &mut Context, id: Id) {
    let reading = cx.session.store().read_replays(vec![id], |mut replays| match replays.pop() {
        Some(replay) => open_replay(replay),
        None => OpenError::Damaged.into(),
    });
    cx.navigation.opening = Some(reading);
}

/// Opens a file of games or a replay, whichever it turns out to be.
pub fn file(cx: &mut Context, path: PathBuf) {
    add_to_recent_files(cx, &path);
    open_in_background(cx, move || match files::read_file(&path) {
        Ok(bytes) => open_bytes(&bytes, Some(&path)),
        Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => OpenError::OverLimit.into(),
        Err(cause) => notices::file_error(NoticeId::Failed, &FileError { path, cause }).into(),
    });
}

/// Opens a text that was pasted, or the link that led to the page.
pub fn pasted(cx: &mut Context, text: String) {
    open_in_background(cx, move || match Challenge::find(&text) {
        Some(challenge) => open_challenge(challenge),
        None => open_bytes(text.as_bytes(), None),
    });
}

fn paste(cx: &mut Context) {
    let open = |cx: &mut Context, text| match text {
        Some(text) => pasted(cx, text),
        None => cx.post(NoticeId::NoClipboard),
    };

    // A browser may have to ask the player first.
    if let Some(browser) = cx.browser() {
        cx.when_done(browser.read_clipboard(cx.waker()), open);
    } else {
        let text = cx.clipboard().get();
        open(cx, text);
    }
}

fn show_open_sheet(cx: &mut Context) {
    let mut names = Vec::new();
    for path in cx.settings().recent_files.iter().take(RECENT_FILES) {
        let name = Path::new(path).file_name().unwrap_or_default();
        names.push(bridge::text::shortened(&name.to_string_lossy()));
    }

    cx.view::<LibraryView>().set_recent(model(names));
    cx.open_sheet(SheetId::Open);
}

fn add_to_recent_files(cx: &mut Context, path: &Path) {
    // The settings hold absolute paths as text. Any other file is opened, but not listed.
    let Ok(absolute) = path::absolute(path) else { return };
    let Some(path) = absolute.to_str() else { return };

    cx.session.change_settings(|settings| {
        settings.recent_files.retain(|other| other != path);
        settings.recent_files.insert(0, path.to_owned());
        settings.recent_files.truncate(RECENT_FILES);
    });
}

fn open_in_background(cx: &mut Context, open: impl FnOnce() -> Opened + Send + 'static) {
    cx.navigation.opening = Some(Task::start(cx.waker(), open));
}

/// Reads Reversi games or a replay. `path` is `None` for pasted text.
fn open_bytes(bytes: &[u8], path: Option<&Path>) -> Opened {
    // Other JSON is never read as Reversi, because ids such as `c632713b` look like squares.
    if !starts_like_json(bytes) || notation::is_json_game(bytes) {
        return reversi::read(bytes, path);
    }

    match store::read_replay(bytes) {
        (Some(replay), _) => open_replay(replay),
        (None, Some(Damage::Newer)) => OpenError::Newer.into(),
        (None, _) => OpenError::Nothing.into(),
    }
}

/// Whether the text begins with a brace and then a quotation mark, apart from white space.
fn starts_like_json(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(SNIFFED_BYTES)]);
    let Some(after_brace) = start.trim_start().strip_prefix('{') else { return false };
    after_brace.trim_start().starts_with('"')
}

fn open_challenge(challenge: Result<Challenge, ChallengeError>) -> Opened {
    match challenge {
        Ok(challenge) => Route::Play(Game::Ufo, Start::Challenge(challenge)).into(),
        Err(ChallengeError::Newer) => OpenError::Newer.into(),
        Err(ChallengeError::Damaged) => OpenError::Damaged.into(),
    }
}

fn open_replay(replay: Replay) -> Opened {
    match Playback::new(replay) {
        Ok(playback) => Route::Replay(Box::new(playback)).into(),
        Err(ReplayError::Ruleset(_)) => OpenError::Newer.into(),
        Err(_) => OpenError::Damaged.into(),
    }
}
