//! `roundel-cli reversi perft`

use std::io::Write;

use roundel_core::games::reversi::engine;

/// Count the move sequences from the start
#[derive(clap::Args)]
pub struct Args {
    /// How many plies, up to 15. A pass takes one; each past 12 takes about ten times as long
    #[arg(value_parser = clap::value_parser!(u32).range(..=15))]
    depth: u32,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        writeln!(out, "{}", engine::perft(self.depth))?;
        Ok(())
    }
}
