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

/// How many games each evaluation plays without `--games`.
const LINEAR_GAMES: u32 = 600_000;
const NETWORK_GAMES: u32 = 3_500_000;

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
        fs::create_dir_all(&self.folder).with_context(|| self.folder.display().to_string())?;

        if self.includes(Evaluation::Linear) {
            linear::train(&self.job(LINEAR_GAMES), out)?;
        }
        if self.includes(Evaluation::Network) {
            network::train(&self.job(NETWORK_GAMES), out)?;
        }
        Ok(())
    }

    fn includes(&self, evaluation: Evaluation) -> bool {
        self.only.is_none_or(|only| only == evaluation)
    }

    fn job(&self, default_games: u32) -> Job<'_> {
        Job {
            folder: &self.folder,
            seed: self.seed,
            games: self.games.unwrap_or(default_games) as usize,
            threads: self.threads.count(),
        }
    }
}
