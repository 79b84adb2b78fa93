//! `roundel-cli scores`

use std::io::{self, Write};

use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use super::output::{complain, json_line, printable};
use crate::store::{ExportRow, Folder, Rival, write_csv};
use roundel_core::games::Game;
use roundel_core::history::PlayerKey;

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
        let (archive, reports) = Folder::locate().load_archive()?;
        for report in reports {
            complain(format_args!("warning: {report}; it stays in the file"));
        }
        let results = archive.results().filter(|it| self.game.is_none_or(|game| game == it.game));
        let player = self.player.as_deref().map(PlayerKey::of);
        let results = results.filter(|it| player.is_none_or(|player| it.seat_of(player).is_some()));
        match self.format {
            Format::Table => write_table(results.map(ExportRow::new), out)?,
            Format::Csv => write_csv(results, out)?,
            Format::Json => {
                write!(out, "{}", json_line(&Vec::from_iter(results.map(ExportRow::new)))?)?
            }
        }
        Ok(())
    }
}

fn write_table<'a>(
    all: impl Iterator<Item = ExportRow<'a>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let zone = TimeZone::system();
    let header = ["Finished", "Game", "Player", "Against", "Outcome", "Score", "Ranked"];
    let mut rows = vec![header.map(String::from)];
    rows.extend(all.map(|row| cells(&row, &zone)));
    if rows.len() == 1 {
        return writeln!(out, "No finished games yet.");
    }
    let widths: [usize; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in rows {
        let pad = |(cell, to): (&String, usize)| cell.clone() + &" ".repeat(to + 2 - cell.width());
        writeln!(out, "{}", String::from_iter(row.iter().zip(widths).map(pad)).trim_end())?;
    }
    Ok(())
}

fn cells(row: &ExportRow<'_>, zone: &TimeZone) -> [String; 7] {
    let against = match (&row.opponent, row.difficulty.zip(row.motion)) {
        (Some(Rival::Name(name)), _) => printable(name),
        (Some(Rival::Level(level)), _) => format!("level {level}"),
        (None, Some((difficulty, motion))) => match row.mode.filter(|mode| !mode.is_classic()) {
            Some(mode) => format!("{mode:?}, {difficulty:?}").to_lowercase(),
            None => format!("{difficulty:?}, {motion:?}").to_lowercase(),
        },
        (None, None) => String::new(),
    };
    [
        zone.to_datetime(row.finished).strftime("%Y-%m-%d %H:%M").to_string(),
        row.game.info().name.into(),
        printable(&row.player),
        against,
        format!("{:?}", row.outcome).to_lowercase(),
        row.score.map(|score| score.to_string()).unwrap_or_default(),
        if row.ranked { "yes" } else { "no" }.into(),
    ]
}
