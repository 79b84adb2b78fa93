//! What can happen in a household.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::bin::{Binned, Change, Delete};
use super::id::Id;
use super::name::fit_name;
use super::player::PICTURES;
use super::preference::{Preference, Value};
use super::rename::Rename;
use super::result::{GameResult, Role};
use super::save::Save;
use super::study::Study;
use super::table::ScoreTable;
use crate::games::duel::{BySeat, Fault, MISTAKES_KEPT, Mistake, ReviewSummary};

/// Something that happened. The [`Archive`](super::Archive) is the sum of them all.
#[derive(Clone, Debug, PartialEq, Serialize, strum::EnumDiscriminants)]
#[serde(tag = "type", rename_all = "lowercase")]
#[strum_discriminants(name(EventKind), vis(pub(crate)))]
#[strum_discriminants(derive(strum::EnumString, Hash, PartialOrd, Ord))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Event {
    /// A game ended.
    Result(GameResult),
    /// A game was given up.
    Abandon(Abandon),
    /// A game in progress was saved.
    Save(Box<Save>),
    /// A save goes on under another id. This record has the order of the last version that it ends.
    Continued(About),
    /// A hint or an undo was taken. The id is that of the game's family.
    Helped(About),
    /// A game was reviewed.
    Review(Reviewed),
    /// A mistake was put right in a drill.
    Solved(Solved),
    /// A replay was searched for perfect rounds.
    Rounds(Rounds),
    /// A game was kept, or its variations changed.
    Study(Study),
    /// Games were added to the library.
    Batch(Batch),
    /// A player was added, or chose a picture.
    Player(PlayerRecord),
    /// A player chose an option, or learned something.
    Preference(Preference),
    /// A name was changed.
    Rename(Rename),
    /// A change went into the bin.
    Binned(Binned),
    /// Records were deleted.
    Delete(Delete),
    /// A change was emptied from the bin, so what it deleted is to be erased.
    Emptied(About),
}

impl EventKind {
    /// The kinds that hold a player's name.
    pub const WITH_NAMES: [Self; 6] =
        [Self::Result, Self::Abandon, Self::Save, Self::Study, Self::Player, Self::Preference];
}

impl Event {
    /// The id of the game, the player's record, the preference or the change that it is about.
    pub fn id(&self) -> Id {
        match self {
            Self::Save(save) => save.attempt.id,
            Self::Result(GameResult { id, .. })
            | Self::Abandon(Abandon { id, .. })
            | Self::Continued(About { id })
            | Self::Helped(About { id })
            | Self::Review(Reviewed { id, .. })
            | Self::Solved(Solved { id, .. })
            | Self::Rounds(Rounds { id, .. })
            | Self::Study(Study { id, .. })
            | Self::Batch(Batch { id, .. })
            | Self::Player(PlayerRecord { id, .. })
            | Self::Preference(Preference { id, .. })
            | Self::Rename(Rename { id, .. })
            | Self::Binned(Binned { id, .. })
            | Self::Delete(Delete { id, .. })
            | Self::Emptied(About { id }) => *id,
        }
    }

