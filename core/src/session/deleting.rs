//! The bin: deleting games and players, putting them back, and emptying it.

use super::state::Session;
use super::undo::Undo;
use crate::history::{
    Abandon, About, BinEntry, Binned, Change, Delete, Event, GUEST, Id, PlayerKey, Record,
    StoredName,
};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// What has been deleted or merged and can be put back, newest first.
    pub fn bin(&self) -> Vec<BinEntry> {
        self.archive.bin(self.now())
    }

    /// Moves games to the bin.
    pub fn delete(&mut self, ids: impl IntoIterator<Item = Id>) -> Undo {
        let ids: Vec<Id> = ids.into_iter().collect();
        let marks = ids.iter().filter_map(|&id| self.mark_try_as_spent(id)).collect();
        self.delete_games(&ids, marks)
    }

    /// Moves every finished, given-up, kept and added game to the bin, and clears the recent files.
    ///
    /// The players stay, with their lessons and their games in progress.
    pub fn delete_all_results(&mut self) -> Undo {
        self.add_every_player();

        let today = Some(self.daily_date());
        let mut ids = Vec::new();
        let mut marks = Vec::new();
        for result in self.archive.results() {
            ids.push(result.id);
            if result.table().daily() == today {
                marks.extend(self.mark_try_as_spent(result.id));
            }
        }

        // Deleting mustn't give anyone a second ranked try at today's Daily.
        let abandons =
            self.archive.abandons().iter().filter(|abandon| abandon.table.daily() != today);
        ids.extend(abandons.map(|abandon| abandon.id));

        // The study of a result has that result's id, which is in the list already.
        let studies = self.archive.studies().iter().map(|study| study.id);
        ids.extend(studies.filter(|&id| !self.archive.has_finished(id)));
        ids.extend(self.archive.added_games().map(|added| added.game.id));

        self.change_settings(|settings| settings.recent_files.clear());
        self.delete_games(&ids, marks)
    }

    fn delete_games(&mut self, ids: &[Id], mut records: Vec<Record>) -> Undo {
        let change = self.fresh_id();
        records.extend(self.put_in_order(self.events_for_bin(change, Change::Games, ids)));
        self.store_records(records);
        Undo::of_change(change)
    }

    /// Moves a player to the bin, with every game that they had a part in.
    pub fn delete_player(&mut self, name: &str) -> Undo {
        let player_before = self.anchor_player(name);
        let change = self.fresh_id();
        let names = self.archive.stored_names(PlayerKey::of(name));

        // What is in the bin already stays where it is, but must lose the name along with the rest.
        let (binned, present): (Vec<StoredName>, _) =
            names.into_iter().partition(|stored| self.archive.is_deleted(stored.id));
        let ids: Vec<Id> = present.iter().map(|stored| stored.id).collect();

        let mut events = self.events_for_bin(change, Change::Player { name: name.into() }, &ids);
        events.extend(self.renames_for_bin(change, binned, GUEST));
        self.record(events);
        self.follow_player();
        Undo { player: Some(player_before), ..Undo::of_change(change) }
    }

    /// The events that list a change in the bin, and delete whatever has one of `ids`.
    pub(super) fn events_for_bin(&self, id: Id, change: Change, ids: &[Id]) -> Vec<Event> {
        let mut events = vec![Event::Binned(Binned { id, at: self.now(), change })];
        for targets in ids.chunks(Delete::MOST_TARGETS) {
            events.push(Event::Delete(Delete { id, targets: targets.into() }));
        }
        events
    }

    /// If a result is a first try at a Daily, a record that keeps its player's later tries unranked
    /// once the result is no longer theirs.
    pub(super) fn mark_try_as_spent(&self, id: Id) -> Option<Record> {
        let order = self.archive.after_first_try(id)?;
        let result = self.archive.get(id)?;
        let player = result.player.clone();

        let abandon =
            Abandon { id: self.fresh_id(), at: result.finished, player, table: result.table() };
        Some(Record::new(Event::Abandon(abandon), order))
    }

    /// Undoes a change that is in the bin.
    pub fn put_back(&mut self, change: Id) {
        if self.archive.ledger().is_emptied(change) {
            return;
        }

        // The records are written again, in case another device is erasing its copies just now.
        let mut records = self.archive.deleted_by(change);
        let restored = self.next_order();
        for record in &mut records {
            record.restored = restored;
        }

        let renames = self.archive.renames_that_undo(change).into_iter().map(Event::Rename);
        records.extend(self.put_in_order(renames));
        self.store_records(records);
        self.follow_player();
    }

    /// Erases all that is in the bin, here and wherever the folder is shared.
    pub fn empty_bin(&mut self) {
        self.empty_changes(u32::MAX);
    }

    /// Erases each change that has at most `most_days` left in the bin.
    pub(super) fn empty_changes(&mut self, most_days: u32) {
        let mut events = Vec::new();
        for (binned, days_left) in self.archive.changes(self.now()) {
            if days_left <= most_days {
                events.push(Event::Emptied(About { id: binned.id }));
            }
        }
        self.record(events);
    }
}
