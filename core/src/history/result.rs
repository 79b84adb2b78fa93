//! A finished game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::device::Device;
use super::id::Id;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::Transcript;
use crate::games::ufo::{self, Contest, Mode, RulesetId};

/// How a game ended for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// How it ended for the other side.
    pub fn reversed(self) -> Self {
        [Self::Loss, Self::Draw, Self::Win][self as usize]
    }
}

/// Which of a result's two names is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Player,
    Friend,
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
        #[serde(default, skip_serializing_if = "RulesetId::is_first")]
        ruleset: RulesetId,
        #[serde(default, skip_serializing_if = "Mode::is_classic")]
        mode: Mode,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        feats: Option<ufo::Feats>,
        /// The friend's tally.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        second: Option<ufo::Tally>,
    },
}

/// A finished game, as it is stored.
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

    /// The percentage of shots that hit, in a game that has shots.
    pub fn shot_accuracy(&self) -> Option<u32> {
        if let Play::Ufo { tally, .. } = self.play { Some(tally.accuracy()) } else { None }
    }

    /// The friend's own score, in a game where each has one.
    pub fn friend_score(&self) -> Option<i32> {
        if let Play::Ufo { second, .. } = self.play { Some(second?.score) } else { None }
    }

    /// `None` for a board game.
    pub fn mode(&self) -> Option<Mode> {
        if let Play::Ufo { mode, .. } = self.play { Some(mode) } else { None }
    }

    pub fn table(&self) -> ScoreTable {
        match self.play {
            Play::Board(ref transcript) => ScoreTable::Board(self.game, transcript.setup.opponent),
            Play::Ufo { mode, ruleset, settings, daily, second, .. } => {
                ScoreTable::Ufo(Contest::new(mode, ruleset, settings, daily, second.is_some()))
            }
        }
    }
}
