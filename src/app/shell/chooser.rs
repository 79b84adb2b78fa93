//! Reading and writing files that the player chooses.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::notices;
use crate::app::bridge::ui::{Notice, NoticeId};
use crate::platform::clock;
use crate::platform::dialogs::{Answer, Ask};
use crate::store::{BackupError, Folder};

/// Asks for a file. On a desktop with no dialog, `otherwise` says what to do instead.
pub fn open(cx: &mut Context, otherwise: NoticeId, then: fn(&mut Context, PathBuf)) {
    cx.ask(Ask::Open, move |cx, answer| match answer {
        Answer::Chosen(path) => then(cx, path),
        Answer::Cancelled => (),
        Answer::Unavailable => cx.post(otherwise),
    });
}

/// Asks where to save, and has the store's thread `write` there. The date is added to `stem`.
pub fn save(
    cx: &mut Context,
    stem: &str,
    extension: &'static str,
    write: impl FnOnce(&Folder, &Path) -> Result<(), BackupError> + Send + 'static,
) {
    let stem = format!("{stem}-{}", clock::today());
    cx.ask(Ask::Save { stem, extension }, |cx, answer| {
        let Answer::Chosen(path) = answer else { return };
        in_background(cx, move |folder| {
            write(folder, &path).map(|()| notices::about_file(NoticeId::Written, &path))
        });
    });
}

/// Runs `work` on the store's thread, and tells the player how it went.
pub fn in_background(
    cx: &mut Context,
    work: impl FnOnce(&Folder) -> Result<Notice, BackupError> + Send + 'static,
) {
    cx.when_done(cx.cache.store.run(work), |cx, outcome| {
        cx.post(outcome.unwrap_or_else(|error| match error {
            BackupError::File(error) => notices::file_error(NoticeId::Failed, &error),
            BackupError::NotABackup(_) => NoticeId::NotABackup.into(),
            BackupError::OverLimit { .. } => NoticeId::OverLimit.into(),
            BackupError::OwnFile(_) => NoticeId::OwnFile.into(),
        }));
    });
}
