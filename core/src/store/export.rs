//! Results as other programs read them.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;

use crate::base::text::inert;
use crate::games::Game;
use crate::games::ufo::{Difficulty, Mode, MotionKind};
use crate::history::{ArchivedResult, Device, Id, Outcome, Play};

/// Who a game was played against.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Rival<'a> {
    /// A friend.
    Name(Cow<'a, str>),
    /// The computer.
    Level(u8),
}

/// A result as `roundel-cli scores` prints it. Fields may be added, but never changed.
#[derive(Serialize)]
pub struct ExportRow<'a> {
    /// The result's id.
    pub id: Id,
    /// The game that was played.
    pub game: Game,
    /// When it ended.
    pub finished: Timestamp,
    /// Whose outcome and score these are.
    pub player: Cow<'a, str>,
    /// `None` for a game that was played alone.
    pub opponent: Option<Rival<'a>>,
    /// How it ended for the player.
    pub outcome: Outcome,
    /// `None` in a game that keeps no score.
    pub score: Option<i32>,
    /// Whether it counts in the score tables.
    pub ranked: bool,
    /// The device that was used most.
    pub input: Device,
    /// Only Hit UFO has one.
    pub difficulty: Option<Difficulty>,
    /// Only Hit UFO has one.
    pub motion: Option<MotionKind>,
    /// Only Hit UFO has one.
    pub mode: Option<Mode>,
}

const COLUMNS: &str =
    "id,game,finished,player,opponent,outcome,score,ranked,input,difficulty,motion,mode";

/// A cell that starts with one of these is a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl<'a> ExportRow<'a> {
    /// The row of a result.
    pub fn new(result: &'a ArchivedResult) -> Self {
        let level = result.transcript().and_then(|transcript| transcript.setup.opponent.level());
        let friend = result.friend.as_deref().map(|name| Rival::Name(name.into()));
        let ufo_settings = match result.play {
            Play::Board(_) => None,
            Play::Ufo { settings, .. } => Some(settings),
        };

        Self {
            id: result.id,
            game: result.game,
            finished: result.finished,
            player: result.player.as_str().into(),
            opponent: level.map(Rival::Level).or(friend),
            outcome: result.outcome,
            score: result.score,
            ranked: result.is_ranked(),
            input: result.input,
            difficulty: ufo_settings.map(|settings| settings.difficulty),
            motion: ufo_settings.map(|settings| settings.motion),
            mode: result.mode(),
        }
    }
}

/// Writes CSV for a spreadsheet. It is marked as UTF-8, and no name can be taken for a formula.
pub fn write_csv<'a>(
    results: impl Iterator<Item = &'a ArchivedResult>,
    mut out: impl Write,
) -> io::Result<()> {
    write!(out, "\u{FEFF}{COLUMNS}\r\n")?;
    let mut builder = csv::WriterBuilder::new();
    // Any cell that has the comment sign in it is quoted.
    builder.comment(Some(b';'));
    let mut writer = builder.has_headers(false).terminator(csv::Terminator::CRLF).from_writer(out);

    for mut row in results.map(ExportRow::new) {
        keep_as_text(&mut row.player);
        if let Some(Rival::Name(name)) = &mut row.opponent {
            keep_as_text(name);
        }
        writer.serialize(row).map_err(into_io_error)?;
    }
    writer.flush()
}

/// The crate's own conversion hides the kind of error, and a closed pipe must be recognised.
fn into_io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// A leading apostrophe tells a spreadsheet that a cell is text.
///
/// One that splits lines at semicolons pays no heed to quotes that open after a comma. So the part
/// after each semicolon is treated as a cell too.
fn keep_as_text(name: &mut Cow<'_, str>) {
    let mut text = String::new();
    for part in inert(name).split_inclusive(';') {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) {
            text.push('\'');
        }
        text.push_str(part);
    }
    *name = text.into();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::testing::ufo;
    use crate::history::{Archive, Event};

    /// The header, and the row of one result by this player.
    fn exported(name: &str) -> (csv::StringRecord, csv::StringRecord) {
        let archive: Archive = [Event::Result(ufo(name, -5, 0))].into_iter().collect();
        let mut bytes = Vec::new();
        write_csv(archive.results(), &mut bytes).unwrap();

        let without_mark = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap();
        let mut reader = csv::Reader::from_reader(without_mark);
        (reader.headers().unwrap().clone(), reader.records().next().unwrap().unwrap())
    }

    #[test]
    fn any_name_is_exported_unchanged() {
        for name in ["Zoë 小明 🎯", "\"Ace\" O'Neil", "Lee, Ann", "ليلى"] {
            let (header, row) = exported(name);
            assert_eq!((&header[3], &row[3]), ("player", name));
            assert_eq!((&header[6], &row[6]), ("score", "-5"));
        }
    }

    #[test]
    fn a_formula_stays_text() {
        for name in ["=1+1", "+1", "-1", "@SUM(A1)"] {
            let (_, row) = exported(name);
            assert_eq!(row[3], format!("'{name}"));
        }
    }

    #[test]
    fn a_formula_stays_text_behind_a_semicolon_a_tab_or_a_change_of_direction() {
        for (name, cell) in [
            ("a;=1+1", "a;'=1+1"),
            ("a; \"@b;c", "a;' \"@b;c"),
            ("a\t=1+1", "a =1+1"),
            ("\u{202E}=1+1", "'=1+1"),
        ] {
            let (_, row) = exported(name);
            assert_eq!(&row[3], cell);
        }
    }
}
