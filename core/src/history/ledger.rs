//! The rules by which records merge: which version counts, what is deleted, and what can be dropped.

use rustc_hash::{FxHashMap, FxHashSet};

use super::event::{Event, EventKind};
use super::id::Id;
use super::order::Order;
use super::record::{Key, Record, Version};
use super::rename::{Origin, Rename};
use super::result::Role;

/// What is known of a set of records, without their contents.
///
/// Every fact in it is a maximum or a union, so neither the records' order nor repeats matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ledger {
    versions: FxHashMap<Key, Version>,
    latest: Order,
    deletions: FxHashMap<Id, Deletion>,
    restored: FxHashMap<Id, Order>,
    /// The changes that have been emptied from the bin.
    emptied: FxHashSet<Id>,
    renames: FxHashMap<(Id, Role), (Order, Rename)>,
    /// The id and the order of each version of a study that a later one was made from.
    replaced_studies: FxHashSet<(Id, Order)>,
    /// The id and the order of each [later ending](Self::is_later_ending).
    later_endings: FxHashSet<(Id, Order)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Deletion {
    order: Order,
    change: Id,
}

/// What a record has changed in a ledger.
#[derive(Clone, Copy)]
pub(crate) struct Added {
    /// It is now the version that counts.
    pub is_newest: bool,
    /// It has restored its id more recently than any other record.
    pub has_restored: bool,
}

impl Added {
    pub fn is_news(self) -> bool {
        self.is_newest || self.has_restored
    }
}

impl Ledger {
    pub fn add(&mut self, record: &Record) -> Added {
        let id = record.event.id();
        let has_restored = record.restored > self.restored(id);
        if has_restored {
            for id in record.event.ids() {
                self.restored.insert(id, record.restored.max(self.restored(id)));
            }
        }
        self.latest = self.latest.max(record.order).max(record.restored);

        let key = record.key();
        let version = record.version();
        let known = self.version(key);
        if let Some(known) = known
            && are_two_endings(key, known, version)
        {
            self.later_endings.insert((id, known.order.max(version.order)));
        }

        let is_newest = known.is_none_or(|known| version > known);
        if is_newest {
            self.versions.insert(key, version);
            self.apply(record);
        }
        Added { is_newest, has_restored }
    }

    fn apply(&mut self, record: &Record) {
        if let Event::Rename(rename) = &record.event {
            self.renames.insert((rename.id, rename.role), (record.order, rename.clone()));
        }
        if let Event::Study(study) = &record.event {
            self.replaced_studies.extend(study.replaces.iter().map(|&order| (study.id, order)));
        }
        if let Event::Emptied(change) = &record.event {
            self.emptied.insert(change.id);
        }
        if let Event::Delete(delete) = &record.event {
            let deletion = Deletion { order: record.order, change: delete.id };
            for &target in &delete.targets {
                let known = self.deletions.entry(target).or_insert(deletion);
                *known = deletion.max(*known);
            }
        }
    }

    /// The greatest order of any record.
    pub fn latest(&self) -> Order {
        self.latest
    }

    pub fn version(&self, key: Key) -> Option<Version> {
        self.versions.get(&key).copied()
    }

    /// When an id was last restored or put back.
    pub fn restored(&self, id: Id) -> Order {
        self.restored.get(&id).copied().unwrap_or_default()
    }

    /// The change that has deleted an id, unless it was restored afterwards.
    pub fn deleted_by(&self, id: Id) -> Option<Id> {
        let deletion = self.deletions.get(&id)?;
        (deletion.order > self.restored(id)).then_some(deletion.change)
    }

    pub fn is_deleted(&self, id: Id) -> bool {
        self.deleted_by(id).is_some()
    }

    /// Every id that a deletion has named, restored or not.
    pub fn ever_deleted(&self) -> impl Iterator<Item = Id> {
        self.deletions.keys().copied()
    }

    pub fn is_emptied(&self, change: Id) -> bool {
        self.emptied.contains(&change)
    }

    /// How many changes have been emptied from the bin.
    pub fn emptied_count(&self) -> usize {
        self.emptied.len()
    }

    /// Whether an id is that of an emptied change, or of something that such a change deleted.
    pub fn is_erased(&self, id: Id) -> bool {
        self.is_emptied(id) || self.deleted_by(id).is_some_and(|change| self.is_emptied(change))
    }

    /// Whether the records with this id once had a name that must now be erased.
    pub fn has_erased_name(&self, id: Id) -> bool {
        let renames = Role::BOTH.into_iter().filter_map(|role| self.rename(id, role));
        renames.flat_map(|rename| &rename.origins).any(|origin| self.is_emptied(origin.change))
    }

