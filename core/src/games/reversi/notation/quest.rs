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

/// One with no square says how the game ended.
#[derive(Deserialize)]
struct Move {
    m: Option<String>,
}

/// `None` unless the text is one.
pub fn read(text: &str) -> Option<GameRecord> {
    let Record { players, position } =
        serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok()?;
    let mut game = GameRecord::default();
    [game.tags.black, game.tags.white] =
        [0, 1].map(|at| players.get(at).map_or("", |it| &it.name).into());
    game.error =
        position.size.filter(|&size| size != 8).map(|size| GameError::BoardSize(size).into());
    position.moves.iter().flat_map(|it| &it.m).for_each(|square| game.take(ggf::token(square)));
    Some(game)
}
