//! What a board game supplies: its rules, and a computer player.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::base::{Cancel, Message};
use crate::games::random::Random;

/// A position of a game for two. `Default` is the start.
pub trait Position: Copy + Debug + Default + PartialEq + Message {
    /// A move. Its text is what a transcript stores.
    type Move: Copy + Debug + Display + FromStr + PartialEq + Message;
    /// Why a move is refused.
    type Illegal: std::error::Error;

    /// Parses a set-up position. `None` if the text is invalid, or the game has no such notation.
    fn set_up(_written: &str) -> Option<Self> {
        None
    }

    /// Whose move it is, after any forced pass; `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// The position after a move.
    fn play(&self, chosen: Self::Move) -> Result<Self, Self::Illegal>;

    /// The position after some moves, if they are legal.
    fn after_line(&self, line: &[Self::Move]) -> Option<Self> {
        line.iter().try_fold(*self, |position, &chosen| position.play(chosen).ok())
    }

    /// Who has won a finished game; `None` for a draw.
    fn winner(&self) -> Option<Seat>;

    /// The final lead of `seat`, in a game that keeps score.
    fn lead(&self, _seat: Seat) -> Option<i32> {
        None
    }
}

/// A position at which the computer can play.
pub trait Computer: Position {
    /// The levels at which the computer plays, weakest first.
    const LEVELS: &[u8];

    /// The computer's move. `None` if the game is over or the search was cancelled.
    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Self::Move>;

    /// The move to suggest to a player: by default, the strongest level's.
    fn hint(&self, random: &mut Random, cancel: &Cancel) -> Option<Hint<Self::Move>> {
        let strongest = *Self::LEVELS.last()?;
        let best = self.reply(strongest, random, cancel)?;
        Some(Hint { best, exact_lead: None })
    }
}

/// The move that is suggested to a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint<M> {
    /// The best move that was found.
    pub best: M,
    /// The player's final lead if both sides play perfectly from here, where that is known.
    pub exact_lead: Option<i32>,
}
