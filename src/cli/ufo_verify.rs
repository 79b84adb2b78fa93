//! `roundel-cli ufo verify`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::{complain, ufo_summary};
use crate::{store, text};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, as the app saves it or `ufo simulate --replay` writes it
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let name = self.file.display().to_string();
        let (replay, trouble) =
            store::read_replay(&text::read_file(&self.file).context(name.clone())?);
        let Some(replay) = replay else {
            bail!(
                "{name}: this is no replay, or it {}",
                trouble.unwrap_or(store::Trouble::Damaged)
            );
        };
        if let Some(trouble) = trouble {
            complain(format_args!("{name}: part of it {trouble}"));
        }
        ufo_summary::write(&replay.play().context(name)?, self.json, out)
    }
}
