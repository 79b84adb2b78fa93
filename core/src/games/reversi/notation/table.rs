//! A spreadsheet of games: a row of headings, one of them for the moves, and a game in each row.

use csv::{ReaderBuilder, StringRecord};

use super::labels::{self, Field, Labels};
use super::record::GameRecord;
use super::transcript::{Line, from_start};

const DELIMITERS: [u8; 3] = *b",;\t";
const MOVES_HEADINGS: [&str; 5] = ["moves", "transcript", "movelist", "move list", "kifu"];
/// A title or notes may take up so many lines above the headings.
const MAX_LINES_ABOVE: usize = 20;

/// Reads the rows one by one. `None` if the text doesn't start with such headings.
pub fn read(text: &str) -> Option<impl Iterator<Item = GameRecord>> {
    let mut rest = text;

    for line in text.split_inclusive('\n').take(MAX_LINES_ABOVE) {
        if let Some(columns) = DELIMITERS.into_iter().find_map(|sign| Columns::read(line, sign)) {
            let rows = rows(rest, columns.delimiter).skip(1);
            return Some(rows.filter_map(move |row| columns.game_in(&row)));
        }
        if Line::of(line).is_moves() {
            break;
        }
        rest = &rest[line.len()..];
    }
    None
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

/// What each column of the table holds.
struct Columns {
    delimiter: u8,
    moves: usize,
    fields: Vec<Option<Field>>,
}

impl Columns {
    /// A line with no known heading besides that of the moves may be a sentence, and gives `None`.
    fn read(line: &str, delimiter: u8) -> Option<Self> {
        let plain = |heading: &str| heading.trim().to_lowercase().replace('_', " ");
        let headings: Vec<String> = rows(line, delimiter).next()?.iter().map(plain).collect();

        let moves = headings.iter().position(|name| MOVES_HEADINGS.contains(&name.as_str()))?;
        let fields: Vec<_> = headings.iter().map(|name| labels::field_of(name)).collect();
        fields.iter().any(Option::is_some).then_some(Self { delimiter, moves, fields })
    }

    /// `None` for a row with no moves, such as one of totals.
    fn game_in(&self, row: &StringRecord) -> Option<GameRecord> {
        let moves = Line::of(row.get(self.moves)?);
        if !moves.has_squares() {
            return None;
        }

        let mut labels = Labels::default();
        for (field, cell) in self.fields.iter().zip(row) {
            if let Some(field) = *field {
                labels.add(field, cell.trim());
            }
        }

        let mut game = from_start(&moves.into_tokens());
        labels.apply(&mut game);
        Some(game)
    }
}
