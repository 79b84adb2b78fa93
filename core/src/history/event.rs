//! What can happen to the list of results.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::id::Id;
use super::name::fit_name;
use super::player::PICTURES;
use super::result::{GameResult, Role};
use super::study::Study;
use super::table::ScoreTable;
use crate::games::duel::{BySeat, MISTAKES_KEPT, Mistake, ReviewSummary};

/// Something that happened. The [`Archive`](super::Archive) is the sum of them all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    Result(GameResult),
    Abandon(Abandon),
    Rename(Rename),
    Delete(Delete),
    Review(Reviewed),
    Solved(Solved),
    Player(Joined),
    Rounds(Rounds),
    Study(Study),
}

impl Event {
    pub fn delete(id: Id) -> Self {
        Self::Delete(Delete { id, first_try: None })
    }

    /// The game, or the player's own record, that it is about.
    pub fn id(&self) -> Id {
        match *self {
            Self::Result(GameResult { id, .. })
            | Self::Abandon(Abandon { id, .. })
            | Self::Rename(Rename { id, .. })
            | Self::Delete(Delete { id, .. })
            | Self::Review(Reviewed { id, .. })
            | Self::Player(Joined { id, .. })
            | Self::Rounds(Rounds { id, .. })
            | Self::Study(Study { id, .. })
            | Self::Solved(Solved { id, .. }) => id,
        }
    }

    /// Holds what a file says to the limits of what Roundel writes.
    pub(super) fn fit(&mut self) {
        match self {
            Self::Result(GameResult { player, friend, .. }) => {
                friend.iter_mut().chain([player]).for_each(fit_name);
            }
            Self::Abandon(Abandon { player: name, .. })
            | Self::Study(Study { player: name, .. })
            | Self::Rename(Rename { name, .. }) => fit_name(name),
            Self::Review(Reviewed { accuracy, mistakes, .. }) => {
                accuracy.0 = accuracy.0.map(|percentage| percentage.min(100));
                mistakes.0.iter_mut().for_each(|side| side.truncate(MISTAKES_KEPT));
            }
            Self::Player(Joined { name, picture, .. }) => {
                fit_name(name);
                *picture %= PICTURES;
            }
            Self::Delete(_) | Self::Solved(_) | Self::Rounds(_) => (),
        }
    }
}

/// A game that was given up. It ends a run, or uses up a Daily's first try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abandon {
    pub id: Id,
    pub at: Timestamp,
    pub player: String,
    pub table: ScoreTable,
}

/// Adds a player, or gives them another picture. It is renamed and deleted like a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joined {
    pub id: Id,
    pub at: Timestamp,
    pub name: String,
    pub picture: u8,
}

/// What badges need to know of a replay, so that it is read only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    pub id: Id,
    /// The last round in which every saucer was hit, or 0.
    pub perfect: u32,
}

/// Gives one name of one game another value. The latest wins, wherever it stands in the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rename {
    pub id: Id,
    pub role: Role,
    pub name: String,
    pub at: Timestamp,
}

/// Takes a result, or a game that was given up, out of the archive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delete {
    pub id: Id,
    /// If it was a first try at a Daily, a checksum of the table and the player. Later tries then stay
    /// unranked, though the result is erased.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<u32>,
}

/// What is kept of a game's review. Of two for one game the greater counts: the more thorough,
/// and then the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reviewed {
    pub id: Id,
    pub passes: u8,
    pub at: Timestamp,
    pub accuracy: BySeat<u8>,
    /// Each side's, the costliest first.
    pub mistakes: BySeat<Vec<Mistake>>,
}

impl Reviewed {
    pub fn of(id: Id, summary: ReviewSummary, at: Timestamp) -> Self {
        let ReviewSummary { passes, accuracy, mistakes } = summary;
        Self { id, passes, at, accuracy, mistakes }
    }
}

/// A mistake that was put right at the first try, on a day where the player was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub id: Id,
    pub ply: usize,
    pub day: Date,
}
