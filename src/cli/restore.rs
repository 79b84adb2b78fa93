//! `roundel-cli restore`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use roundel_core::store::{Brings, Damage, Restored};

use super::output::complain;
use crate::platform::data_folder;

/// Add what a backup holds. Twice is the same as once
#[derive(clap::Args)]
pub struct Args {
    /// A backup, or a file of records from another data folder, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let folder = data_folder::locate_with_shared()?;
        let restore = data_folder::plan_restore(&folder, &self.file)?;
        // Programs read the standard output, which has only ever had the line at the end.
        if restore.brings != Brings::default() {
            writeln!(io::stderr(), "{}", describe(&restore.brings)).ok();
        }

        let Restored { brings, damage, .. } = data_folder::apply_restore(restore)?;
        data_folder::update_shared(&folder);
        writeln!(out, "Restored {}", counted(brings.results, "result", "results"))?;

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

fn describe(brings: &Brings) -> String {
    let mut text = format!(
        "The backup brings {}, {} and {}",
        counted(brings.results, "result", "results"),
        counted(brings.saves, "game in progress", "games in progress"),
        counted(brings.lessons, "lesson", "lessons"),
    );
    if !brings.players.is_empty() {
        text += &format!(", for {}", brings.player_names());
    }
    if brings.added_games > 0 {
        text += &format!(", and {} for the library", counted(brings.added_games, "game", "games"));
    }
    text
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
