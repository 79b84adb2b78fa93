//! The options of a game for two.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::seat::Seat;

/// Who the player plays against.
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
    derive_more::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Another person at the same computer.
    #[display("friend")]
    Friend,
    /// The computer, at this level.
    #[serde(untagged)]
    #[display("level {_0}")]
    Level(u8),
}

impl Opponent {
    /// Whether a game with these computer levels offers this opponent.
    pub fn is_among(self, levels: &[u8]) -> bool {
        self.level().is_none_or(|level| levels.contains(&level))
    }

    /// The computer's level; `None` for a friend.
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Friend => None,
            Self::Level(level) => Some(level),
        }
    }
}

impl FromStr for Opponent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("friend") {
            return Ok(Self::Friend);
        }
        text.parse().map(Self::Level).map_err(|_| "expected `friend` or a level's number")
    }
}

/// What a side draws in tic-tac-toe and in Ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// Who plays which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Who plays the other side.
    pub opponent: Opponent,
    /// Where the player sits against the computer.
    pub seat: Seat,
    /// The mark that moves first, in the games that are played with marks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<Mark>,
}

impl Setup {
    /// The names of the first side and the second. The computer is named after its level.
    pub fn names_by_seat(self, [player, friend]: [String; 2]) -> [String; 2] {
        let Opponent::Level(level) = self.opponent else { return [player, friend] };

        let computer = format!("Roundel {level}");
        match self.seat {
            Seat::First => [player, computer],
            Seat::Second => [computer, player],
        }
    }

    /// A game against `opponent` in which the player moves first.
    pub const fn against(opponent: Opponent) -> Self {
        Self { opponent, seat: Seat::First, opener: None }
    }

    /// The seat whose outcome and score a result records. Between friends, that is the first.
    pub fn player(&self) -> Seat {
        match self.opponent {
            Opponent::Friend => Seat::First,
            Opponent::Level(_) => self.seat,
        }
    }

    /// The computer's level, if it plays `seat`.
    pub fn level_at(&self, seat: Seat) -> Option<u8> {
        if seat == self.seat { None } else { self.opponent.level() }
    }
}
