//! Reads and writes games and positions. A format is recognised by its content.

mod diagram;
mod escaping;
mod ggf;
mod obf;
mod pgn;
mod plain;
mod quest;
mod record;
mod sgf;
#[cfg(test)]
mod tests;
mod transcript;
mod wthor;

pub use self::ggf::{clock, seconds};
pub use self::obf::write as write_position;
pub use self::record::{Caveat, GameError, GameRecord, Tags};
use super::board::Board;
use crate::base::text::{self, MAX_LINE_BYTES};

const MOST_GAMES: usize = 1_000_000;

/// Why nothing can be read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("line {0} is over the limit of 1 MiB")]
    LongLine(usize),
    #[error("found neither moves, such as f5d6c3, nor a position")]
    Nothing,
    #[error("it holds more than the limit of 1,000,000 games")]
    TooMany,
    #[error("this is a binary file, but not one of WTHOR games; UTF-16 needs a byte-order mark")]
    Binary,
}

/// Each game or position in a file's bytes.
pub fn read(bytes: &[u8], beside: wthor::Beside<'_>) -> Result<Vec<GameRecord>, ReadError> {
    if wthor::is_wthor(bytes) {
        collect(wthor::read(bytes, beside))
    } else {
        read_text(&text::decode(bytes))
    }
}

pub fn read_text(text: &str) -> Result<Vec<GameRecord>, ReadError> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = || lines.clone().map(|line| line.trim_start_matches('\u{FEFF}'));
    if let Some(index) = lines().position(|line| line.len() > MAX_LINE_BYTES) {
        return Err(ReadError::LongLine(index + 1));
    }
    if text.contains('\0') {
        Err(ReadError::Binary)
    } else if let Some(game) = quest::read(text) {
        Ok(vec![game])
    } else if sgf::is_sgf(text)
        && !lines().any(|line| pgn::tag(line).is_some())
        && !text.contains("GM[Othello]")
    {
        collect(sgf::read(text))
    } else if lines().any(|line| pgn::tag(line).is_some()) {
        collect(pgn::read(lines()))
    } else if ggf::is_ggf(text) {
        collect(ggf::read(text))
    } else {
        collect(plain::read(lines(), MOST_GAMES + 1).into_iter())
    }
}

/// Whether some JSON is a game of Reversi.
pub fn is_json_game(bytes: &[u8]) -> bool {
    quest::read(&text::decode(bytes)).is_some()
}

fn collect(games: impl Iterator<Item = GameRecord>) -> Result<Vec<GameRecord>, ReadError> {
    match Vec::from_iter(games.take(MOST_GAMES + 1)) {
        games if games.is_empty() => Err(ReadError::Nothing),
        games if games.len() > MOST_GAMES => Err(ReadError::TooMany),
        games => Ok(games),
    }
}

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    Transcript,
    Ggf,
    Pgn,
}

impl Format {
    pub fn extension(self) -> &'static str {
        ["txt", "ggf", "pgn"][self as usize]
    }

    /// Whole lines. `None` for a transcript of a game that starts from a set-up position.
    pub fn write(self, game: &GameRecord) -> Option<String> {
        match self {
            Self::Transcript if game.start != Board::default() => None,
            Self::Transcript => {
                Some(game.moves.iter().map(ToString::to_string).chain(["\n".into()]).collect())
            }
            Self::Ggf => Some(ggf::write(game)),
            Self::Pgn => Some(pgn::write(game)),
        }
    }
}

/// With one more move, written as in GGF.
pub fn after_move(game: &GameRecord, written: &str) -> GameRecord {
    let mut game = game.clone();
    game.take(ggf::token(written));
    game
}