    /// Its own id, and those of the games in a batch.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        let batch = if let Self::Batch(batch) = self { Some(batch) } else { None };
        std::iter::once(self.id()).chain(batch.into_iter().flat_map(Batch::ids))
    }

    /// When it happened by its device's clock, if it says.
    pub(super) fn time(&self) -> Option<Timestamp> {
        match self {
            Self::Save(save) => Some(save.at),
            Self::Result(GameResult { finished: at, .. })
            | Self::Abandon(Abandon { at, .. })
            | Self::Review(Reviewed { at, .. })
            | Self::Study(Study { at, .. })
            | Self::Player(PlayerRecord { at, .. })
            | Self::Binned(Binned { at, .. }) => Some(*at),
            Self::Continued(_)
            | Self::Helped(_)
            | Self::Solved(_)
            | Self::Rounds(_)
            | Self::Batch(_)
            | Self::Preference(_)
            | Self::Rename(_)
            | Self::Delete(_)
            | Self::Emptied(_) => None,
        }
    }

    /// The family of a result or of a save.
    pub(crate) fn family(&self) -> Option<Id> {
        match self {
            Self::Result(result) => Some(result.family()),
            Self::Save(save) => Some(save.attempt.family()),
            _ => None,
        }
    }

    pub(crate) fn is_save(&self) -> bool {
        matches!(self, Self::Save(_))
    }

    /// Whether it goes when its id is erased. The others hold only ids. They stay for good, so that
    /// an old copy of a file can't bring anything back.
    pub(crate) fn is_erasable(&self) -> bool {
        !matches!(self, Self::Continued(_) | Self::Helped(_) | Self::Delete(_) | Self::Emptied(_))
    }

    /// The names in it that a [`Rename`] can change.
    pub(crate) fn names_mut(&mut self) -> impl Iterator<Item = (Role, &mut String)> {
        let (player, friend) = match self {
            Self::Result(GameResult { player, friend, .. }) => (Some(player), friend.as_mut()),
            Self::Save(save) => (Some(&mut save.party.player), save.party.friend.as_mut()),
            Self::Preference(Preference { player, value: Value::Friend(friend), .. }) => {
                (Some(player), friend.as_mut())
            }
            Self::Preference(Preference { player, .. })
            | Self::Abandon(Abandon { player, .. })
            | Self::Study(Study { player, .. })
            | Self::Player(PlayerRecord { name: player, .. }) => (Some(player), None),
            Self::Continued(_)
            | Self::Helped(_)
            | Self::Review(_)
            | Self::Solved(_)
            | Self::Rounds(_)
            | Self::Batch(_)
            | Self::Rename(_)
            | Self::Binned(_)
            | Self::Delete(_)
            | Self::Emptied(_) => (None, None),
        };

        let player = player.map(|name| (Role::Player, name));
        player.into_iter().chain(friend.map(|name| (Role::Friend, name)))
    }

    /// Holds what a file says to the limits of what Roundel writes.
    pub(crate) fn fit(&mut self) {
        for (_, name) in self.names_mut() {
            fit_name(name);
        }

        match self {
            Self::Rename(Rename { name, .. })
            | Self::Binned(Binned { change: Change::Player { name }, .. }) => fit_name(name),
            Self::Binned(Binned { change: Change::Merge { from, into }, .. }) => {
                fit_name(from);
                fit_name(into);
            }
            Self::Review(Reviewed { accuracy, mistakes, .. }) => {
                accuracy.0 = accuracy.0.map(|percentage| percentage.min(100));
                for side in &mut mistakes.0 {
                    side.truncate(MISTAKES_KEPT);
                }
            }
            Self::Player(PlayerRecord { picture, .. }) => *picture %= PICTURES,
            Self::Result(_)
            | Self::Abandon(_)
            | Self::Save(_)
            | Self::Continued(_)
            | Self::Helped(_)
            | Self::Solved(_)
            | Self::Rounds(_)
            | Self::Study(_)
            | Self::Batch(_)
            | Self::Preference(_)
            | Self::Binned(Binned { change: Change::Games, .. })
            | Self::Delete(_)
            | Self::Emptied(_) => (),
        }
    }
}

/// An event that says all it has to by its kind, its id and its order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// The id of what it is about.
    pub id: Id,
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

/// A player's name and picture. A player has the picture of their latest record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRecord {
    /// Its own id.
    pub id: Id,
    /// When it was made.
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

/// What is kept of a game's review.
///
/// Of two reviews of one game, the one with more passes counts, and then the later one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Each side's poor moves, with their reasons. A review of format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faults: Option<BySeat<Vec<Fault>>>,
}

impl Reviewed {
    /// The record of a review of the game with this id.
    pub fn of(id: Id, summary: ReviewSummary, at: Timestamp) -> Self {
        let ReviewSummary { passes, accuracy, mistakes, faults } = summary;
        Self { id, passes, at, accuracy, mistakes, faults: Some(faults) }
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
