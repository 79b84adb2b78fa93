//! The games' rules and opponents, and the catalog of them.

pub mod duel;
pub mod random;
pub mod reversi;
pub mod tictactoe;
pub mod ufo;
pub mod ultimate;

use serde::{Deserialize, Serialize};

use self::duel::Computer;

/// One of Roundel's games.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Tictactoe,
    Ultimate,
    Reversi,
    Ufo,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Tictactoe, Self::Ultimate, Self::Reversi, Self::Ufo];

    /// As it is written in commands and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tictactoe => "tictactoe",
            Self::Ultimate => "ultimate",
            Self::Reversi => "reversi",
            Self::Ufo => "ufo",
        }
    }

    /// The levels at which the computer plays it.
    pub fn levels(self) -> &'static [u8] {
        match self {
            Self::Tictactoe => tictactoe::Board::LEVELS,
            Self::Ultimate => ultimate::Board::LEVELS,
            Self::Reversi => reversi::Board::LEVELS,
            Self::Ufo => &[],
        }
    }
}
