//! The French Othello Federation's binary files, and the two lists of names beside them.

use std::sync::Arc;

use super::record::{GameError, GameRecord, Tags, Token};
use crate::games::reversi::{board::Board, square::Square};

/// Reads another file of the same folder by its name.
pub type Beside<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

const HEADER: usize = 16;
const GAME: usize = 68;

/// The format has no magic number, so the header is found by its sense. No text passes for one.
pub fn is_wthor(bytes: &[u8]) -> bool {
    let Some(header) = bytes.first_chunk::<HEADER>() else { return false };
    let fits = bytes.len() as u64 == (HEADER as u64 + GAME as u64 * promised(header));
    let is_dated = matches!(header, [19..=21, ..100, 1..=12, 1..=31, _, _, _, 0, 0, 0, ..]);
    matches!(header[12], 0 | 8 | 10) && (fits || is_dated) && (promised(header) > 0 || fits)
}

fn promised(header: &[u8]) -> u64 {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]).into()
}

/// `bytes` have passed [`is_wthor`].
pub fn read<'a>(bytes: &'a [u8], beside: Beside<'_>) -> impl Iterator<Item = GameRecord> + use<'a> {
    let (header, games) = bytes.split_at(HEADER);
    let (players, events) = (names(beside, "jou", 20), names(beside, "trn", 26));
    let date: Arc<str> = u16::from_le_bytes([header[10], header[11]]).to_string().into();
    let (games, rest) = games.as_chunks::<GAME>();
    let is_cut_short = !rest.is_empty() || promised(header) > games.len() as u64;
    let (games, error) = match header[12] {
        10 => (&[][..], Some(GameError::BoardSize(10))),
        _ => (games, is_cut_short.then_some(GameError::CutShort(0))),
    };
    let games = games.iter().map(move |game| {
        let [event, black, white] =
            [(&events, 0), (&players, 2), (&players, 4)].map(|(list, at)| {
                let index = u16::from_le_bytes([game[at], game[at + 1]]);
                list.get(usize::from(index)).cloned().unwrap_or_default()
            });
        let tags = Tags { event, black, white, date: date.clone() };
        let mut record = GameRecord::of(tags, Board::default(), []);
        record.result = Some(game[6]).filter(|&discs| discs <= 64);
        let codes = &game[8..];
        let count = codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
        for &code in &codes[..count] {
            match Square::at(i32::from(code % 10) - 1, i32::from(code / 10) - 1) {
                Some(square) => record.take(Token::Move(square)),
                None => record.take(Token::Mistyped(&code.to_string())),
            }
        }
        record
    });
    games.chain(error.map(GameRecord::refused))
}

/// None at all if the list is missing.
fn names(beside: Beside<'_>, extension: &str, width: usize) -> Vec<Arc<str>> {
    let files = ["wth", "wthor"].map(|stem| format!("{stem}.{extension}"));
    let mut files = files.into_iter().flat_map(|name| [name.to_uppercase(), name]);
    let list = files.find_map(|name| beside(&name)).unwrap_or_default();
    let slots = list.get(HEADER..).unwrap_or_default().chunks(width).take(1 << 16);
    let names = slots.filter_map(|slot| slot.split(|&byte| byte == 0).next());
    names.map(|name| encoding_rs::mem::decode_latin1(name).trim().into()).collect()
}
