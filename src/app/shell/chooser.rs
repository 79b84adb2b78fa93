//! Reading and writing files that the player chooses.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::notices;
use crate::app::bridge::ui::{Notice, NoticeId};
use crate::platform::clock;
use crate::platform::dialogs::{Answer, Ask};
use crate::store::{BackupError, Folder};

/// Asks for a file. On a desktop with no dialog, `otherwise` says what to do instead.
pub fn open(context: &mut Context, otherwise: NoticeId, then: fn(&mut Context, PathBuf)) {
    context.ask(Ask::Open, move |context, answer| match answer {
        Answer::Chosen(path) => then(context, path),
        Answer::Cancelled => (),
        Answer::Unavailable => context.post(otherwise),
    });
}

/// Asks where to save, and has the store's thread `write` there. The date is added to `stem`.
pub fn save(
    context: &mut Context,
    stem: &str,
    extension: &'static str,
    write: impl FnOnce(&Folder, &Path) -> Result<(), BackupError> + Send + 'static,
) {
    let stem = format!("{stem}-{}", clock::today());
    context.ask(Ask::Save { stem, extension }, |context, answer| {
        let Answer::Chosen(path) = answer else { return };
        in_background(context, move |folder| {
            write(folder, &path).map(|()| notices::about_file(NoticeId::Written, &path))
        });
    });
}

/// Runs `work` on the store's thread, and tells the player how it went.
pub fn in_background(
    context: &mut Context,
    work: impl FnOnce(&Folder) -> Result<Notice, BackupError> + Send + 'static,
) {
    context.when_done(context.cache.store.run(work), |context, outcome| {
        context.post(outcome.unwrap_or_else(|error| match error {
            BackupError::File(error) => notices::file_error(NoticeId::Failed, &error),
            BackupError::NotABackup(_) => NoticeId::NotABackup.into(),
            BackupError::OverLimit { .. } => NoticeId::OverLimit.into(),
            BackupError::OwnFile(_) => NoticeId::OwnFile.into(),
        }));
    });
}
