//! `roundel-cli players`

use std::collections::BTreeSet;
use std::io::Write;

use roundel_core::games::reversi::puzzles::Skill;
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
        let (archive, damage) = data_folder::locate_with_shared()?.load_archive()?;
        for report in damage {
            complain(format_args!("warning: {report}; it stays in the file"));
        }

        let roster = archive.roster();
        if roster.is_empty() && !self.json {
            writeln!(out, "No players yet.")?;
        }
        for player in roster.iter() {
            let games = player.games;
            if self.json {
                let profile = archive.profile(player.key);
                let row = json!({
                    "name": player.name,
                    "games": games,
                    "lessons": profile.lessons.as_ref().map_or(0, BTreeSet::len),
                    "puzzle_level": Skill(profile.puzzle_skill.unwrap_or_default()).level(),
                });
                write!(out, "{}", json_line(&row)?)?;
            } else {
                let noun = if games == 1 { "game" } else { "games" };
                writeln!(out, "{}: {games} {noun}", printable(&player.name))?;
            }
        }
        Ok(())
    }
}
