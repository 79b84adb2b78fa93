//! Trains the network, and keeps its progress.

use std::fs;
use std::io::{ErrorKind, Write};

use anyhow::Context;

use super::job::Job;
use crate::cli::output::progress_bar;
use crate::platform::files;
use roundel_core::games::reversi::engine::training::network::Training;

/// At most this many rounds are lost when it is interrupted.
const ROUNDS: u64 = 10;

impl Job<'_> {
    pub fn train_network(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let (mut training, file) =
            (Training::new(self.seed, self.games), self.file("network.progress"));
        match fs::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error.into()),
            Ok(bytes) => training.resume(&bytes).context("it is damaged; delete it to start again"),
        }
        .with_context(|| file.display().to_string())?;

        let (rounds, bar) =
            (training.rounds(), progress_bar(training.rounds() as usize, "rounds".into()));
        while training.rounds_done() < rounds {
            bar.set_position(training.rounds_done());
            let (errors, done) = (training.round(self.threads), training.rounds_done());
            if done % ROUNDS == 0 || done == rounds {
                files::write_file(&file, &training.to_bytes())?;
                bar.suspend(|| {
                    writeln!(out, "round {done}: error in discs by stage {errors:.2?}")
                })?;
                out.flush()?;
            }
        }
        let path = self.folder.join("network.bin");
        files::write_file(&path, &training.weights())?;
        Ok(writeln!(out, "wrote {}", path.display())?)
    }
}
