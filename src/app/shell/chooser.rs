//! Reading and writing files that the player chooses.

use std::path::{Path, PathBuf};

use roundel_core::store::{BackupError, Folder};

use super::context::Context;
use super::notices;
use crate::app::bridge::ui::{Notice, NoticeId};
use crate::platform::choosing::{Answer, Ask};
use crate::platform::{clock, files};

/// Asks for a file. On a desktop with no dialog, the notice `otherwise` says what to do instead.
pub fn open(
    cx: &mut Context,
    extensions: &'static [&str],
    otherwise: NoticeId,
    callback: fn(&mut Context, PathBuf),
) {
    ask_for_path(cx, Ask::Open(extensions), otherwise, callback);
}

/// Asks for a folder.
pub fn open_folder(cx: &mut Context, callback: fn(&mut Context, PathBuf)) {
    ask_for_path(cx, Ask::Folder, NoticeId::NoFolderDialog, callback);
}

fn ask_for_path(
    cx: &mut Context,
    ask: Ask,
    otherwise: NoticeId,
    callback: fn(&mut Context, PathBuf),
) {
    cx.ask(ask, move |cx, answer| match answer {
        Answer::Chosen(path) => callback(cx, path),
        Answer::Cancelled => (),
        Answer::Unavailable => cx.post(otherwise),
    });
}

/// Asks where to save `text`. The name that is offered is `stem` and today's date.
pub fn save(cx: &mut Context, stem: &str, extension: &'static str, text: impl Into<Vec<u8>>) {
    let bytes = text.into();
    save_with(cx, stem, extension, move |_, path| {
        files::write_file(path, &bytes)?;
        Ok(notices::about_file(NoticeId::Written, path))
    });
}

/// Asks where to save, runs `write` on the store's thread, and tells the player how it went.
pub fn save_with(
    cx: &mut Context,
    stem: &str,
    extension: &'static str,
    write: impl FnOnce(&Folder, &Path) -> Result<Notice, BackupError> + Send + 'static,
) {
    let stem = format!("{stem}-{}", clock::today());
    cx.ask(Ask::Save { stem, extension }, |cx, answer| {
        let Answer::Chosen(path) = answer else { return };

        let writing = cx.session.store().run(move |folder| write(folder, &path));
        cx.when_done(writing, |cx, outcome| {
            cx.post(outcome.unwrap_or_else(|error| notices::backup_error(&error)));
        });
    });
}
