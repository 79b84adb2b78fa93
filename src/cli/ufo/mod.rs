//! `roundel-cli ufo`

mod simulate;
mod summary;
mod verify;

use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Have a simulated player play a whole game
    Simulate(simulate::Args),
    /// Play a replay through, and print its score
    Verify(verify::Args),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => args.run(out),
            Self::Verify(args) => args.run(out),
        }
    }
}
