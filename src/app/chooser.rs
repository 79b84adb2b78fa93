//! Files that the player chooses.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;
use slint::ComponentHandle;

use super::director::Director;
use super::handle::Handle;
use super::notices;
use super::ui::{Notice, NoticeId};
use crate::platform::clock;
use crate::platform::files::{self, FileError};
use crate::store::{self, BackupError, Damage, Restored};

/// No one cancels a dialog this quickly: the desktop has none.
const NO_DIALOG: Duration = Duration::from_millis(400);

/// A callback that runs one of the actions here.
pub fn choosing(handle: &Handle, action: fn(&Handle)) -> impl Fn() + 'static {
    let handle = handle.clone();
    move || action(&handle)
}

pub fn export(handle: &Handle) {
    choose_new_file(handle, "roundel-scores", "csv", |director, path| {
        let mut csv = Vec::new();
        let encoded = store::write_csv(director.context.cache.archive().results(), &mut csv);
        in_background(director, move |_| {
            encoded.map_err(|cause| FileError { path: path.clone(), cause })?;
            files::write_file(&path, &csv)?;
            Ok(written(&path))
        });
    });
}

pub fn back_up(handle: &Handle) {
    choose_new_file(handle, "roundel-backup", "jsonl", |director, path| {
        in_background(director, move |folder| folder.back_up(&path).map(|_| written(&path)));
    });
}

pub fn restore(handle: &Handle) {
    choose_file(handle, NoticeId::NoDialog, restore_from);
}

/// Asks where to save, and has the store's thread `write` there.
pub fn save_as(
    handle: &Handle,
    stem: &str,
    extension: &'static str,
    write: impl FnOnce(&Path) -> Result<(), FileError> + Send + 'static,
) {
    choose_new_file(handle, stem, extension, |director, path| {
        in_background(director, move |_| Ok(write(&path).map(|()| written(&path))?));
    });
}

/// `otherwise` says what to do on a desktop with no dialog.
pub fn choose_file(handle: &Handle, otherwise: NoticeId, then: fn(&mut Director, PathBuf)) {
    let handle = handle.clone();
    spawn(async move {
        let asked = Instant::now();
        let chosen = AsyncFileDialog::new().pick_file().await.map(PathBuf::from);
        let has_dialog = asked.elapsed() >= NO_DIALOG;
        handle.send(move |director| match chosen {
            Some(path) => then(director, path),
            None if has_dialog => (),
            None => director.context.post(otherwise.into()),
        });
    });
}

fn restore_from(director: &mut Director, path: PathBuf) {
    in_background(director, move |folder| {
        let Restored { results, damage } = folder.restore(&path)?;
        let is_whole = matches!(damage, None | Some(Damage::Altered));
        let id = if is_whole { NoticeId::Restored } else { NoticeId::PartlyRestored };
        Ok(Notice { count: results as i32, ..id.into() })
    });
    director.context.cache.reload();
}

fn written(path: &Path) -> Notice {
    Notice { file: notices::path(path), ..NoticeId::Written.into() }
}

/// Runs `task` on the store's thread, and tells the player how it went.
fn in_background(
    director: &mut Director,
    task: impl FnOnce(&store::Folder) -> Result<Notice, BackupError> + Send + 'static,
) {
    let ui = director.context.ui.as_weak();
    director.context.cache.store.run(move |folder| {
        let notice = task(folder).unwrap_or_else(|error| match error {
            BackupError::File(error) => notices::file_error(NoticeId::Failed, &error),
            BackupError::NotABackup(_) => NoticeId::NotABackup.into(),
            BackupError::OverLimit { .. } => NoticeId::OverLimit.into(),
            BackupError::OwnFile(_) => NoticeId::OwnFile.into(),
        });
        ui.upgrade_in_event_loop(|ui| ui.global::<super::ui::Shell>().invoke_post(notice)).ok();
    });
}

/// Asks where to save. With no dialog to ask in, it takes a free name among the user's documents.
fn choose_new_file(
    handle: &Handle,
    stem: &str,
    extension: &'static str,
    then: impl FnOnce(&mut Director, PathBuf) + 'static,
) {
    let stem = format!("{stem}-{}", clock::today());
    let handle = handle.clone();
    spawn(async move {
        let asked = Instant::now();
        let dialog = AsyncFileDialog::new().set_file_name(format!("{stem}.{extension}"));
        let chosen = dialog.save_file().await.map(PathBuf::from);
        let fallback = || (asked.elapsed() < NO_DIALOG).then(|| free_name(&stem, extension))?;
        if let Some(path) = chosen.or_else(fallback) {
            handle.send(|director| then(director, path));
        }
    });
}

fn free_name(stem: &str, extension: &str) -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    let folder = folders.document_dir().unwrap_or(folders.home_dir());
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let names = std::iter::once(stem.to_owned()).chain(numbered);
    names.map(|name| folder.join(format!("{name}.{extension}"))).find(|path| !path.exists())
}

fn spawn(task: impl Future<Output = ()> + 'static) {
    if let Err(error) = slint::spawn_local(task) {
        log::error!("can't open a file dialog: {error}");
    }
}
