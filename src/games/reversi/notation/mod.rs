//! Reads and writes games and positions. A format is recognised by its content.

mod escaping;
mod ggf;
mod obf;
mod pgn;
mod record;
#[cfg(test)]
mod tests;
mod transcript;
mod wthor;

pub use self::obf::write as write_position;
pub use self::record::{GameError, GameRecord, Tags};
use super::board::Board;
use crate::platform::text::{self, MAX_LINE_BYTES};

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
    #[error("this is a binary file, but not one of WTHOR games")]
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
    } else if lines().any(|line| pgn::tag(line).is_some()) {
        collect(pgn::read(lines()))
    } else if ggf::is_ggf(text) {
        collect(ggf::read(text))
    } else {
        collect(transcript::read(lines()))
    }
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

/// Plays one move, written as in GGF.
pub fn after_move(board: Board, written: &str) -> Result<Board, GameError> {
    let mut game = GameRecord::starting_at(board);
    game.take(ggf::token(written));
    game.outcome()
}
