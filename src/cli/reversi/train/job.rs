//! The settings for training one evaluation.

use std::path::{Path, PathBuf};

/// Where and how to train.
pub struct Job<'a> {
    /// Holds both the unfinished work and the result.
    pub folder: &'a Path,
    pub seed: u64,
    /// How many games are played in all.
    pub games: usize,
    pub threads: usize,
}

impl Job<'_> {
    /// The path of a file of unfinished work. It has the seed and the number of games in its name,
    /// because only a job with the same ones can resume from it.
    pub fn work_file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("seed-{}-games-{}-{name}", self.seed, self.games))
    }
}
