//! `roundel-cli`: results go to standard output, and errors to standard error.

mod backup;
mod input;
#[cfg(feature = "app")]
mod manuals;
mod restore;
mod reversi_convert;
mod reversi_engine;
mod reversi_perft;
mod reversi_review;
mod reversi_show;
mod reversi_solve;
mod reversi_train;
mod scores;
mod ufo_simulate;
mod ufo_summary;
mod ufo_verify;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::reversi::engine;

/// Roundel's scores and games, from the command line.
#[derive(Parser)]
#[command(name = "roundel-cli", version)]
enum Command {
    /// List finished games, oldest first
    Scores(scores::Args),
    /// Write results, replays, games in progress and settings to one file
    Backup(backup::Args),
    /// Merge a backup in. Twice is the same as once
    Restore(restore::Args),
    /// Reversi games and positions
    #[command(subcommand)]
    Reversi(Reversi),
    /// Hit UFO without a window
    #[command(subcommand)]
    Ufo(Ufo),
    /// Write manual pages and shell completions for a package
    #[cfg(feature = "app")]
    #[command(hide = true)]
    Manuals(manuals::Args),
}

#[derive(Subcommand)]
enum Reversi {
    /// Show the board after a game's moves, or a position
    Show(reversi_show::Args),
    /// Count the move sequences from the start
    Perft(reversi_perft::Args),
    /// Find a position's best move and exact final score
    Solve(reversi_solve::Args),
    /// Grade each move of a game
    Review(reversi_review::Args),
    /// Write games in another format
    Convert(reversi_convert::Args),
    /// Play for another program, by the NBoard protocol on standard input and output
    Engine(reversi_engine::Args),
    /// Learn the engine's weights by self-play
    Train(reversi_train::Args),
}

#[derive(Subcommand)]
enum Ufo {
    /// Have a simulated player play a whole game
    Simulate(ufo_simulate::Args),
    /// Play a replay through, and print its score
    Verify(ufo_verify::Args),
}

impl Command {
    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Scores(args) => args.run(out),
            Self::Backup(args) => args.run(out),
            Self::Restore(args) => args.run(out),
            Self::Reversi(Reversi::Show(args)) => args.run(out),
            Self::Reversi(Reversi::Perft(args)) => args.run(out),
            Self::Reversi(Reversi::Solve(args)) => args.run(out),
            Self::Reversi(Reversi::Engine(args)) => args.run(out),
            Self::Reversi(Reversi::Train(args)) => args.run(out),
            Self::Reversi(Reversi::Review(args)) => args.run(out),
            Self::Reversi(Reversi::Convert(args)) => args.run(out),
            Self::Ufo(Ufo::Verify(args)) => args.run(out),
            Self::Ufo(Ufo::Simulate(args)) => args.run(out),
            #[cfg(feature = "app")]
            Self::Manuals(args) => args.run(),
        }
    }
}

/// Runs `roundel-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    let command = Command::parse();
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = command.run(&mut out);
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match outcome.and(out.flush().map_err(Into::into)) {
        Err(error) if !error.downcast_ref().is_some_and(closed_pipe) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Unlike `eprintln!`, doesn't panic when standard error is closed.
fn complain(message: impl Display) {
    writeln!(io::stderr(), "roundel-cli: {message}").ok();
}

fn json_line(value: &impl serde::Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

impl Threads {
    fn count(&self) -> usize {
        self.threads.map_or_else(engine::cores, usize::from)
    }
}

/// It shows only on a terminal, and goes when it is dropped.
fn progress_bar(length: usize, what: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
    let bar =
        ProgressBar::new(length as u64).with_message(what).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(500));
    }
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
