//! What an archive holds.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::history::archived::{ArchivedAbandon, ArchivedResult};
use crate::history::event::EventKind;
use crate::history::id::Id;
use crate::history::ledger::Ledger;
use crate::history::listed::ListedGame;
use crate::history::order::Order;
use crate::history::player::{PlayerKey, Roster};
use crate::history::profile::Profile;
use crate::history::record::{Key, Record};
use crate::history::save::Save;
use crate::history::study::Study;

/// All that a household has done: its results, games in progress, players and bin.
///
/// It is collected from [`Record`]s. Neither their order nor repeats matter.
///
/// ```
/// use roundel_core::history::{Archive, Event, Id, Order, PlayerRecord, Record, Rename, Role};
///
/// let id = Id::new(1);
/// let at = "2026-03-01T12:00:00Z".parse()?;
/// let ann = PlayerRecord { id, at, name: "Ann".into(), picture: 3 };
/// let added = Record::new(Event::Player(ann), Order::at(at));
///
/// let annie = Rename { id, role: Role::Player, name: "Annie".into(), origins: Vec::new() };
/// let renamed = Record::new(Event::Rename(annie), added.order.just_after());
///
/// let archive: Archive = [renamed, added.clone(), added].into_iter().collect();
/// assert_eq!(archive.roster().len(), 1);
/// assert_eq!(archive.roster()[0].name, "Annie");
/// # Ok::<(), jiff::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    pub(super) ledger: Ledger,
    /// Oldest first, with the deleted ones.
    pub(super) results: Vec<ArchivedResult>,
    /// The games of every batch, with the deleted ones.
    pub(super) added: FxHashMap<Id, AddedGame>,
    /// The newest version of every other record that isn't only for the ledger.
    pub(super) others: BTreeMap<Key, Record>,

    // The rest is worked out from the above.
    pub(super) place_of: FxHashMap<Id, usize>,
    /// The places of each player's results, so that one player's history needn't read everyone's.
    pub(super) places: FxHashMap<PlayerKey, Vec<usize>>,
    pub(super) daily_places: Vec<usize>,
    /// The results that ended under another id than their family's.
    pub(super) families: FxHashMap<Id, Vec<Id>>,
    pub(super) abandons: Vec<ArchivedAbandon>,
    pub(super) studies: Vec<Study>,
    /// The names that players have said are theirs, and the added games that have one of them.
    pub(super) claimed_names: FxHashSet<PlayerKey>,
    pub(super) claimed: Vec<Study>,
    pub(super) saves: Vec<Save>,
    pub(super) profiles: FxHashMap<PlayerKey, Profile>,
    pub(super) roster: Roster,
}

/// A game of a batch.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AddedGame {
    pub game: Arc<ListedGame>,
    /// The order of its batch, and its index there.
    pub place: (Order, usize),
}

impl AddedGame {
    pub(super) fn to_study(&self) -> Study {
        let (order, _) = self.place;
        Study::of_listed(&self.game, order.time())
    }
}

impl Archive {
    /// The greatest order of any record. A new record must come after it.
    pub fn latest_order(&self) -> Order {
        self.ledger.latest()
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Whether whatever has this id is in the bin, or has been erased.
    pub fn is_deleted(&self, id: Id) -> bool {
        self.ledger.is_deleted(id)
    }

    /// The records of one kind that aren't deleted, oldest first.
    pub(super) fn present(&self, kind: EventKind) -> Vec<&Record> {
        let from_first = self.others.range(Key::new(kind, Id::new(0))..);
        let of_kind = from_first.take_while(|(key, _)| key.kind == kind);

        let mut records: Vec<&Record> =
            of_kind.filter(|(key, _)| !self.is_deleted(key.id)).map(|(_, record)| record).collect();
        records.sort_by_key(|record| record.order);
        records
    }

    /// Forgets the saves, or the versions of studies, that can never count again.
    pub(super) fn drop_what_is_over(&mut self, kind: EventKind) {
        let last = Key { kind, id: Id::new(u64::MAX), part: u64::MAX };
        let of_kind = Key::new(kind, Id::new(0))..=last;
        self.others.extract_if(of_kind, |_, record| self.ledger.is_over(record)).for_each(drop);
    }

    /// The records of one kind that have an id.
    pub(super) fn about(&self, kind: EventKind, id: Id) -> impl Iterator<Item = &Record> {
        let first = Key::new(kind, id);
        self.others.range(first..=Key { part: u64::MAX, ..first }).map(|(_, record)| record)
    }
}
