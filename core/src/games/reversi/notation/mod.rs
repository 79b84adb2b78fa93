//! Reads and writes games and positions. A format is recognised by its content.

mod cleaning;
mod diagram;
mod ending;
mod error;
mod escaping;
mod fen;
mod ggf;
mod json;
mod labels;
mod link;
mod listing;
#[cfg(test)]
mod loose_tests;
mod movetext;
mod obf;
mod pgn;
mod plain;
mod record;
mod result;
mod sgf;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod transcript;
mod turn;
mod wthor;

use std::borrow::Cow;

pub use self::error::ReadError;
pub use self::ggf::{clock, seconds};
pub use self::link::write as write_link;
pub use self::obf::write as write_position;
pub use self::record::{Caveat, GameError, GameRecord, MAX_TAG_CHARS, Tags};
pub use self::result::read as read_result;
pub use self::wthor::Beside;
use crate::base::text::{self, MAX_LINE_BYTES};

const MAX_GAMES: usize = 1_000_000;

/// Reads each game or position in a file's bytes, which are WTHOR or text in any encoding.
///
/// A WTHOR file takes its names from two other files, which `beside` is asked for.
pub fn read(bytes: &[u8], beside: Beside<'_>) -> Result<Vec<GameRecord>, ReadError> {
    if wthor::is_wthor(bytes) {
        collect(wthor::read(bytes, beside))
    } else {
        read_text(&text::decode(bytes))
    }
}

/// Reads each game or position in a text. There is at least one.
///
/// A game that has a fault is kept as far as it could be read, and costs the others nothing.
///
/// ```
/// use roundel_core::games::reversi::notation::{self, Format};
///
/// let games = notation::read_text("1. F5 D6 2. C3\nf5 d6 a1")?;
/// assert_eq!(Format::Transcript.write(&games[0]).unwrap(), "f5d6c3\n");
///
/// let error = games[1].outcome().unwrap_err();
/// assert_eq!(error.to_string(), "move 3 (a1) is illegal: it flips nothing");
/// assert_eq!(games[1].moves.len(), 2);
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn read_text(text: &str) -> Result<Vec<GameRecord>, ReadError> {
    if let Some(index) = lines(text).position(|line| line.len() > MAX_LINE_BYTES) {
        return Err(ReadError::LongLine(index + 1));
    }
    if text.contains('\0') {
        return Err(ReadError::Binary);
    }

    if json::is_json(text) {
        collect(json::read(text))
    } else if clean_lines(text).any(|line| pgn::starts_with_tag(&line)) {
        collect(pgn::read(clean_lines(text)))
    } else if sgf::is_sgf(text) {
        collect(sgf::read(text))
    } else if ggf::is_ggf(text) {
        collect(ggf::read(text))
    } else if link::has_link(text) {
        collect(link::read(clean_lines(text), MAX_GAMES + 1)?)
    } else if let Some(games) = table::read(text) {
        collect(games)
    } else {
        collect(plain::read(clean_lines(text), MAX_GAMES + 1))
    }
}

fn clean_lines(text: &str) -> impl Iterator<Item = Cow<'_, str>> + Clone {
    lines(text).map(cleaning::cleaned)
}

/// Splits at any line ending.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }

        let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (line, ending) = rest.split_at(end.unwrap_or(rest.len()));
        let ending_length = if ending.starts_with("\r\n") { 2 } else { ending.len().min(1) };
        rest = &ending[ending_length..];
        Some(line)
    })
}

/// Gathers a reader's games, and checks how many there are.
fn collect(games: impl IntoIterator<Item = GameRecord>) -> Result<Vec<GameRecord>, ReadError> {
    let games: Vec<GameRecord> = games.into_iter().take(MAX_GAMES + 1).collect();
    if games.is_empty() {
        Err(ReadError::Nothing)
    } else if games.len() > MAX_GAMES {
        Err(ReadError::TooMany)
    } else {
        Ok(games)
    }
}

/// Whether some JSON is a game of Reversi.
pub fn is_json_game(bytes: &[u8]) -> bool {
    json::is_json(&text::decode(bytes))
}

/// The game with one more move, which is written as in GGF. An illegal one sets its error.
pub fn after_move(game: &GameRecord, written: &str) -> GameRecord {
    let mut game = game.clone();
    game.play(ggf::token(written));
    game
}

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The moves alone, such as f5d6c3
    Transcript,
    /// The Generic Game Format
    Ggf,
    /// Tags and numbered moves, as in chess
    Pgn,
    /// A picture of one game's score sheet
    Svg,
}

impl Format {
    /// The usual extension of its files, without a dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            Self::Ggf => "ggf",
            Self::Pgn => "pgn",
            Self::Svg => "svg",
        }
    }

    /// Writes a game as whole lines. `None` for a transcript of a game from a set-up position.
    pub fn write(self, game: &GameRecord) -> Option<String> {
        match self {
            Self::Transcript => transcript::write(game),
            Self::Ggf => Some(ggf::write(game)),
            Self::Pgn => Some(pgn::write(game)),
            Self::Svg => Some(svg::write(game)),
        }
    }
}
