//! What the turn-taking games share: seats, the move list, and the way an opponent is run.

mod game;
#[cfg(test)]
pub mod ladder;
mod review;
mod search;
mod setup;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use game::{Duel, Transcript};
pub use review::{Assessment, Grade, Graded, Review, Reviewable, is_as_good_as_any};
pub use search::{Cancel, Search, yield_to_others};
pub use setup::{Mark, Opponent, Setup};

use crate::random::Random;

/// A side, named for when it moves. Black is `First` in Reversi.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A position of a game for two. `Default` is the start.
pub trait Position: Copy + Debug + Default + PartialEq + Send + 'static {
    type Move: Copy + Debug + Display + FromStr + PartialEq + Send + 'static;
    type Illegal: std::error::Error;

    /// The levels at which the computer plays, weakest first.
    const LEVELS: &[u8];

    /// A set-up position, in a game that has a way to write one.
    fn set_up(_written: &str) -> Option<Self> {
        None
    }

    /// Whose move it is, after any forced pass; `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    fn play(&self, chosen: Self::Move) -> Result<Self, Self::Illegal>;

    /// Who has won a finished game; `None` for a draw.
    fn winner(&self) -> Option<Seat>;

    /// The final lead of `seat`, in a game that keeps score.
    fn lead(&self, _seat: Seat) -> Option<i32> {
        None
    }

    /// The computer's move. `None` if the game is over or the search was cancelled.
    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Self::Move>;

    /// The move to suggest to a player.
    fn hint(&self, random: &mut Random, cancel: &Cancel) -> Option<Hint<Self::Move>> {
        let best = self.reply(*Self::LEVELS.last()?, random, cancel)?;
        Some(Hint { best, exact_lead: None })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint<M> {
    pub best: M,
    /// The player's final lead if both sides play perfectly from here, where that is known.
    pub exact_lead: Option<i32>,
}
