//! The session's copy of the results and the saves, so that it never waits for the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::history::{Archive, Event, Id, PlayerKey, Save, ScoreTable, StoredName};
use crate::store::{Job, Request, StoreLink};

/// A game that a new one took the place of. It can be brought back.
pub struct Replaced {
    pub(super) save: Save,
    /// The id of the record that counts it as given up.
    pub(super) abandon: Option<Id>,
}

impl Replaced {
    /// The game as it stood.
    pub fn save(&self) -> &Save {
        &self.save
    }
}

/// Makes each change at once in memory, and asks the store to write it.
pub struct Cache<S> {
    pub store: S,
    pub archive: Rc<Archive>,
    /// Whether the store has answered the first load.
    pub is_loaded: bool,
    saves: BTreeMap<Id, Save>,
    /// What this session has recorded. A load may have been too early to see it.
    own_events: Vec<Event>,
    /// The saves that changed after the last load was asked for.
    changed_saves: BTreeSet<Id>,
    unanswered_loads: u32,
}

impl<S: StoreLink> Cache<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            archive: Rc::default(),
            is_loaded: false,
            saves: BTreeMap::new(),
            own_events: Vec::new(),
            changed_saves: BTreeSet::new(),
            unanswered_loads: 0,
        }
    }

    pub fn write(&mut self, job: Job) {
        self.store.send(Request::Write(job));
    }

    pub fn saves(&self) -> impl Iterator<Item = &Save> {
        self.saves.values()
    }

    /// The game that a player would continue, if they chose to play for this table.
    pub fn save(&self, player: PlayerKey, table: ScoreTable) -> Option<&Save> {
        let is_match = |save: &&Save| {
            PlayerKey::of(save.owner()) == player
                && save.table().shares_save_with(table)
                && self.archive.is_open(save)
        };
        self.saves().filter(is_match).max_by_key(|save| save.at)
    }

    /// Every place where a player's name is stored, saves included.
    pub fn stored_names(&self, player: PlayerKey) -> Vec<StoredName> {
        let mut found = self.archive.stored_names(player);
        for (&id, save) in &self.saves {
            for (role, name) in save.party.roles() {
                if PlayerKey::of(name) == player {
                    found.push(StoredName { id, role, name: name.into() });
                }
            }
        }
        found
    }

    /// Asks for what is stored, which another window may have changed.
    pub fn reload(&mut self) {
        self.unanswered_loads += 1;
        self.changed_saves.clear();
        self.store.send(Request::Load);
    }

    /// Takes the answer to [`Self::reload`].
    pub fn loaded(&mut self, archive: Option<Archive>, saves: Option<Vec<Save>>) {
        self.unanswered_loads = self.unanswered_loads.saturating_sub(1);
        if let Some(archive) = archive {
            self.take_archive(archive);
        }

        // While a later load is on its way, these saves may be out of date.
        if let Some(saves) = saves
            && (self.unanswered_loads == 0 || !self.is_loaded)
        {
            self.take_saves(saves);
        }
        self.update_saves();
        self.is_loaded = true;
    }

    /// Takes the stored results, and adds this session's, which may be missing from them.
    pub fn take_archive(&mut self, mut archive: Archive) {
        archive.extend(self.own_events.iter().cloned());
        self.archive = archive.into();
    }

    /// Takes the stored saves, except where this session has changed one since it asked.
    fn take_saves(&mut self, stored: Vec<Save>) {
        self.saves.retain(|id, _| self.changed_saves.contains(id));
        for save in stored {
            if !self.changed_saves.contains(&save.attempt.id) {
                self.saves.insert(save.attempt.id, save);
            }
        }
    }

    /// Renames the saves as the archive says, and removes those whose games have finished.
    fn update_saves(&mut self) {
        let mut finished = Vec::new();
        for (&id, save) in &mut self.saves {
            if self.archive.is_open(save) {
                save.party = self.archive.under_latest_names(id, &save.party);
            } else {
                finished.push(id);
            }
        }

        for id in finished {
            self.remove_save(id);
        }
    }

    pub fn record(&mut self, events: Vec<Event>) {
        if events.is_empty() {
            return;
        }
        let has_deletion = events.iter().any(|event| matches!(event, Event::Delete(_)));

        Rc::make_mut(&mut self.archive).extend(events.iter().cloned());
        self.own_events.extend(events.iter().cloned());
        self.write(Job::Append(events));

        self.update_saves();
        if has_deletion {
            self.write(Job::Erase);
        }
    }

    /// Does nothing if the game has already finished.
    pub fn write_save(&mut self, mut save: Save) {
        if !self.archive.is_open(&save) {
            return;
        }

        let id = save.attempt.id;
        save.party = self.archive.under_latest_names(id, &save.party);
        self.changed_saves.insert(id);
        self.saves.insert(id, save.clone());
        self.write(Job::Save(Box::new(save)));
    }

    pub fn remove_save(&mut self, id: Id) {
        self.changed_saves.insert(id);
        self.saves.remove(&id);
        self.write(Job::RemoveSave(id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::testing::{reversi_save, ufo};
    use crate::store::{Folder, ImmediateStore};

    /// The tests hand the cache the store's answers, in the order that they want.
    fn loaded_with(saves: Vec<Save>) -> Cache<ImmediateStore> {
        let (store, _) = ImmediateStore::open(Folder::in_memory());
        let mut cache = Cache::new(store);
        cache.reload();
        cache.loaded(None, Some(saves));
        cache
    }

    fn reversi_in_progress(cache: &Cache<ImmediateStore>) -> Option<&Save> {
        cache.save(PlayerKey::of("Player 1"), reversi_save("").table())
    }

    #[test]
    fn a_result_outlives_a_load_that_was_too_early_to_see_it() {
        let mut cache = loaded_with(Vec::new());
        cache.reload();
        cache.record(vec![Event::Result(ufo("Ann", 1, 1))]);

        let stored: Archive = [Event::Result(ufo("Bo", 1, 0))].into_iter().collect();
        cache.loaded(Some(stored), Some(Vec::new()));
        assert_eq!(cache.archive.names(), ["Bo", "Ann"]);
    }

    #[test]
    fn a_stale_load_neither_undoes_a_move_nor_brings_back_an_abandoned_game() {
        let old = reversi_save("f5");
        let new = Save { attempt: old.attempt, ..reversi_save("f5 d6") };
        let mut cache = loaded_with(vec![old.clone()]);

        cache.reload();
        cache.write_save(new.clone());
        cache.loaded(None, Some(vec![old.clone()]));
        assert_eq!(reversi_in_progress(&cache), Some(&new));

        cache.reload();
        cache.remove_save(old.attempt.id);
        cache.reload();
        cache.loaded(None, Some(vec![old]));
        assert_eq!(reversi_in_progress(&cache), None);
    }

    #[test]
    fn another_windows_save_is_taken_but_not_while_writing_fails() {
        let own = reversi_save("f5");
        let other = reversi_save("d3");
        let mut cache = loaded_with(vec![own.clone()]);

        cache.reload();
        cache.loaded(None, None);
        assert_eq!(reversi_in_progress(&cache), Some(&own));

        cache.reload();
        cache.loaded(None, Some(vec![other.clone()]));
        assert_eq!(reversi_in_progress(&cache), Some(&other));
    }
}
