//! The records of what has been deleted or merged, and can still be put back.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::id::Id;
use super::table::ScoreTable;

/// How long the bin holds a change.
pub const BIN_DAYS: u32 = 30;

/// Something that the player did, which the bin can undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Games were deleted.
    Games,
    /// A player was deleted, or removed with their games going to the guest.
    Player {
        /// What they were called.
        name: String,
    },
    /// One player's games were given to another.
    Merge {
        /// The player who is gone.
        from: String,
        /// The player who has the games.
        into: String,
    },
}

/// Puts a change in the bin. Its deletions and renames name it by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binned {
    /// The change's id.
    pub id: Id,
    /// When it was made.
    pub at: Timestamp,
    /// What it was.
    pub change: Change,
}

/// Hides everything that has one of some ids, unless it is restored later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delete {
    /// The id of the change that it is a part of.
    pub id: Id,
    /// At most [`Self::MOST_TARGETS`] ids.
    pub targets: Vec<Id>,
}

impl Delete {
    /// This many ids fit in a record with room to spare.
    pub const MOST_TARGETS: usize = 10_000;
}

/// A change as the bin lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct BinEntry {
    /// The change's id.
    pub id: Id,
    /// When it was made.
    pub at: Timestamp,
    /// What it was.
    pub change: Change,
    /// How many finished, unfinished and kept games it has deleted or moved.
    pub games: usize,
    /// The table of its game, if it has exactly one.
    pub table: Option<ScoreTable>,
    /// How long it will stay in the bin. A part of a day counts as a day.
    pub days_left: u32,
}

/// How many days a change that was made at `made` has left in the bin.
pub(super) fn days_left(made: Timestamp, now: Timestamp) -> u32 {
    let age = now.duration_since(made).max(SignedDuration::ZERO);
    let days = u32::try_from(age.as_hours() / 24).unwrap_or(u32::MAX);
    BIN_DAYS.saturating_sub(days)
}
