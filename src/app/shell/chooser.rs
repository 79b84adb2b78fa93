//! Reading and writing files that the player chooses.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::notices;
use crate::app::bridge::ui::{Notice, NoticeId};
use crate::platform::dialogs::{Answer, Ask};
use crate::platform::{clock, files};
use crate::store::{BackupError, Folder};

/// Asks for a file. On a desktop with no dialog, `otherwise` says what to do instead.
pub fn open(
    cx: &mut Context,
    extensions: &'static [&str],
    otherwise: NoticeId,
    then: fn(&mut Context, PathBuf),
) {
    cx.ask(Ask::Open(extensions), move |cx, answer| match answer {
        Answer::Chosen(path) => then(cx, path),
        Answer::Cancelled => (),
        Answer::Unavailable => cx.post(otherwise),
    });
}

/// Asks where to save `text`. The date is added to `stem`.
pub fn save(cx: &mut Context, stem: &str, extension: &'static str, text: impl Into<Vec<u8>>) {
    let bytes = text.into();
    save_with(cx, stem, extension, move |_, path| {
        files::write_file(path, &bytes)?;
        Ok(notices::about_file(NoticeId::Written, path))
    });
}

/// Asks where to save, has the store's thread `write` there, and tells the player how it went.
pub fn save_with(
    cx: &mut Context,
    stem: &str,
    extension: &'static str,
    write: impl FnOnce(&Folder, &Path) -> Result<Notice, BackupError> + Send + 'static,
) {
    let stem = format!("{stem}-{}", clock::today());
    cx.ask(Ask::Save { stem, extension }, |cx, answer| {
        let Answer::Chosen(path) = answer else { return };
        let task = cx.cache.store.run(move |folder| write(folder, &path));
        cx.when_done(task, |cx, outcome| cx.post(outcome.unwrap_or_else(Notice::from)));
    });
}

impl From<BackupError> for Notice {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::File(error) => notices::file_error(NoticeId::Failed, &error),
            BackupError::NotABackup(_) => NoticeId::NotABackup.into(),
            BackupError::OverLimit { .. } => NoticeId::OverLimit.into(),
            BackupError::OwnFile(_) => NoticeId::OwnFile.into(),
        }
    }
}
