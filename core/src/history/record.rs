//! An event as it is stored, and what tells its versions apart.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use serde::Serialize;

use super::event::{Event, EventKind};
use super::id::Id;
use super::order::Order;
use super::study::Study;

/// An event, with its place among all the others.
///
/// A set of records has one meaning, in any order and with any repeats.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// When it happened, by the household's clock.
    pub order: Order,
    /// When its id was last restored or put back. That beats any earlier deletion.
    #[serde(skip_serializing_if = "Order::is_unset")]
    pub restored: Order,
    /// For each [`Role`](super::Role), the order of the last rename that has been written into it.
    #[serde(skip_serializing_if = "is_never_renamed")]
    pub renamed: [Order; 2],
    /// Whether it has failed its check. A sound copy takes its place.
    #[serde(rename = "altered", skip_serializing_if = "std::ops::Not::not")]
    pub is_altered: bool,
}

/// What a record is about. Records with one key are versions of one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key {
    pub kind: EventKind,
    pub id: Id,
    /// Parts records that have one kind and one id, such as the renames of a game's two players.
    pub part: u64,
}

impl Key {
    pub fn new(kind: EventKind, id: Id) -> Self {
        Self { kind, id, part: 0 }
    }
}

/// Of two records with one key, the one with the greater version counts. The fields are compared
/// from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Version {
    pub is_sound: bool,
    /// How thorough a review was.
    passes: u8,
    /// Of two results, the earlier keeps the id. This is the same for all other records.
    earliness: Reverse<Order>,
    pub order: Order,
    /// Settles a tie between two devices in the same way on both.
    digest: u32,
    pub restored: Order,
    /// A rename can be erased while a copy that has its name lives on, so that copy must win.
    renamed: [Order; 2],
}

impl Version {
    /// Whether it wins by what it says, rather than by being a copy that was restored later.
    pub fn outranks(self, other: Self) -> bool {
        let rank =
            |version: Self| (version.is_sound, version.passes, version.earliness, version.order);
        rank(self) > rank(other)
    }
}

impl Record {
    /// A sound record that has never been restored.
    pub fn new(event: Event, order: Order) -> Self {
        Self {
            event,
            order,
            restored: Order::default(),
            renamed: [Order::default(); 2],
            is_altered: false,
        }
    }

    pub(crate) fn key(&self) -> Key {
        let part = match &self.event {
            Event::Rename(rename) => rename.role as u64,
            Event::Solved(solved) => hash_of(&(solved.ply as u64, solved.day.to_string())),
            Event::Delete(delete) => hash_of(&delete.targets),
            Event::Helped(_) | Event::Study(_) => hash_of(&self.order),
            // No copy of a batch replaces another, which may be all that has restored its games.
            Event::Batch(_) => hash_of(&(self.order, self.restored)),
            Event::Result(_)
            | Event::Abandon(_)
            | Event::Save(_)
            | Event::Continued(_)
            | Event::Review(_)
            | Event::Rounds(_)
            | Event::Player(_)
            | Event::Preference(_)
            | Event::Binned(_)
            | Event::Emptied(_) => 0,
        };
        Key { kind: EventKind::from(&self.event), id: self.event.id(), part }
    }

    pub(crate) fn version(&self) -> Version {
        let is_result = matches!(self.event, Event::Result(_));
        Version {
            is_sound: !self.is_altered,
            passes: if let Event::Review(review) = &self.event { review.passes } else { 0 },
            earliness: Reverse(if is_result { self.order } else { Order::default() }),
            order: self.order,
            digest: self.digest(),
            restored: self.restored,
            renamed: self.renamed,
        }
    }

    /// Moves a result to its [own id](super::GameResult::own_id), in the same family.
    pub(crate) fn take_own_id(&mut self) {
        if let Event::Result(result) = &mut self.event {
            result.family = Some(result.family());
            result.id = result.own_id();
            self.restored = Order::default();
        }
    }

    /// The same number for every copy of this version.
    pub(crate) fn fingerprint(&self) -> u64 {
        hash_of(&(self.key(), self.version()))
    }

    /// Only what two devices can change at once needs a digest. It leaves out the record's names,
    /// which are rewritten after a rename.
    fn digest(&self) -> u32 {
        match &self.event {
            Event::Rename(rename) => {
                let changes: Vec<Id> = rename.origins.iter().map(|origin| origin.change).collect();
                checksum_of(&(&rename.name, changes))
            }
            Event::Review(review) => checksum_of(review),
            Event::Study(study) => {
                let Study { transcript, variations, seat, tags, result, notes, .. } = study;
                checksum_of(&(transcript, variations, seat, tags, result, notes))
            }
            Event::Preference(preference) => checksum_of(&preference.value.without_names()),
            Event::Result(_)
            | Event::Abandon(_)
            | Event::Save(_)
            | Event::Continued(_)
            | Event::Helped(_)
            | Event::Solved(_)
            | Event::Rounds(_)
            | Event::Batch(_)
            | Event::Player(_)
            | Event::Binned(_)
            | Event::Delete(_)
            | Event::Emptied(_) => 0,
        }
    }
}

impl From<Event> for Record {
    /// Orders an event by its own time alone. One that has no time comes first.
    fn from(event: Event) -> Self {
        let order = event.time().map_or(Order::FIRST, Order::at);
        Self::new(event, order)
    }
}

fn is_never_renamed(orders: &[Order; 2]) -> bool {
    orders.iter().all(Order::is_unset)
}

fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = FnvHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

fn checksum_of(value: &impl Serialize) -> u32 {
    crc32fast::hash(&serde_json::to_vec(value).unwrap_or_default())
}
