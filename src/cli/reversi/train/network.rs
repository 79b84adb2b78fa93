//! Trains the network, and keeps its progress.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::Context;

use super::job::Job;
use crate::cli::output::progress_bar;
use crate::platform::files;
use roundel_core::games::reversi::engine::training::network::Training;

/// Progress is saved after this many rounds, so an interruption loses no more than that.
const ROUNDS_PER_SAVE: u64 = 10;

/// Runs the rounds that an earlier run hasn't done, and writes `network.bin`.
pub fn train(job: &Job<'_>, out: &mut impl Write) -> anyhow::Result<()> {
    let progress_path = job.work_file("network.progress");
    let mut training = Training::new(job.seed, job.games);
    resume(&mut training, &progress_path).with_context(|| progress_path.display().to_string())?;

    let rounds = training.rounds();
    let bar = progress_bar(rounds as usize, "rounds".into());
    while training.rounds_done() < rounds {
        bar.set_position(training.rounds_done());
        let errors = training.round(job.threads);

        let done = training.rounds_done();
        if done.is_multiple_of(ROUNDS_PER_SAVE) || done == rounds {
            files::write_file(&progress_path, &training.to_bytes())?;
            bar.suspend(|| writeln!(out, "round {done}: error in discs by stage {errors:.2?}"))?;
            out.flush()?;
        }
    }

    let path = job.folder.join("network.bin");
    files::write_file(&path, &training.weights())?;
    writeln!(out, "wrote {}", path.display())?;
    Ok(())
}

/// Loads the progress that is saved at `path`, if there is any.
fn resume(training: &mut Training, path: &Path) -> anyhow::Result<()> {
    match fs::read(path) {
        Ok(bytes) => training.resume(&bytes).context("it is damaged; delete it to start again"),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}
