//! `roundel-cli ufo verify`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::summary;
use crate::cli::output::complain;
use crate::platform::files::{self, AtPath};
use crate::store;
use roundel_core::games::ufo::Bout;

/// Play a replay through, and print its score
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
        let (replay, damage) = store::read_replay(&files::read_file(&self.file).at(&self.file)?);
        let Some(replay) = replay else {
            bail!("{name}: this is no replay, or it {}", damage.unwrap_or(store::Damage::Damaged));
        };
        if let Some(damage) = damage {
            complain(format_args!("{name}: part of it {damage}"));
        }
        let bout = Bout::resume(&replay).context(name)?;
        bout.scenes().try_for_each(|scene| summary::write(scene, self.json, out))
    }
}
