//! The system's file dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;

use rfd::{AsyncFileDialog, FileHandle};
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

use crate::platform::choosing::{Answer, Ask};
use crate::platform::task::{Task, Waker};

/// A dialog that is open. It ends with the file that was chosen, if any was.
type OpenDialog = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

/// Shows a dialog over `parent`, and waits for its answer in the background.
pub fn show(parent: &Window, ask: Ask, wake: Waker) -> Task<Answer> {
    // macOS wants a dialog to be made on the main thread. Only the waiting is done elsewhere.
    let dialog = open_dialog(parent, &ask);

    Task::spawn(wake, move |_, _| match pollster::block_on(dialog) {
        Some(file) => Some(Answer::Chosen(file.into())),
        None if has_dialogs() => Some(Answer::Cancelled),
        None => answer_without_dialog(ask),
    })
}

fn open_dialog(parent: &Window, ask: &Ask) -> OpenDialog {
    let dialog = parent
        .with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent))
        .unwrap_or_default();

    match ask {
        // On macOS rfd merges the filters into one, in which `*` matches nothing. A file with another
        // extension couldn't be chosen at all.
        Ask::Open(_) if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
        Ask::Open(extensions) => {
            let dialog = dialog.add_filter(filter_name(extensions), &in_both_cases(extensions));
            let dialog = dialog.add_filter(filter_name(&["*"]), &["*"]);
            Box::pin(dialog.pick_file())
        }
        Ask::Folder => Box::pin(dialog.pick_folder()),
        Ask::Save { stem, extension } => {
            let dialog = dialog.add_filter(filter_name(&[extension]), &[extension]);
            let dialog = dialog.set_file_name(format!("{stem}.{extension}"));
            Box::pin(dialog.save_file())
        }
    }
}

/// A filter is named by its patterns, since those need no translation.
fn filter_name(extensions: &[&str]) -> String {
    format!("*.{}", extensions.join(", *."))
}

/// On Linux a pattern is case-sensitive, and WTHOR's files often have names such as `WTH_2024.WTB`.
fn in_both_cases(extensions: &[&str]) -> Vec<String> {
    let lower = extensions.iter().map(|extension| extension.to_lowercase());
    let upper = extensions.iter().map(|extension| extension.to_uppercase());
    lower.chain(upper).collect()
}

/// On a desktop with no dialog, saving takes a free name among the user's documents. `None` if the
/// user has no home folder.
fn answer_without_dialog(ask: Ask) -> Option<Answer> {
    match ask {
        Ask::Open(_) | Ask::Folder => Some(Answer::Unavailable),
        Ask::Save { stem, extension } => {
            let folders = directories::UserDirs::new()?;
            let folder = folders.document_dir().unwrap_or(folders.home_dir());
            Some(Answer::Chosen(free_name(folder, &stem, extension)))
        }
    }
}

/// Whether the desktop's portal or zenity is there. Without either, rfd answers as if the player
/// had cancelled.
#[cfg(target_os = "linux")]
fn has_dialogs() -> bool {
    pollster::block_on(ask_portal_version()).is_ok() || has_zenity()
}

#[cfg(target_os = "linux")]
pub(super) fn has_zenity() -> bool {
    std::process::Command::new("zenity").arg("--version").output().is_ok()
}

/// Asks the desktop's portal for the version of its file chooser. That fails if it has none.
#[cfg(target_os = "linux")]
async fn ask_portal_version() -> zbus::Result<zbus::Message> {
    let destination = "org.freedesktop.portal.Desktop";
    let path = "/org/freedesktop/portal/desktop";
    let interface = "org.freedesktop.DBus.Properties";
    let property = ("org.freedesktop.portal.FileChooser", "version");

    let bus = zbus::Connection::session().await?;
    bus.call_method(Some(destination), path, Some(interface), "Get", &property).await
}

#[cfg(not(target_os = "linux"))]
fn has_dialogs() -> bool {
    true
}

/// The first of `stem.extension`, `stem-2.extension` and so on that isn't in `folder`.
fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;

    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_name_that_no_one_chose_replaces_no_file() {
        let folder = tempfile::tempdir().unwrap();
        for expected in ["scores.csv", "scores-2.csv", "scores-3.csv"] {
            let path = free_name(folder.path(), "scores", "csv");
            assert_eq!(path, folder.path().join(expected));
            fs::write(path, "").unwrap();
        }
    }
}
