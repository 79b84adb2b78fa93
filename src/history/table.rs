//! Which results are compared with each other.

use crate::games::duel::Opponent;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{Game, ufo};

/// The results that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreTable {
    Board(Game, Opponent),
    Ufo(ufo::Settings),
    Daily(Date),
}

impl ScoreTable {
    pub fn game(self) -> Game {
        match self {
            Self::Board(game, _) => game,
            Self::Ufo(_) | Self::Daily(_) => Game::Ufo,
        }
    }
}