    /// The rename that counts for one name.
    pub fn rename(&self, id: Id, role: Role) -> Option<&Rename> {
        self.renames.get(&(id, role)).map(|(_, rename)| rename)
    }

    /// Every rename that counts.
    pub fn renames(&self) -> impl Iterator<Item = &(Order, Rename)> {
        self.renames.values()
    }

    /// What a name in a record with this id and this order has since been changed to.
    pub fn new_name(&self, id: Id, role: Role, written: Order) -> Option<&str> {
        let (order, rename) = self.renames.get(&(id, role))?;
        (*order > written).then_some(&rename.name)
    }

    /// Gives a record the names that its players have now.
    pub fn update_names(&self, record: &mut Record) {
        let id = record.event.id();
        for (role, name) in record.event.names_mut() {
            let renamed = &mut record.renamed[role as usize];
            if let Some((order, rename)) = self.renames.get(&(id, role))
                && *order > record.order.max(*renamed)
                && *name != rename.name
            {
                name.clone_from(&rename.name);
                *renamed = *order;
            }
        }
    }

    /// Whether the save with this id and this order has ended, or goes on under another id.
    pub fn is_save_over(&self, id: Id, order: Order) -> bool {
        let continued = self.version(Key::new(EventKind::Continued, id));
        self.versions.contains_key(&Key::new(EventKind::Result, id))
            || continued.is_some_and(|continued| continued.order >= order)
    }

    /// Whether a record is a save that is over, or a study that has been replaced.
    pub fn is_over(&self, record: &Record) -> bool {
        match &record.event {
            Event::Save(save) => self.is_save_over(save.attempt.id, record.order),
            Event::Study(study) => self.replaced_studies.contains(&(study.id, record.order)),
            _ => false,
        }
    }

    /// Whether a record is a result whose id belongs to an earlier result.
    ///
    /// In format 1, a saved game that was finished on two computers had one id for both endings.
    pub fn is_later_ending(&self, record: &Record) -> bool {
        let key = record.key();
        self.version(key).is_some_and(|first| {
            first.order < record.order && are_two_endings(key, first, record.version())
        })
    }

    /// The id that each later ending shares with an earlier one.
    pub fn later_ending_ids(&self) -> impl ExactSizeIterator<Item = Id> {
        self.later_endings.iter().map(|&(id, _)| id)
    }

    /// A later ending under its own id. `None` for any other record, or if it is there already.
    pub fn parted(&self, record: &Record) -> Option<Record> {
        if !self.is_later_ending(record) {
            return None;
        }

        let mut parted = record.clone();
        self.update_names(&mut parted);
        parted.take_own_id();

        let is_known = self.version(parted.key()).is_some_and(|known| known.is_sound);
        (!is_known).then_some(parted)
    }

    /// A record as it should be written from now on. `None` if it no longer says anything.
    pub fn renewed(&self, mut record: Record) -> Option<Record> {
        if self.is_superseded(&record) {
            return None;
        }
        if record.event.is_erasable() && self.is_erased(record.event.id()) {
            return None;
        }

        if let Event::Batch(batch) = &mut record.event
            && !batch.retain(|id| !self.is_erased(id))
        {
            return None;
        }

        self.update_names(&mut record);
        if let Event::Rename(rename) = &mut record.event {
            self.erase_old_names(&mut rename.origins);
        }
        Some(record)
    }

    /// Takes out the names that emptied changes no longer need.
    pub fn erase_old_names(&self, origins: &mut [Origin]) {
        for origin in origins {
            if self.is_emptied(origin.change) {
                origin.was = None;
            }
        }
    }

    fn is_superseded(&self, record: &Record) -> bool {
        let key = record.key();
        let version = record.version();
        let Some(newest) = self.version(key) else { return false };

        // This record may be all that keeps its id from being deleted again.
        let is_needed_to_restore =
            self.deletions.contains_key(&key.id) && !record.restored.is_unset();
        if is_needed_to_restore && version.restored > newest.restored {
            return false;
        }
        if self.is_over(record) {
            return !is_needed_to_restore;
        }

        // A later ending is needed until it is stored under its own id.
        version < newest && self.parted(record).is_none()
    }
}

/// Two sound results with one id and different orders are different games.
fn are_two_endings(key: Key, one: Version, other: Version) -> bool {
    key.kind == EventKind::Result && one.is_sound && other.is_sound && one.order != other.order
}
