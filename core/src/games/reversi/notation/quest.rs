//! Othello Quest's records, which are JSON.

use serde::Deserialize;

use super::ggf;
use super::record::{GameError, GameRecord};

#[derive(Deserialize)]
struct Record {
    #[serde(default)]
    players: Vec<Player>,
    position: Position,
}

#[derive(Deserialize)]
struct Player {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct Position {
    moves: Vec<Move>,
    size: Option<u32>,
}

#[derive(Deserialize)]
struct Move {
    /// The square or the pass. An entry that has none says how the game ended.
    #[serde(rename = "m")]
    written: Option<String>,
}

/// Reads the game. `None` if the text isn't such a record.
pub fn read(text: &str) -> Option<GameRecord> {
    let Record { players, position } = serde_json::from_str(text).ok()?;
    let mut game = GameRecord::default();

    if let Some(black) = players.first() {
        game.tags.black = black.name.as_str().into();
    }
    if let Some(white) = players.get(1) {
        game.tags.white = white.name.as_str().into();
    }

    if let Some(size) = position.size
        && size != 8
    {
        game.fail(GameError::BoardSize(size));
    }
    for entry in &position.moves {
        if let Some(written) = &entry.written {
            game.play(ggf::token(written));
        }
    }
    Some(game)
}
