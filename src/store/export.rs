//! Results as other programs read them.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;

use roundel_core::games::Game;
use roundel_core::games::duel::Opponent;
use roundel_core::games::ufo::{Difficulty, Mode, MotionKind};
use roundel_core::history::Device;
use roundel_core::history::{ArchivedResult, Id, Outcome, Play};

/// Who a game was played against.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Rival<'a> {
    Name(Cow<'a, str>),
    Level(u8),
}

/// A result as `roundel-cli scores` prints it. Fields may be added, but never changed.
#[derive(Serialize)]
pub struct ExportRow<'a> {
    pub id: Id,
    pub game: Game,
    pub finished: Timestamp,
    pub player: Cow<'a, str>,
    pub opponent: Option<Rival<'a>>,
    pub outcome: Outcome,
    pub score: Option<i32>,
    pub ranked: bool,
    pub input: Device,
    pub difficulty: Option<Difficulty>,
    pub motion: Option<MotionKind>,
    pub mode: Option<Mode>,
}

const COLUMNS: &str =
    "id,game,finished,player,opponent,outcome,score,ranked,input,difficulty,motion,mode";

impl<'a> ExportRow<'a> {
    pub fn new(result: &'a ArchivedResult) -> Self {
        let (opponent, ufo) = match result.play {
            Play::Board(ref transcript) => match transcript.setup.opponent {
                Opponent::Level(level) => (Some(Rival::Level(level)), None),
                Opponent::Friend => (result.friend.as_deref().map(|n| Rival::Name(n.into())), None),
            },
            Play::Ufo { settings, .. } => {
                (result.friend.as_deref().map(|n| Rival::Name(n.into())), Some(settings))
            }
        };
        Self {
            id: result.id,
            game: result.game,
            finished: result.finished,
            player: result.player.as_str().into(),
            opponent,
            outcome: result.outcome,
            score: result.score,
            ranked: result.is_ranked(),
            input: result.input,
            difficulty: ufo.map(|settings| settings.difficulty),
            motion: ufo.map(|settings| settings.motion),
            mode: result.mode(),
        }
    }
}

/// CSV for a spreadsheet: marked as UTF-8, and with no name that could be taken for a formula.
pub fn write_csv<'a>(
    results: impl Iterator<Item = &'a ArchivedResult>,
    mut out: impl Write,
) -> io::Result<()> {
    write!(out, "\u{FEFF}{COLUMNS}\r\n")?;
    let mut csv = csv::WriterBuilder::new();
    let mut csv = csv.has_headers(false).terminator(csv::Terminator::CRLF).from_writer(out);
    for mut row in results.map(ExportRow::new) {
        keep_as_text(&mut row.player);
        if let Some(Rival::Name(name)) = &mut row.opponent {
            keep_as_text(name);
        }
        csv.serialize(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    csv.flush()
}

/// A leading apostrophe is how spreadsheets are told that a cell is text.
fn keep_as_text(name: &mut Cow<'_, str>) {
    let start = name.trim_start();
    if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        name.to_mut().insert(0, '\'');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use roundel_core::history::testing::ufo;
    use roundel_core::history::{Archive, Event};

    fn exported(name: &str) -> (csv::StringRecord, csv::StringRecord) {
        let archive: Archive = [Event::Result(ufo(name, -5, 0))].into_iter().collect();
        let mut bytes = Vec::new();
        write_csv(archive.results(), &mut bytes).unwrap();
        let mut reader =
            csv::Reader::from_reader(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap());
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
            assert_eq!(exported(name).1[3], format!("'{name}"));
        }
    }
}
