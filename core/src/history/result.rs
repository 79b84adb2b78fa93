//! A finished game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::device::Device;
use super::id::Id;
use super::series::Series;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::Transcript;
use crate::games::ufo::{self, Contest, Mode, RulesetId};

/// How a game ended for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player won.
    Win,
    /// Neither side won.
    Draw,
    /// The player lost.
    Loss,
}

impl Outcome {
    /// How it ended for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

/// Which of a result's two names is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The player whose outcome and score the result holds.
    Player,
    /// The other person, in a game between friends.
    Friend,
}

impl Role {
    /// The player, and then the friend.
    pub const BOTH: [Self; 2] = [Self::Player, Self::Friend];

    /// The role of the other person.
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Friend,
            Self::Friend => Self::Player,
        }
    }
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// A board game's moves.
    Board(Transcript),
    /// A game of Hit UFO. Its shots are in the replay that has the result's id.
    Ufo {
        /// The difficulty, the motion and the stage.
        settings: ufo::Settings,
        /// The player's score, hits, escapes and misses.
        tally: ufo::Tally,
        /// The date, if the game was a Daily.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
        /// The rules that it was played by.
        #[serde(default, skip_serializing_if = "RulesetId::is_first")]
        ruleset: RulesetId,
        /// What was played.
        #[serde(default, skip_serializing_if = "Mode::is_classic")]
        mode: Mode,
        /// The stars of a stage, and what badges need to know of a game of waves.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        feats: Option<ufo::Feats>,
        /// The friend's tally.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        second: Option<ufo::Tally>,
        /// The terms on which the two played.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        handicap: Option<ufo::Handicap>,
    },
}

/// A finished game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// The id of the game's last save.
    pub id: Id,
    /// The game that was played.
    pub game: Game,
    /// When it ended.
    pub finished: Timestamp,
    /// Whose outcome and score these are. Between friends, that is whoever moved first.
    pub player: String,
    /// The other person, in a game between friends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// How it ended for the player.
    pub outcome: Outcome,
    /// The player's points or final lead. `None` if the game keeps no score, or ended on time.
    pub score: Option<i32>,
    /// Whether it was played with no undo, hint or chosen seed.
    pub ranked: bool,
    /// The device that was used most.
    pub input: Device,
    /// The moves or the tally.
    pub play: Play,
    /// The id that the game began with, if it has had others since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<Id>,
    /// In a best of three or five, the score with this game counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
}

impl GameResult {
    /// The id that the game began with. Every fork of it has the same.
    pub fn family(&self) -> Id {
        self.family.unwrap_or(self.id)
    }

    /// The id that it moves to if an earlier result has its id. Every device derives the same.
    pub(crate) fn own_id(&self) -> Id {
        self.id.derived(self.finished.to_string().as_bytes())
    }

    /// The moves of a board game.
    pub fn transcript(&self) -> Option<&Transcript> {
        if let Play::Board(transcript) = &self.play { Some(transcript) } else { None }
    }

    /// The score that is ranked and shown in the window.
    ///
    /// A game that ended on time has none, even if its record holds one.
    pub fn counted_score(&self) -> Option<i32> {
        if self.has_ended_on_time() { None } else { self.score }
    }

    fn has_ended_on_time(&self) -> bool {
        let Some(Transcript { setup, clock: Some(clock), .. }) = self.transcript() else {
            return false;
        };

        match self.outcome {
            Outcome::Win => clock.left(setup.player().other()).is_zero(),
            Outcome::Draw => false,
            Outcome::Loss => clock.left(setup.player()).is_zero(),
        }
    }

    /// The percentage of shots that hit, in a game that has shots.
    pub fn shot_accuracy(&self) -> Option<u32> {
        if let Play::Ufo { tally, .. } = self.play { Some(tally.accuracy()) } else { None }
    }

    /// The friend's own score, in a game where each has one.
    pub fn friend_score(&self) -> Option<i32> {
        if let Play::Ufo { second, .. } = self.play { Some(second?.score) } else { None }
    }

    /// The terms of a game of Hit UFO between two rivals.
    pub fn handicap(&self) -> Option<ufo::Handicap> {
        if let Play::Ufo { handicap, .. } = self.play { handicap } else { None }
    }

    /// The stars that a stage of the Tour has earned.
    pub fn stars(&self) -> Option<u8> {
        if let Play::Ufo { feats, .. } = self.play { feats?.stars } else { None }
    }

    /// The mode of a game of Hit UFO.
    pub fn mode(&self) -> Option<Mode> {
        if let Play::Ufo { mode, .. } = self.play { Some(mode) } else { None }
    }

    /// The table in which it is compared with other results.
    pub fn table(&self) -> ScoreTable {
        match self.play {
            Play::Board(ref transcript) => ScoreTable::Board(self.game, transcript.setup.opponent),
            Play::Ufo { mode, ruleset, settings, daily, second, .. } => {
                let is_together = mode == Mode::Tour && self.friend.is_some();
                let is_between_friends = second.is_some() || is_together;
                ScoreTable::Ufo(Contest::new(mode, ruleset, settings, daily, is_between_friends))
            }
        }
    }
}
