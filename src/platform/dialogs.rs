//! The system's file dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;

use rfd::AsyncFileDialog;
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

use super::task::{Task, Waker};

/// Which dialog to show.
#[derive(Debug, PartialEq)]
pub enum Ask {
    /// With the extensions that are listed at first.
    Open(&'static [&'static str]),
    Save {
        stem: String,
        extension: &'static str,
    },
}

/// How a dialog ended.
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

/// On a desktop with no dialog, saving takes a free name among the user's documents.
pub fn show(parent: &Window, ask: Ask, wake: Waker) -> Task<Answer> {
    // macOS wants a dialog to be made on the main thread. Only the waiting is done elsewhere.
    let dialog = parent
        .with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent))
        .unwrap_or_default();
    // A filter is named by its patterns, which need no translation.
    let filter = |dialog: AsyncFileDialog, extensions: &[&str]| {
        dialog.add_filter(format!("*.{}", extensions.join(", *.")), extensions)
    };
    let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match &ask {
        Ask::Open(extensions) => Box::pin(filter(filter(dialog, extensions), &["*"]).pick_file()),
        Ask::Save { stem, extension } => Box::pin(
            filter(dialog, &[extension]).set_file_name(format!("{stem}.{extension}")).save_file(),
        ),
    };
    Task::start(wake, move |_| {
        Some(match (pollster::block_on(chosen), ask) {
            (Some(file), _) => Answer::Chosen(file.into()),
            _ if has_dialogs() => Answer::Cancelled,
            (_, Ask::Open(_)) => Answer::Unavailable,
            (_, Ask::Save { stem, extension }) => {
                let folders = directories::UserDirs::new()?;
                let folder = folders.document_dir().unwrap_or(folders.home_dir());
                Answer::Chosen(free_name(folder, &stem, extension)?)
            }
        })
    })
}

/// rfd gives the same answer for Cancel as when neither the desktop's portal nor zenity is there.
#[cfg(target_os = "linux")]
fn has_dialogs() -> bool {
    let portal = async {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let (properties, version) =
            ("org.freedesktop.DBus.Properties", ("org.freedesktop.portal.FileChooser", "version"));
        zbus::Connection::session()
            .await?
            .call_method(Some(name), path, Some(properties), "Get", &version)
            .await
    };
    pollster::block_on(portal).is_ok()
        || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialogs() -> bool {
    true
}

fn free_name(folder: &Path, stem: &str, extension: &str) -> Option<PathBuf> {
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let names = std::iter::once(stem.to_owned()).chain(numbered);
    names.map(|name| folder.join(format!("{name}.{extension}"))).find(|path| !path.exists())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_name_that_no_one_chose_replaces_no_file() {
        let folder = tempfile::tempdir().unwrap();
        for expected in ["scores.csv", "scores-2.csv", "scores-3.csv"] {
            let path = free_name(folder.path(), "scores", "csv").unwrap();
            assert_eq!(path, folder.path().join(expected));
            fs::write(path, "").unwrap();
        }
    }
}
