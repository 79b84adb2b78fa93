//! `roundel-cli reversi`

mod convert;
mod engine;
mod input;
mod perft;
mod review;
mod show;
mod solve;
mod threads;
mod train;

use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the board after a game's moves, or a position
    Show(show::Args),
    /// Count the move sequences from the start
    Perft(perft::Args),
    /// Find a position's best move and exact final score
    Solve(solve::Args),
    /// Grade each move of a game
    Review(review::Args),
    /// Write games in another format
    Convert(convert::Args),
    /// Play for another program, by the NBoard protocol on standard input and output
    Engine(engine::Args),
    /// Learn the engine's weights by self-play
    Train(train::Args),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        if let Ok(name) = std::env::var("ROUNDEL_KERNEL") {
            crate::games::reversi::engine::choose_kernel(&name);
        }
        match self {
            Self::Show(args) => args.run(out),
            Self::Perft(args) => args.run(out),
            Self::Solve(args) => args.run(out),
            Self::Review(args) => args.run(out),
            Self::Convert(args) => args.run(out),
            Self::Engine(args) => args.run(out),
            Self::Train(args) => args.run(out),
        }
    }
}
