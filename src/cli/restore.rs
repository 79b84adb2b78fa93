//! `roundel-cli restore`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use roundel_core::store::{Damage, Restored};

use super::output::complain;
use crate::platform::data_folder;

/// Merge a backup in. Twice is the same as once
#[derive(clap::Args)]
pub struct Args {
    /// A backup, or another computer's results.jsonl, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let folder = data_folder::locate();
        let Restored { results, damage, .. } = if self.file.as_os_str() == "-" {
            data_folder::restore_from(&folder, io::stdin().lock(), &self.file)?
        } else {
            data_folder::restore(&folder, &self.file)?
        };

        let noun = if results == 1 { "result" } else { "results" };
        writeln!(out, "Restored {results} {noun}")?;

        let file = self.file.display();
        match damage {
            None => (),
            Some(damage @ Damage::Altered) => {
                complain(format_args!("warning: {file}: part of it {damage}"));
            }
            Some(damage) => bail!("{file}: part of it {damage}; the rest was restored"),
        }
        Ok(())
    }
}
