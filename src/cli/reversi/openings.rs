//! `roundel-cli reversi openings`

use std::io::Write;

use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::openings;

/// List random openings of eight moves that leave the game even
#[derive(clap::Args)]
pub struct Args {
    /// How many
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(..=5000))]
    count: u16,
    /// The same seed gives the same list
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let balanced = openings::search_for_balanced(self.seed);
        for moves in balanced.take(self.count.into()) {
            writeln!(out, "{}", join_moves(&moves))?;
        }
        Ok(())
    }
}
