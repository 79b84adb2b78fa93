//! `roundel-cli reversi train`

mod job;
mod linear;
mod network;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use self::job::Job;
use super::threads::Threads;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Evaluation {
    /// That of levels 1 to 8, as weights.bin
    Linear,
    /// That of everything else, as network.bin
    Network,
}

/// Learn the engine's weights by self-play
#[derive(clap::Args)]
pub struct Args {
    /// Where weights.bin, network.bin and unfinished work go. Run it again with the same folder to resume
    folder: PathBuf,
    /// Train one of the two evaluations
    #[arg(long)]
    only: Option<Evaluation>,
    /// The same seed and number of games give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games each evaluation plays [default: 600000 for linear, 3500000 for the network]
    #[arg(long, value_parser = clap::value_parser!(u32).range(100..=20_000_000))]
    games: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let (folder, seed, threads) = (&self.folder, self.seed, self.threads.count());
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        let job =
            |usual| Job { folder, seed, games: self.games.unwrap_or(usual) as usize, threads };
        if self.only != Some(Evaluation::Network) {
            job(600_000).train_linear(out)?;
        }
        if self.only != Some(Evaluation::Linear) {
            job(3_500_000).train_network(out)?;
        }
        Ok(())
    }
}
