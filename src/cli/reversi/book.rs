//! `roundel-cli reversi book`

use std::io::Write;

use crate::cli::output::progress_bar;
use roundel_core::games::reversi::engine::{book, training::book::Book};

/// Compute the engine's opening book
#[derive(clap::Args)]
pub struct Args {
    /// How many positions have all of their moves valued
    #[arg(long, default_value_t = 1000)]
    positions: u16,
    /// How many plies each move is searched to
    #[arg(long, default_value_t = book::DEPTH, value_parser = clap::value_parser!(i32).range(1..=30))]
    depth: i32,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let mut book = Book::new(self.depth);

        let bar = progress_bar(self.positions.into(), "positions".into());
        for _ in 0..self.positions {
            book.grow();
            bar.inc(1);
        }
        bar.finish_and_clear();

        out.write_all(book.text().as_bytes())?;
        Ok(())
    }
}
