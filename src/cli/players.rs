//! `roundel-cli players`

use std::io::Write;

use serde_json::json;

use super::output::{complain, json_line, printable};
use crate::store::Folder;

/// List the players, and how many games each has stored
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let folder = Folder::locate();
        let ((archive, reports), (saves, _)) = (folder.load_archive()?, folder.load_saves()?);
        for report in reports {
            complain(format_args!("warning: {report}; it stays in the file"));
        }
        let roster = archive.roster_with(&saves);
        if roster.is_empty() && !self.json {
            writeln!(out, "No players yet.")?;
        }
        for player in roster.iter() {
            let (name, games) = (&player.name, player.games);
            if self.json {
                write!(out, "{}", json_line(&json!({"name": name, "games": games}))?)?;
            } else {
                writeln!(
                    out,
                    "{}: {games} game{}",
                    printable(name),
                    if games == 1 { "" } else { "s" }
                )?;
            }
        }
        Ok(())
    }
}
