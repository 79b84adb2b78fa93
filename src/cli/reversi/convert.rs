//! `roundel-cli reversi convert`

use std::io::Write;

use anyhow::Context;

use super::input;
use roundel_core::games::reversi::notation::Format;

/// Write games in another format
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Input,
    /// The format to write
    #[arg(long, ignore_case = true)]
    to: Format,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let unfit = "it starts from a set-up position, which only GGF and PGN can hold";
        input::for_each_game(&self.input, out, |game, _| {
            game.ordinary()?;
            self.to.write(game).context(unfit)
        })
    }
}
