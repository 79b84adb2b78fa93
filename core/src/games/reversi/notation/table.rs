//! A spreadsheet of games: a row of headings, one of them for the moves, and a game in each row.

use csv::{ReaderBuilder, StringRecord};

use super::labels::{self, Labels};
use super::record::GameRecord;
use super::transcript::{Line, from_start};

const DELIMITERS: [u8; 3] = *b",;\t";
const MOVES_HEADINGS: [&str; 5] = ["moves", "transcript", "movelist", "move list", "kifu"];

/// Reads the rows one by one. `None` if the first line has no such headings.
pub fn read(text: &str) -> Option<impl Iterator<Item = GameRecord>> {
    let first_line = text.lines().next()?;
    let delimiter = DELIMITERS.into_iter().find(|&sign| first_line.contains(char::from(sign)))?;
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text.as_bytes());

    let plain = |heading: &str| heading.trim().to_lowercase().replace('_', " ");
    let headings: Vec<String> = reader.headers().ok()?.iter().map(plain).collect();
    let moves_column =
        headings.iter().position(|heading| MOVES_HEADINGS.contains(&heading.as_str()))?;

    // With no other known heading, the line may be a sentence.
    headings.iter().find_map(|heading| labels::field_of(heading))?;

    let rows = reader.into_records().map_while(Result::ok);
    let filled = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    Some(filled.map(move |row| read_row(&headings, moves_column, &row)))
}

fn read_row(headings: &[String], moves_column: usize, row: &StringRecord) -> GameRecord {
    let moves = Line::of(row.get(moves_column).unwrap_or_default());
    let mut game = from_start(&moves.into_tokens());

    let mut labels = Labels::default();
    for (heading, cell) in headings.iter().zip(row) {
        if let Some(field) = labels::field_of(heading) {
            labels.add(field, cell.trim());
        }
    }
    labels.apply(&mut game);
    game
}
