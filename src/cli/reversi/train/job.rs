//! What one evaluation is trained with.

use std::path::{Path, PathBuf};

pub struct Job<'a> {
    pub folder: &'a Path,
    pub seed: u64,
    pub games: usize,
    pub threads: usize,
}

impl Job<'_> {
    /// A file of unfinished work. Only the same seed and number of games can go on from it.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("seed-{}-games-{}-{name}", self.seed, self.games))
    }
}
