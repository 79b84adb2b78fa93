//! A finished game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Id;
use crate::duel::{Opponent, Position, Seat, Transcript};
use crate::tictactoe::ultimate;
use crate::{reversi, tictactoe, ufo};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Mouse, Self::Touch, Self::Keyboard];
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    Board(Transcript),
    /// The shots are in the replay that has the result's id.
    Ufo {
        settings: ufo::Settings,
        tally: ufo::Tally,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
    },
}

/// The results that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    Board(Game, Opponent),
    Ufo(ufo::Settings),
    Daily(Date),
}

impl Table {
    pub fn game(self) -> Game {
        match self {
            Self::Board(game, _) => game,
            Self::Ufo(_) | Self::Daily(_) => Game::Ufo,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: Id,
    pub game: Game,
    pub finished: Timestamp,
    /// Between friends, whoever moved first. The outcome and the score are theirs.
    pub player: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    pub outcome: Outcome,
    pub score: Option<i32>,
    /// Played with no undo, hint or chosen seed.
    pub ranked: bool,
    pub input: Device,
    pub play: Play,
}

impl GameResult {
    pub fn transcript(&self) -> Option<&Transcript> {
        if let Play::Board(transcript) = &self.play { Some(transcript) } else { None }
    }

    /// Where someone sat, if they played in this game.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        let own = self.transcript().map_or(Seat::First, |moves| moves.setup.player());
        (self.player == name)
            .then_some(own)
            .or((self.friend.as_deref() == Some(name)).then_some(Seat::Second))
    }

    pub fn table(&self) -> Table {
        match self.play {
            Play::Board(ref transcript) => Table::Board(self.game, transcript.setup.opponent),
            Play::Ufo { daily, settings, .. } => daily.map_or(Table::Ufo(settings), Table::Daily),
        }
    }
}

/// The time to record, to the millisecond.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(jiff::Unit::Millisecond).unwrap_or(now)
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(now()).date()
}
