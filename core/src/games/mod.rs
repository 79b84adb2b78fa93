//! The catalog: which games there are, and the facts about each.

pub mod duel;
pub mod random;
pub mod reversi;
pub mod tictactoe;
pub mod ufo;
pub mod ultimate;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use self::duel::{AnyRules, Reviewable};

/// One of Roundel's games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Tictactoe,
    Ultimate,
    Reversi,
    Ufo,
}

impl Game {
    /// In the order of the menu.
    pub const ALL: &[Self] = &[Self::Tictactoe, Self::Ultimate, Self::Reversi, Self::Ufo];

    pub fn info(self) -> GameInfo {
        let variants = &[Self::Tictactoe, Self::Ultimate];
        let with_marks = |info| GameInfo { has_marks: true, variants, ..info };
        match self {
            Self::Tictactoe => with_marks(GameInfo::board::<tictactoe::Board>("tictactoe")),
            Self::Ultimate => with_marks(GameInfo::board::<ultimate::Board>("ultimate")),
            Self::Reversi => {
                let board = GameInfo::board::<reversi::Board>("reversi");
                GameInfo {
                    scoring: Scoring::Lead,
                    has_files: true,
                    has_studies: true,
                    lessons: reversi::lessons::LESSONS.len(),
                    ..board
                }
            }
            Self::Ufo => {
                GameInfo { name: "ufo", scoring: Scoring::Points, is_aimed: true, ..<_>::default() }
            }
        }
    }
}

/// What screens and commands need to know about a game.
#[derive(Default)]
pub struct GameInfo {
    /// As it is written in commands and files.
    pub name: &'static str,
    /// The levels at which the computer plays it.
    pub levels: &'static [u8],
    /// The games that share its card in the menu, itself included. Empty if it has its own.
    pub variants: &'static [Game],
    pub scoring: Scoring,
    /// It is played with X and O, and either may move first.
    pub has_marks: bool,
    /// Its games can be copied and saved for other programs.
    pub has_files: bool,
    /// It has lessons, puzzles, an analysis board, openings and clocks.
    pub has_studies: bool,
    pub lessons: usize,
    /// It is played in real time, so results have an accuracy and depend on the input device.
    pub is_aimed: bool,
    /// `None` unless it is a board game.
    pub board: Option<AnyRules>,
}

/// What a game's results are ranked by.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scoring {
    /// Wins, draws and losses.
    #[default]
    Outcome,
    /// The winner's final lead.
    Lead,
    Points,
}

impl GameInfo {
    fn board<P: Reviewable>(name: &'static str) -> Self {
        Self { name, levels: P::LEVELS, board: Some(AnyRules::of::<P>()), ..Self::default() }
    }
}
