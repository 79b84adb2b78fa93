//! `roundel-cli scores`

use std::io::{self, Write};

use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use super::output::{complain, json_line, printable};
use crate::platform::data_folder;
use roundel_core::games::Game;
use roundel_core::games::ufo::Mode;
use roundel_core::history::{ArchivedResult, PlayerKey};
use roundel_core::store::{ExportRow, Rival, write_csv};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

/// List finished games, oldest first
#[derive(clap::Args)]
pub struct Args {
    /// List only this game
    #[arg(long)]
    game: Option<Game>,
    /// List only the games that this player had a part in
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// A table to read, CSV for a spreadsheet, or one JSON array
    #[arg(long, default_value = "table")]
    format: Format,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let (archive, damage) = data_folder::locate_with_shared()?.load_archive()?;
        for report in damage {
            complain(format_args!("warning: {report}; it stays in the file"));
        }

        let player = self.player.as_deref().map(PlayerKey::of);
        let is_wanted = |result: &&ArchivedResult| {
            self.game.is_none_or(|game| game == result.game)
                && player.is_none_or(|player| result.seat_of(player).is_some())
        };
        let results = archive.results().filter(is_wanted);

        match self.format {
            Format::Table => write_table(results.map(ExportRow::new), out)?,
            Format::Csv => write_csv(results, out)?,
            Format::Json => {
                let rows: Vec<_> = results.map(ExportRow::new).collect();
                write!(out, "{}", json_line(&rows)?)?;
            }
        }
        Ok(())
    }
}

const HEADER: [&str; 7] = ["Finished", "Game", "Player", "Against", "Outcome", "Score", "Ranked"];
/// The spaces between two columns.
const GAP: usize = 2;

fn write_table<'a>(
    results: impl Iterator<Item = ExportRow<'a>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let zone = TimeZone::system();
    let mut rows = vec![HEADER.map(String::from)];
    rows.extend(results.map(|result| cells(&result, &zone)));
    if rows.len() == 1 {
        return writeln!(out, "No finished games yet.");
    }

    let mut widths = [0; HEADER.len()];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }

    for row in rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(widths) {
            line.push_str(cell);
            line.push_str(&" ".repeat(width + GAP - cell.width()));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The opponent or, for a game of Hit UFO that was played alone, how it was played.
fn against(row: &ExportRow<'_>) -> String {
    match &row.opponent {
        Some(Rival::Name(name)) => return printable(name),
        Some(Rival::Level(level)) => return format!("level {level}"),
        None => (),
    }

    let Some((difficulty, motion)) = row.difficulty.zip(row.motion) else { return String::new() };
    match row.mode {
        Some(Mode::Tour) => "tour".into(),
        Some(mode) if !mode.is_classic() => format!("{mode:?}, {difficulty:?}").to_lowercase(),
        _ => format!("{difficulty:?}, {motion:?}").to_lowercase(),
    }
}

fn cells(row: &ExportRow<'_>, zone: &TimeZone) -> [String; HEADER.len()] {
    [
        zone.to_datetime(row.finished).strftime("%Y-%m-%d %H:%M").to_string(),
        row.game.info().name.into(),
        printable(&row.player),
        against(row),
        format!("{:?}", row.outcome).to_lowercase(),
        row.score.map(|score| score.to_string()).unwrap_or_default(),
        if row.ranked { "yes" } else { "no" }.into(),
    ]
}
