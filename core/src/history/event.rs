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
#[derive(Clone, Debug, PartialEq, Serialize, strum::EnumDiscriminants)]
#[serde(tag = "type", rename_all = "lowercase")]
#[strum_discriminants(name(EventKind), vis(pub(crate)), derive(strum::EnumString))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Event {
    /// A game ended.
    Result(GameResult),
    /// A game was given up.
    Abandon(Abandon),
    /// A name was changed.
    Rename(Rename),
    /// A record was deleted.
    Delete(Delete),
    /// A game was reviewed.
    Review(Reviewed),
    /// A mistake was put right in a drill.
    Solved(Solved),
    /// A player was added, or chose a picture.
    Player(PlayerRecord),
    /// A replay was searched for perfect rounds.
    Rounds(Rounds),
    /// A game was kept, or its variations changed.
    Study(Study),
}

impl Event {
    /// Deletes whatever has this id.
    pub fn delete(id: Id) -> Self {
        Self::Delete(Delete { id, first_try: None })
    }

    /// The id of the game, or of the player's record, that it is about.
    pub fn id(&self) -> Id {
        match *self {
            Self::Result(GameResult { id, .. })
            | Self::Abandon(Abandon { id, .. })
            | Self::Rename(Rename { id, .. })
            | Self::Delete(Delete { id, .. })
            | Self::Review(Reviewed { id, .. })
            | Self::Player(PlayerRecord { id, .. })
            | Self::Rounds(Rounds { id, .. })
            | Self::Study(Study { id, .. })
            | Self::Solved(Solved { id, .. }) => id,
        }
    }

    /// Holds what a file says to the limits of what Roundel writes.
    pub(super) fn fit(&mut self) {
        match self {
            Self::Result(GameResult { player, friend, .. }) => {
                fit_name(player);
                if let Some(friend) = friend {
                    fit_name(friend);
                }
            }
            Self::Abandon(Abandon { player: name, .. })
            | Self::Study(Study { player: name, .. })
            | Self::Rename(Rename { name, .. }) => fit_name(name),
            Self::Review(Reviewed { accuracy, mistakes, .. }) => {
                accuracy.0 = accuracy.0.map(|percentage| percentage.min(100));
                for side in &mut mistakes.0 {
                    side.truncate(MISTAKES_KEPT);
                }
            }
            Self::Player(PlayerRecord { name, picture, .. }) => {
                fit_name(name);
                *picture %= PICTURES;
            }
            Self::Delete(_) | Self::Solved(_) | Self::Rounds(_) => (),
        }
    }
}

/// A game that was given up. It ends a run of wins, or uses up the ranked try at a Daily.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abandon {
    /// Its own id, which is not the game's.
    pub id: Id,
    /// When the game was given up.
    pub at: Timestamp,
    /// Who gave it up.
    pub player: String,
    /// The table that the game would have been in.
    pub table: ScoreTable,
}

/// A player's name and picture. It is renamed and deleted like a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRecord {
    /// Its own id.
    pub id: Id,
    /// When it was made. A player has the picture of their latest record.
    pub at: Timestamp,
    /// The player's name.
    pub name: String,
    /// Which of the [`PICTURES`] they have.
    pub picture: u8,
}

/// What badges need to know of a Classic replay, so that it is read only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    /// The game's id.
    pub id: Id,
    /// The last round in which every saucer was hit, or 0.
    pub perfect: u32,
}

/// Changes one name in one record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rename {
    /// The record's id.
    pub id: Id,
    /// Which of its names changes.
    pub role: Role,
    /// The new name.
    pub name: String,
    /// The latest rename wins, wherever it stands in the file.
    pub at: Timestamp,
}

/// Takes a record out of the archive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delete {
    /// The record's id.
    pub id: Id,
    /// For a first try at a Daily, a checksum of the table and the player. It keeps later tries
    /// unranked after the result has been erased.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<u32>,
}

/// What is kept of a game's review.
///
/// Of two reviews of one game, the one with more passes counts, and then the later one. That is
/// the derived order, so the fields must stay in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reviewed {
    /// The game's id.
    pub id: Id,
    /// How thorough the review was.
    pub passes: u8,
    /// When it was made.
    pub at: Timestamp,
    /// Each side's accuracy, as a percentage.
    pub accuracy: BySeat<u8>,
    /// Each side's mistakes, the costliest first.
    pub mistakes: BySeat<Vec<Mistake>>,
}

impl Reviewed {
    /// The record of a review of the game with this id.
    pub fn of(id: Id, summary: ReviewSummary, at: Timestamp) -> Self {
        let ReviewSummary { passes, accuracy, mistakes } = summary;
        Self { id, passes, at, accuracy, mistakes }
    }
}

/// A mistake that was put right at the first try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// The id of the game in which the mistake was made.
    pub id: Id,
    /// How many moves came before the mistake.
    pub ply: usize,
    /// The date on which it was put right, in the player's time zone.
    pub day: Date,
}
