//! `roundel-cli backup`

use std::io::Write;
use std::path::PathBuf;

use super::output::complain;
use crate::platform::{data_folder, files};

/// Write players, results, replays, games in progress and settings to one file
#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let backup = data_folder::back_up(&data_folder::locate_with_shared()?, &self.file)?;
        for damage in backup.left_out {
            complain(format_args!("warning: {damage}, and is not in the backup"));
        }
        for damage in backup.altered {
            complain(format_args!("warning: {damage}, and is marked so in the backup"));
        }

        if !files::is_standard_output(&self.file) {
            writeln!(out, "Backed up to {}", self.file.display())?;
        }
        Ok(())
    }
}
