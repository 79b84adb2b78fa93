//! Every kind of record that the data folder holds.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameResult, Id, Save, Settings, Table};
use crate::duel::{Review, Reviewable, Seat};
use crate::ufo::Replay;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Record {
    Result(GameResult),
    Abandon(Abandon),
    Rename(Rename),
    Delete(Delete),
    Review(Reviewed),
    Solved(Solved),
    Save(Save),
    Replay(StoredReplay),
    Settings(Box<Settings>),
    Backup(Manifest),
}

impl Record {
    /// Reads the record whose `type` is `kind`. This is several times faster than a derived
    /// reader, which would buffer the whole record to find its tag.
    pub(super) fn parse(kind: &str, json: &str) -> Option<Self> {
        use serde_json::from_str;
        let record = match kind {
            "result" => from_str(json).map(Self::Result),
            "abandon" => from_str(json).map(Self::Abandon),
            "rename" => from_str(json).map(Self::Rename),
            "delete" => from_str(json).map(Self::Delete),
            "review" => from_str(json).map(Self::Review),
            "solved" => from_str(json).map(Self::Solved),
            "save" => from_str(json).map(Self::Save),
            "replay" => from_str(json).map(Self::Replay),
            "settings" => {
                from_str(json).map(|fields| Self::Settings(Settings::salvage(fields).0.into()))
            }
            "backup" => from_str(json).map(Self::Backup),
            _ => return None,
        };
        record.ok()
    }

    pub fn delete(id: Id) -> Self {
        Self::Delete(Delete { id })
    }

    /// Whether it belongs in `results.jsonl`.
    pub(super) fn is_history(&self) -> bool {
        !matches!(self, Self::Save(_) | Self::Replay(_) | Self::Settings(_) | Self::Backup(_))
    }
}

/// A game that was given up. It ends a run, or uses up a Daily's first try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abandon {
    pub id: Id,
    pub at: Timestamp,
    pub player: String,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Player,
    Friend,
}

/// Gives one name of one game another value. The latest wins, wherever it stands in the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rename {
    pub id: Id,
    pub role: Role,
    pub name: String,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delete {
    pub id: Id,
}

/// What is kept of a game's review. Of two for one game the greater counts: the more thorough,
/// and then the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reviewed {
    pub id: Id,
    pub passes: u8,
    pub at: Timestamp,
    /// Of the first side and the second.
    pub accuracy: [u8; 2],
    /// Each side's, the costliest first.
    pub mistakes: [Vec<Mistake>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    pub best: String,
}

impl Reviewed {
    pub fn of<P: Reviewable>(id: Id, review: &Review<P>) -> Self {
        let mistake =
            |ply: usize| Mistake { ply, best: review.moves[ply].assessment.best.to_string() };
        Self {
            id,
            passes: review.passes,
            at: super::now(),
            accuracy: Seat::BOTH.map(|seat| review.accuracy(seat)),
            mistakes: Seat::BOTH.map(|seat| review.mistakes(seat).map(mistake).collect()),
        }
    }
}

/// A mistake that was put right at the first try, on a day where the player was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub id: Id,
    pub ply: usize,
    pub day: Date,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredReplay {
    pub id: Id,
    pub replay: Replay,
}

/// A backup's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// How many follow, so that a backup that was cut short can be told.
    pub records: usize,
}
