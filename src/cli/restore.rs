//! `roundel-cli restore`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;

use super::output::complain;
use crate::store::{Damage, Folder, Restored};

/// Merge a backup in. Twice is the same as once
#[derive(clap::Args)]
pub struct Args {
    /// A backup, or another computer's results.jsonl, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let Restored { results, damage, .. } = match self.file.to_str() {
            Some("-") => Folder::locate().restore_from(io::stdin().lock(), &self.file)?,
            _ => Folder::locate().restore(&self.file)?,
        };
        writeln!(out, "Restored {results} result{}", if results == 1 { "" } else { "s" })?;
        let file = self.file.display();
        match damage {
            None => (),
            Some(it @ Damage::Altered) => {
                complain(format_args!("warning: {file}: part of it {it}"))
            }
            Some(damage) => bail!("{file}: part of it {damage}; the rest was restored"),
        }
        Ok(())
    }
}
