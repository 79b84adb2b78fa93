//! What a file dialog is asked, and what it answers.

use std::path::PathBuf;

/// Which dialog to show.
#[derive(Debug, PartialEq)]
pub enum Ask {
    /// Choose a file to open. At first only those with these extensions are listed, except on macOS.
    Open(&'static [&'static str]),
    /// Choose a folder.
    Folder,
    /// Choose where to save a file. The name that is offered is `stem.extension`.
    Save { stem: String, extension: &'static str },
}

/// How a dialog ended.
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The desktop has no file dialog.
    Unavailable,
}
