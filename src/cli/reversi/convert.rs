//! `roundel-cli reversi convert`

use std::io::Write;

use anyhow::{Context, bail};

use super::input::{Input, describe_some};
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
        let games = self.input.read_games()?;
        if self.to == Format::Svg && games.len() > 1 {
            bail!("a picture shows one game, and the input has {}", games.len());
        }

        describe_some(
            &games,
            |_| true,
            out,
            |game, _| {
                // Anti-Reversi games are refused.
                game.ordinary()?;

                let text = self.to.write(game);
                text.context("it starts from a set-up position, which only GGF and PGN can hold")
            },
        )
    }
}
