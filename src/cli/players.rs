//! `roundel-cli players`

use std::io::Write;

use serde_json::json;

use super::output::{complain, json_line, printable};
use crate::platform::data_folder;

/// List the players, and how many games each has stored
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let folder = data_folder::locate();
        let (archive, damage) = folder.load_archive()?;
        let (saves, _) = folder.load_saves()?;
        for report in damage {
            complain(format_args!("warning: {report}; it stays in the file"));
        }

        let roster = archive.roster_with(&saves);
        if roster.is_empty() && !self.json {
            writeln!(out, "No players yet.")?;
        }
        for player in roster.iter() {
            let games = player.games;
            if self.json {
                write!(out, "{}", json_line(&json!({"name": player.name, "games": games}))?)?;
            } else {
                let noun = if games == 1 { "game" } else { "games" };
                writeln!(out, "{}: {games} {noun}", printable(&player.name))?;
            }
        }
        Ok(())
    }
}
