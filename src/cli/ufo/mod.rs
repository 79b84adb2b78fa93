//! `roundel-cli ufo`

mod simulate;
mod summary;
mod verify;

use std::io::Write;

/// Hit UFO without a window
#[derive(clap::Subcommand)]
pub enum Command {
    Simulate(simulate::Args),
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
