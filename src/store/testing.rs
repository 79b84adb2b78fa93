//! Data folders for tests.

use super::folder::Folder;
use crate::history::GameResult;

/// A data folder that doesn't exist yet, inside a temporary one.
pub fn scratch() -> (tempfile::TempDir, Folder) {
    let dir = tempfile::TempDir::new().unwrap();
    let folder = Folder::at(dir.path().join("data"));
    (dir, folder)
}

pub fn table(folder: &Folder) -> Vec<GameResult> {
    folder.load_archive().unwrap().0.results().map(|result| GameResult::clone(result)).collect()
}
