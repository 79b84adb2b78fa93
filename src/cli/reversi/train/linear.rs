//! Trains the linear evaluation, and keeps each generation's games and weights.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;

use super::job::Job;
use crate::cli::output::progress_bar;
use crate::platform::files;
use roundel_core::games::reversi::engine::training::linear::{
    self as training, GENERATIONS, TrainingGame, WEIGHT_BYTES,
};

/// At most this many games are lost when it is interrupted.
const BATCH: usize = 2000;

impl Job<'_> {
    pub fn train_linear(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let mut weights = vec![0; WEIGHT_BYTES];
        let (mut games, mut starts) = (Vec::new(), Vec::new());
        for (index, generation) in GENERATIONS.into_iter().enumerate() {
            let [games_file, weights_file] = ["games", "weights"]
                .map(|kind| self.file(&format!("generation-{}.{kind}", index + 1)));
            starts.push(games.len());
            self.play(index, weights[..].try_into()?, &games_file, &mut games)
                .with_context(|| games_file.display().to_string())?;

            let recent = &games[starts[index + 1 - generation.memory]..];
            weights = match fs::read(&weights_file) {
                Ok(fitted) if fitted.len() == WEIGHT_BYTES => fitted,
                _ => training::fit(recent, self.seed),
            };
            files::write_file(&weights_file, &weights)?;
            let fitted = weights[..].try_into()?;
            let error = |empties| {
                format!("{:.2} at {empties}", training::held_out_error(recent, fitted, empties))
            };
            let errors = [12, 20, 30, 40, 50].map(error).join(", ");
            writeln!(out, "generation {}: error in discs {errors} empty squares", index + 1)?;
            out.flush()?;
        }
        let path = self.folder.join("weights.bin");
        files::write_file(&path, &weights)?;
        Ok(writeln!(out, "wrote {}", path.display())?)
    }

    /// Adds a generation's games to `games`, playing those that its file doesn't hold yet.
    fn play(
        &self,
        index: usize,
        weights: &[u8; WEIGHT_BYTES],
        path: &Path,
        games: &mut Vec<TrainingGame>,
    ) -> anyhow::Result<()> {
        let count = self.games * GENERATIONS[index].share / 100;
        let (start, end) = (games.len(), games.len() + count);
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().context("another training is using it")?;
        // An interruption may have left part of a game.
        let whole = count.min(file.metadata()?.len() as usize / TrainingGame::BYTES);
        file.set_len((whole * TrainingGame::BYTES) as u64)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        games.extend(bytes.as_chunks().0.iter().map(TrainingGame::from_bytes));

        let bar = progress_bar(count, format!("generation {} of {}", index + 1, GENERATIONS.len()));
        while games.len() < end {
            bar.set_position((games.len() - start) as u64);
            let numbers = games.len()..end.min(games.len() + BATCH);
            let batch = GENERATIONS[index].play(weights, self.seed, numbers, self.threads);
            file.write_all(&Vec::from_iter(batch.iter().flat_map(|game| game.0).flatten()))?;
            games.extend(batch);
        }
        Ok(())
    }
}
