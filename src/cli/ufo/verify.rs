//! `roundel-cli ufo verify`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::summary;
use crate::cli::output::complain;
use crate::platform::files::{self, AtPath};
use roundel_core::games::ufo::Bout;
use roundel_core::store::{self, Damage};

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
        let bytes = files::read_file(&self.file).at(&self.file)?;

        let (replay, damage) = store::read_replay(&bytes);
        let Some(replay) = replay else {
            bail!("{name}: this is no replay, or it {}", damage.unwrap_or(Damage::Damaged));
        };
        if let Some(damage) = damage {
            complain(format_args!("{name}: part of it {damage}"));
        }

        for scene in Bout::resume(&replay).context(name)?.scenes() {
            summary::write(scene, self.json, out)?;
        }
        Ok(())
    }
}
