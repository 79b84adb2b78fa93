//! `roundel-cli reversi convert`

use std::io::Write;

use anyhow::Context;

use super::input::Input;
use roundel_core::games::reversi::notation::Format;

/// Write games in another format
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, ignore_case = true)]
    to: Format,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        self.input.describe_games(out, |game, _| {
            // Anti-Reversi games are refused.
            game.ordinary()?;

            let text = self.to.write(game);
            text.context("it starts from a set-up position, which only GGF and PGN can hold")
        })
    }
}
