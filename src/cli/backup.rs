//! `roundel-cli backup`

use std::io::Write;
use std::path::PathBuf;

use super::output::complain;
use crate::platform::{data_folder, files};

/// Write results, replays, games in progress and settings to one file
#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        for damage in data_folder::back_up(&data_folder::locate(), &self.file)? {
            complain(format_args!("warning: {damage}, and is not in the backup"));
        }
        if !files::is_standard_output(&self.file) {
            writeln!(out, "Backed up to {}", self.file.display())?;
        }
        Ok(())
    }
}
