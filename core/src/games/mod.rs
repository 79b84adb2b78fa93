//! The games: their rules, their computer players and their notations.

pub mod duel;
mod info;
pub mod random;
pub mod reversi;
pub mod tictactoe;
pub mod ufo;
pub mod ultimate;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use info::{BoardInfo, FindOpening, GameInfo, Opening, Scoring};

/// One of Roundel's games, in the order of the menu.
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
    ValueEnum,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "clap would print these comments in each command's help")]
pub enum Game {
    Tictactoe,
    Ultimate,
    Reversi,
    Ufo,
}

impl Game {
    /// Every game, in the order of the menu.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The games that share a card in the menu. The first has the card until another is chosen.
    const SHARED_CARDS: &[&[Self]] = &[&[Self::Tictactoe, Self::Ultimate]];

    /// What the game says about itself.
    pub const fn info(self) -> GameInfo {
        match self {
            Self::Tictactoe => tictactoe::INFO,
            Self::Ultimate => ultimate::INFO,
            Self::Reversi => reversi::INFO,
            Self::Ufo => ufo::INFO,
        }
    }

    /// The games that share its card in the menu, itself included. Empty if the card is its own.
    pub fn variants(self) -> &'static [Self] {
        Self::SHARED_CARDS.iter().copied().find(|group| group.contains(&self)).unwrap_or_default()
    }
}
