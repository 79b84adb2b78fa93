//! `roundel-cli restore`

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;

use crate::store::{Folder, Restored, Trouble};

#[derive(clap::Args)]
pub struct Args {
    /// A backup, or another computer's results.jsonl
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let Restored { results, trouble } = Folder::locate().restore(&self.file)?;
        writeln!(out, "Restored {results} result{}", if results == 1 { "" } else { "s" })?;
        let file = self.file.display();
        match trouble {
            None => (),
            Some(Trouble::Altered) => {
                super::complain(format_args!("warning: {file}: part of it {}", Trouble::Altered))
            }
            Some(trouble) => bail!("{file}: part of it {trouble}; the rest was restored"),
        }
        Ok(())
    }
}
