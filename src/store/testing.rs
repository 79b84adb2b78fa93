//! Data folders for tests.

use super::folder::{Folder, Loaded};
use roundel_core::games::Game;
use roundel_core::history::{GameResult, Save};

impl Folder {
    /// Anyone's latest save of a game.
    pub fn load_save(&self, game: Game) -> Loaded<Option<Save>> {
        let (saves, reports) = self.load_saves()?;
        Ok((saves.into_iter().rfind(|save| save.game() == game), reports))
    }
}

/// A data folder that doesn't exist yet, inside a temporary one.
pub fn scratch() -> (tempfile::TempDir, Folder) {
    let dir = tempfile::TempDir::new().unwrap();
    let folder = Folder::at(dir.path().join("data"));
    (dir, folder)
}

pub fn table(folder: &Folder) -> Vec<GameResult> {
    folder.load_archive().unwrap().0.results().map(|result| GameResult::clone(result)).collect()
}
