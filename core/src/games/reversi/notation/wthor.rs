//! The French Othello Federation's binary files, and the two lists of names beside them.
//!
//! Each file is a header and then records of one size. Numbers are little-endian.

use std::sync::Arc;

use super::record::{GameError, GameRecord, Tags, Token};
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// Reads another file of the same folder by its name. It gives `None` if there is no such file.
pub type Beside<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const EVENT_BYTES: usize = 26;
/// A game refers to a name by 16 bits, so no later name is of use.
const MAX_NAMES: usize = 1 << 16;

// Where the fields of a game's record start.
const EVENT_AT: usize = 0;
const BLACK_AT: usize = 2;
const WHITE_AT: usize = 4;
const SCORE_AT: usize = 6;
const MOVES_AT: usize = 8;

/// The header of a file of games.
struct Header {
    /// Whether its first four bytes, the day on which it was made, are a date.
    is_dated: bool,
    games: u32,
    /// Only a list of names has any.
    names: u16,
    /// The year in which the games were played.
    year: u16,
    /// 8 or 10, or 0, which means 8.
    board_size: u8,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.first_chunk::<HEADER_BYTES>()?;
        Some(Self {
            // These are the century, the year in it, the month and the day.
            is_dated: matches!(bytes, [19..=21, ..100, 1..=12, 1..=31, ..]),
            games: u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]),
            names: u16_at(bytes, 8),
            year: u16_at(bytes, 10),
            board_size: bytes[12],
        })
    }
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// The format has no magic number. A file is taken for it if it has just the length that its header
/// promises, or if the header makes sense. No text passes either test.
pub fn is_wthor(bytes: &[u8]) -> bool {
    let Some(header) = Header::read(bytes) else { return false };

    let promised_length = HEADER_BYTES as u64 + GAME_BYTES as u64 * u64::from(header.games);
    let has_promised_length = bytes.len() as u64 == promised_length;
    let makes_sense = header.is_dated && (1..1 << 24).contains(&header.games) && header.names == 0;

    matches!(header.board_size, 0 | 8 | 10) && (has_promised_length || makes_sense)
}

/// Reads bytes that have passed [`is_wthor`]. A fault of the whole file comes as a last game.
pub fn read<'a>(bytes: &'a [u8], beside: Beside<'_>) -> impl Iterator<Item = GameRecord> + use<'a> {
    let header = Header::read(bytes).expect("a WTHOR file has a header");
    let lists = Lists {
        players: read_names(beside, "jou", PLAYER_BYTES),
        events: read_names(beside, "trn", EVENT_BYTES),
        year: header.year.to_string().into(),
    };

    let (mut records, left_over) = bytes[HEADER_BYTES..].as_chunks::<GAME_BYTES>();
    let mut error = None;
    if header.board_size == 10 {
        records = &[];
        error = Some(GameError::BoardSize(10));
    } else if !left_over.is_empty() || records.len() < header.games as usize {
        error = Some(GameError::CutShort(0));
    }

    let games = records.iter().map(move |record| read_game(record, lists.tags(record)));
    games.chain(error.map(|error| GameRecord::from_position(Err(error))))
}

fn read_game(record: &[u8; GAME_BYTES], tags: Tags) -> GameRecord {
    let mut game = GameRecord::of(tags, Board::default(), []);
    if record[SCORE_AT] <= 64 {
        game.result = Some(record[SCORE_AT]);
    }

    // A move is 10 × row + column, counting from 1. Zeros fill the record after the last.
    let codes = &record[MOVES_AT..];
    let count = codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &codes[..count] {
        let column = i32::from(code % 10) - 1;
        let row = i32::from(code / 10) - 1;
        match Square::at(column, row) {
            Some(square) => game.play(Token::Move(square)),
            None => game.play(Token::Mistyped(&code.to_string())),
        }
    }
    game
}

/// The texts that the games of one file share.
struct Lists {
    players: Vec<Arc<str>>,
    events: Vec<Arc<str>>,
    year: Arc<str>,
}

impl Lists {
    /// A name that isn't in its list is left empty.
    fn tags(&self, record: &[u8; GAME_BYTES]) -> Tags {
        let name = |list: &[Arc<str>], at| {
            let index = usize::from(u16_at(record, at));
            list.get(index).cloned().unwrap_or_default()
        };

        Tags {
            black: name(&self.players, BLACK_AT),
            white: name(&self.players, WHITE_AT),
            event: name(&self.events, EVENT_AT),
            date: self.year.clone(),
        }
    }
}

/// The names in the list that has this extension. There are none if the list is missing.
fn read_names(beside: Beside<'_>, extension: &str, record_bytes: usize) -> Vec<Arc<str>> {
    let file = ["wth", "wthor"].into_iter().find_map(|stem| {
        let name = format!("{stem}.{extension}");
        beside(&name.to_uppercase()).or_else(|| beside(&name))
    });
    let file = file.unwrap_or_default();

    let records = file.get(HEADER_BYTES..).unwrap_or_default();
    records.chunks(record_bytes).take(MAX_NAMES).map(read_name).collect()
}

/// A name is in Latin-1, and ends at a zero or at the end of its record.
fn read_name(record: &[u8]) -> Arc<str> {
    let length = record.iter().position(|&byte| byte == 0).unwrap_or(record.len());
    encoding_rs::mem::decode_latin1(&record[..length]).trim().into()
}
