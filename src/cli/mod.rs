//! `roundel-cli`: results go to standard output, and errors to standard error.

mod backup;
mod manuals;
mod output;
mod players;
mod restore;
mod reversi;
mod scores;
mod ufo;
pub mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::output::complain;

/// Roundel's scores and games, from the command line.
#[derive(Parser)]
#[command(name = "roundel-cli", version)]
enum Command {
    Scores(scores::Args),
    Players(players::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    #[command(subcommand)]
    Reversi(reversi::Command),
    #[command(subcommand)]
    Ufo(ufo::Command),
    #[command(hide = true)]
    Manuals(manuals::Args),
}

impl Command {
    fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Scores(args) => args.run(out),
            Self::Players(args) => args.run(out),
            Self::Backup(args) => args.run(out),
            Self::Restore(args) => args.run(out),
            Self::Reversi(command) => command.run(out),
            Self::Ufo(command) => command.run(out),
            Self::Manuals(args) => args.run([window::Arguments::command(), Self::command()]),
        }
    }
}

/// Runs `roundel-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    crate::platform::start_logging();
    let command = Command::parse();

    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = command.run(&mut out);
    // What a command printed before it failed is flushed too.
    let flushed = out.flush().map_err(anyhow::Error::from);

    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader has closed the pipe, as `head` does once it has enough.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
