//! The system's file dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;

use super::task::{Task, Waker};

/// No one cancels a dialog this quickly, so the desktop must have none.
const NO_DIALOG: Duration = Duration::from_millis(400);

/// Which dialog to show.
#[derive(Debug, PartialEq)]
pub enum Ask {
    Open,
    Save { stem: String, extension: &'static str },
}

/// How a dialog ended.
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

/// On a desktop with no dialog, saving takes a free name among the user's documents.
pub fn show(ask: Ask, wake: Waker) -> Task<Answer> {
    // macOS wants a dialog to be made on the main thread. Only the waiting is done elsewhere.
    let (asked, dialog) = (Instant::now(), AsyncFileDialog::new());
    let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match &ask {
        Ask::Open => Box::pin(dialog.pick_file()),
        Ask::Save { stem, extension } => {
            Box::pin(dialog.set_file_name(format!("{stem}.{extension}")).save_file())
        }
    };
    Task::start(wake, move |_| {
        Some(match (pollster::block_on(chosen), ask) {
            (Some(file), _) => Answer::Chosen(file.into()),
            _ if asked.elapsed() >= NO_DIALOG => Answer::Cancelled,
            (_, Ask::Open) => Answer::Unavailable,
            (_, Ask::Save { stem, extension }) => {
                let folders = directories::UserDirs::new()?;
                let folder = folders.document_dir().unwrap_or(folders.home_dir());
                Answer::Chosen(free_name(folder, &stem, extension)?)
            }
        })
    })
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
