//! `roundel-cli reversi`

mod book;
mod convert;
mod engine;
mod habits;
mod hint;
mod input;
mod openings;
mod perft;
mod reasons;
mod requests;
mod review;
mod session;
mod show;
mod solve;
mod text;
mod threads;
mod train;

use std::env;
use std::io::Write;

use roundel_core::games::reversi::engine::choose_kernel;

/// Reversi games and positions
#[derive(clap::Subcommand)]
pub enum Command {
    Show(show::Args),
    Perft(perft::Args),
    Solve(solve::Args),
    Review(review::Args),
    Habits(habits::Args),
    Convert(convert::Args),
    Engine(engine::Args),
    Openings(openings::Args),
    Book(book::Args),
    Train(train::Args),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        // This variable overrides the engine's own choice of instruction set.
        if let Ok(name) = env::var("ROUNDEL_KERNEL") {
            choose_kernel(&name);
        }

        match self {
            Self::Show(args) => args.run(out),
            Self::Perft(args) => args.run(out),
            Self::Solve(args) => args.run(out),
            Self::Review(args) => args.run(out),
            Self::Habits(args) => args.run(out),
            Self::Convert(args) => args.run(out),
            Self::Engine(args) => args.run(out),
            Self::Openings(args) => args.run(out),
            Self::Book(args) => args.run(out),
            Self::Train(args) => args.run(out),
        }
    }
}
