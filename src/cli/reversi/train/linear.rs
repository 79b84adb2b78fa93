//! Trains the linear evaluation, and keeps each generation's games and weights.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;

use super::job::Job;
use crate::cli::output::progress_bar;
use crate::platform::files;
use roundel_core::games::reversi::engine::training::linear::{
    self as training, GENERATIONS, TrainingGame, WEIGHT_BYTES,
};

/// Games are saved in batches of this many, so an interruption loses no more than that.
const BATCH: usize = 2000;
/// The evaluation's error is reported for positions with these numbers of empty squares.
const REPORTED_EMPTIES: [i32; 5] = [12, 20, 30, 40, 50];

type Weights = [u8; WEIGHT_BYTES];

/// Plays and fits each generation in turn, and writes `weights.bin`. It reuses whatever games and
/// weights an earlier run has left.
pub fn train(job: &Job<'_>, out: &mut impl Write) -> anyhow::Result<()> {
    let mut weights = vec![0; WEIGHT_BYTES];
    let mut games = Vec::new();
    // For each generation, the index in `games` of its first game.
    let mut starts = Vec::new();

    for (index, generation) in GENERATIONS.into_iter().enumerate() {
        let number = index + 1;
        let games_path = job.work_file(&format!("generation-{number}.games"));
        let weights_path = job.work_file(&format!("generation-{number}.weights"));

        starts.push(games.len());
        play_generation(job, index, weights.as_slice().try_into()?, &games_path, &mut games)
            .with_context(|| games_path.display().to_string())?;

        let oldest_remembered = number - generation.memory;
        let recent = &games[starts[oldest_remembered]..];
        weights = match fs::read(&weights_path) {
            Ok(saved) if saved.len() == WEIGHT_BYTES => saved,
            _ => training::fit(recent, job.seed),
        };
        files::write_file(&weights_path, &weights)?;

        let errors = describe_errors(recent, weights.as_slice().try_into()?);
        writeln!(out, "generation {number}: error in discs {errors} empty squares")?;
        out.flush()?;
    }

    let path = job.folder.join("weights.bin");
    files::write_file(&path, &weights)?;
    writeln!(out, "wrote {}", path.display())?;
    Ok(())
}

/// Adds a generation's games to `games`. Those that the file at `path` doesn't hold yet are played
/// with `weights`, and appended to it.
fn play_generation(
    job: &Job<'_>,
    index: usize,
    weights: &Weights,
    path: &Path,
    games: &mut Vec<TrainingGame>,
) -> anyhow::Result<()> {
    let generation = GENERATIONS[index];
    let count = job.games * generation.share / 100;
    let start = games.len();
    let end = start + count;

    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.try_lock().context("another training is using it")?;
    games.extend(read_saved_games(&mut file, count)?);

    let bar = progress_bar(count, format!("generation {} of {}", index + 1, GENERATIONS.len()));
    while games.len() < end {
        bar.set_position((games.len() - start) as u64);

        let numbers = games.len()..end.min(games.len() + BATCH);
        let batch = generation.play(weights, job.seed, numbers, job.threads);
        let bytes: Vec<u8> = batch.iter().flat_map(|game| game.0).flatten().collect();
        file.write_all(&bytes)?;
        games.extend(batch);
    }
    Ok(())
}

/// Reads up to `limit` games, and cuts the file off after the last of them, since an interruption
/// may have left part of a game there.
fn read_saved_games(file: &mut File, limit: usize) -> io::Result<Vec<TrainingGame>> {
    let whole_games = file.metadata()?.len() as usize / TrainingGame::BYTES;
    let kept_bytes = whole_games.min(limit) * TrainingGame::BYTES;
    file.set_len(kept_bytes as u64)?;

    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let (records, _) = bytes.as_chunks();
    Ok(records.iter().map(TrainingGame::from_bytes).collect())
}

/// The error on the held-out games at each reported stage, such as `3.10 at 12, 4.52 at 20`.
fn describe_errors(games: &[TrainingGame], weights: &Weights) -> String {
    let errors = REPORTED_EMPTIES.map(|empties| {
        let error = training::held_out_error(games, weights, empties);
        format!("{error:.2} at {empties}")
    });
    errors.join(", ")
}
