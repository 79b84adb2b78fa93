//! Shortcuts to what a data folder holds, for tests.

use super::folder::{Folder, Loaded};
use crate::games::Game;
use crate::history::{GameResult, Save};

impl Folder {
    /// Reads anyone's latest save of a game.
    pub fn load_save(&self, game: Game) -> Loaded<Option<Save>> {
        let (saves, reports) = self.load_saves()?;
        Ok((saves.into_iter().rfind(|save| save.game() == game), reports))
    }

    /// Reads the results, oldest first.
    pub fn stored_results(&self) -> Vec<GameResult> {
        let (archive, _) = self.load_archive().unwrap();
        archive.results().map(|result| GameResult::clone(result)).collect()
    }

    /// A copy in memory of a data folder under the repository's `tests/`.
    #[cfg(test)]
    pub fn copy_of_fixture(path: &str) -> Self {
        let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path);
        let folder = Self::in_memory();

        for entry in walkdir::WalkDir::new(&source) {
            let file = entry.unwrap().into_path();
            if file.is_file() {
                let copy = folder.root().join(file.strip_prefix(&source).unwrap());
                folder.replace(&copy, &std::fs::read(&file).unwrap()).unwrap();
            }
        }
        folder
    }
}
