//! What an archive's bin holds.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;

use super::state::Archive;
use crate::history::batch::Batch;
use crate::history::bin::{BinEntry, Binned, days_left};
use crate::history::event::{Event, EventKind};
use crate::history::id::Id;
use crate::history::record::Record;
use crate::history::rename::Rename;
use crate::history::table::ScoreTable;

impl Archive {
    /// The changes that can be undone, newest first.
    pub fn bin(&self, now: Timestamp) -> Vec<BinEntry> {
        let mut members = self.members_of_changes();
        let mut entries = Vec::new();

        for (binned, days_left) in self.changes(now).into_iter().rev() {
            // A change that has been put back has no members left.
            let Some(ids) = members.remove(&binned.id) else { continue };
            let tables: Vec<_> = ids.into_iter().filter_map(|id| self.table_of_game(id)).collect();

            entries.push(BinEntry {
                id: binned.id,
                at: binned.at,
                change: binned.change.clone(),
                games: tables.len(),
                table: if let [only] = tables[..] { only } else { None },
                days_left,
            });
        }
        entries
    }

    /// Each change that hasn't been emptied, with the days that it has left. The oldest is first.
    pub(crate) fn changes(&self, now: Timestamp) -> Vec<(&Binned, u32)> {
        let mut changes = Vec::new();
        for record in self.present(EventKind::Binned) {
            if let Event::Binned(binned) = &record.event
                && !self.ledger.is_emptied(binned.id)
            {
                // A clock that was slow when the change was made mustn't cut its days short.
                // Nor may one that was once far ahead keep the change for ever.
                let ordered_at = record.order.time();
                let made = if ordered_at <= now { ordered_at } else { binned.at };
                changes.push((binned, days_left(made, now)));
            }
        }
        changes
    }

    /// Every record that a change has deleted.
    pub(crate) fn deleted_by(&self, change: Id) -> Vec<Record> {
        let is_member = |id: Id| self.ledger.deleted_by(id) == Some(change);

        let results = self.results.iter().filter(|result| is_member(result.id));
        let mut records: Vec<Record> = results.map(|result| result.to_record()).collect();
        for record in self.others.values() {
            if record.event.is_erasable() && is_member(record.event.id()) {
                records.push(record.clone());
            }
        }
        for (order, rename) in self.ledger.renames().filter(|(_, rename)| is_member(rename.id)) {
            records.push(Record::new(Event::Rename(rename.clone()), *order));
        }

        for batch in Batch::all_of(self.added_games_deleted_by(change)) {
            records.push(Record::new(Event::Batch(batch), self.latest_order()));
        }

        records.sort_by_key(Record::key);
        records
    }

    /// The renames that give back the names that a change took away.
    pub(crate) fn renames_that_undo(&self, change: Id) -> Vec<Rename> {
        let mut renames = Vec::new();
        for (_, rename) in self.ledger.renames() {
            if let Some(index) = rename.origins.iter().position(|origin| origin.change == change)
                && let Some(name) = rename.origins[index].was.clone()
            {
                let origins = rename.origins[..index].to_vec();
                renames.push(Rename { name, origins, ..*rename });
            }
        }

        renames.sort_by_key(|rename| (rename.id, rename.role as u8));
        renames
    }

    /// The ids that each change has deleted or renamed.
    fn members_of_changes(&self) -> HashMap<Id, BTreeSet<Id>> {
        let mut members: HashMap<Id, BTreeSet<Id>> = HashMap::new();
        for id in self.ledger.ever_deleted() {
            if let Some(change) = self.ledger.deleted_by(id) {
                members.entry(change).or_default().insert(id);
            }
        }
        for (_, rename) in
            self.ledger.renames().filter(|(_, rename)| !self.ledger.is_erased(rename.id))
        {
            for origin in &rename.origins {
                members.entry(origin.change).or_default().insert(rename.id);
            }
        }
        members
    }

    /// `None` if the id is no game's. A kept game is a game, but has no table.
    fn table_of_game(&self, id: Id) -> Option<Option<ScoreTable>> {
        if let Some(result) = self.get_even_if_deleted(id) {
            return Some(Some(result.table()));
        }
        if self.added.contains_key(&id) {
            return Some(None);
        }

        let record =
            self.about(EventKind::Save, id).chain(self.about(EventKind::Study, id)).next()?;
        Some(if let Event::Save(save) = &record.event { Some(save.table()) } else { None })
    }
}
