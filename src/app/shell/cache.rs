//! The window's copy of the results and saves, so that it never waits for the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::platform::clock;
use crate::store::{Job, Store};
use roundel_core::history::{
    Abandon, Archive, Event, GameResult, Id, Party, PlayerKey, Roster, Save, Signature, Slot,
};

/// A game that a new one took the place of.
pub struct Replaced {
    pub save: Save,
    abandon: Option<Id>,
}

/// Changes at once, and has the store write each change.
pub struct StoreCache {
    pub store: Store,
    /// The game that can still be brought back.
    pub replaced: Option<Replaced>,
    archive: Rc<Archive>,
    saves: BTreeMap<Id, Save>,
    /// What this window has recorded, which a load may have been too early to see.
    own_events: Vec<Event>,
    /// The saves that changed after the last load was asked for.
    changed: BTreeSet<Id>,
    /// How many loads haven't been answered yet.
    loads: u32,
    is_loaded: bool,
}

impl StoreCache {
    pub fn new(store: Store) -> Self {
        let (replaced, archive, saves, own_events, changed, loads, is_loaded) = Default::default();
        Self { store, replaced, archive, saves, own_events, changed, loads, is_loaded }
    }

    pub fn archive(&self) -> &Rc<Archive> {
        &self.archive
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// The game that can be continued.
    pub fn save(&self, slot: Slot) -> Option<&Save> {
        let open = self.saves.values().filter(|save| self.archive.is_open(save));
        open.filter(|save| save.slot() == slot).max_by_key(|save| save.at)
    }

    pub fn roster(&self) -> Roster {
        self.archive.roster_with(self.saves.values())
    }

    /// Every place where a player's name is, in results and in saves.
    pub fn signatures(&self, player: PlayerKey) -> Vec<Signature> {
        let mut all = self.archive.signatures(player);
        for (&id, save) in &self.saves {
            let mut party = save.party.clone();
            let own = party.names_mut().filter(|(_, name)| PlayerKey::of(name) == player);
            all.extend(own.map(|(role, name)| Signature { id, role, name: name.clone() }));
        }
        all
    }

    /// A game's players under their latest names.
    pub fn named(&self, id: Id, mut party: Party) -> Party {
        party.names_mut().for_each(|(role, name)| self.archive.update_name(id, role, name));
        party
    }

    /// Gives the first release's saves to a player and their friend. Returns them.
    pub fn adopt(&mut self, names: [String; 2]) -> Vec<Save> {
        let orphans =
            Vec::from_iter(self.saves.values().filter(|save| save.owner().is_empty()).cloned());
        for mut save in orphans.iter().cloned() {
            save.adopt(names.clone());
            self.write_save(save);
        }
        orphans
    }

    /// Keeps the saves in step with the archive. A kill can leave one behind its own result.
    fn follow_archive(&mut self) {
        for save in Vec::from_iter(self.saves.values().cloned()) {
            let (id, party) = (save.attempt.id, self.named(save.attempt.id, save.party.clone()));
            if self.archive.is_open(&save) {
                self.saves.insert(id, Save { party, ..save });
            } else {
                self.discard(id);
            }
        }
    }

    /// Looks for what another window has stored.
    pub fn reload(&mut self) {
        self.loads += 1;
        self.changed.clear();
        self.store.load();
    }

    /// Takes the answer to [`Self::reload`]. No saves means that those on disk are out of date.
    pub fn loaded(&mut self, archive: Option<Archive>, saves: Option<Vec<Save>>) {
        archive.into_iter().for_each(|archive| self.take_archive(archive));
        self.loads = self.loads.saturating_sub(1);
        if let Some(saves) = saves.filter(|_| self.loads == 0 || !self.is_loaded) {
            self.saves.retain(|id, _| self.changed.contains(id));
            let saves = saves.into_iter().map(|save| (save.attempt.id, save));
            self.saves.extend(saves.filter(|(id, _)| !self.changed.contains(id)));
        }
        self.follow_archive();
        self.is_loaded = true;
    }

    /// Takes the results as they are on the disk, where this window's latest may be missing.
    pub fn take_archive(&mut self, mut archive: Archive) {
        archive.extend(self.own_events.iter().cloned());
        self.archive = archive.into();
    }

    pub fn record(&mut self, events: Vec<Event>) {
        if events.is_empty() {
            return;
        }
        Rc::make_mut(&mut self.archive).extend(events.iter().cloned());
        self.own_events.extend(events.iter().cloned());
        let has_deletion = events.iter().any(|event| matches!(event, Event::Delete(_)));
        self.store.write(Job::Append(events));
        self.follow_archive();
        if has_deletion {
            self.store.write(Job::Erase);
        }
    }

    pub fn write_save(&mut self, mut save: Save) {
        if self.archive.is_open(&save) {
            save.party = self.named(save.attempt.id, save.party);
            self.changed.insert(save.attempt.id);
            self.saves.insert(save.attempt.id, save.clone());
            self.store.write(Job::Save(save));
        }
    }

    /// Stores a result, unless its game has reached an end before.
    pub fn finish(&mut self, result: GameResult) {
        if !self.archive.has_finished(result.id) {
            self.record(vec![Event::Result(result)]);
        }
    }

    /// Gives up the game in progress. Returns whether there was one.
    pub fn abandon(&mut self, slot: Slot) -> bool {
        let Some(save) = self.save(slot).cloned() else { return false };
        let abandon = save
            .summary()
            .is_some_and(|summary| summary.is_at_stake)
            .then(crate::platform::fresh_id);
        let (at, player, table) = (clock::now(), save.owner().into(), save.table());
        let event = |id| Event::Abandon(Abandon { id, at, player, table });
        self.record(Vec::from_iter(abandon.map(event)));
        self.discard(save.attempt.id);
        self.replaced = Some(Replaced { save, abandon });
        true
    }

    /// Undoes [`Self::abandon`].
    pub fn reinstate(&mut self, Replaced { save, abandon }: Replaced) {
        self.write_save(save);
        self.record(Vec::from_iter(abandon.map(Event::delete)));
    }

    fn discard(&mut self, id: Id) {
        self.saves.remove(&id);
        self.changed.insert(id);
        self.store.write(Job::RemoveSave(id));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::store::Folder;
    use roundel_core::games::Game;
    use roundel_core::history::testing::{reversi_save, ufo};

    fn slot() -> Slot {
        reversi_save("").slot()
    }

    /// The tests hand it the store's answers, in the order that they want.
    fn loaded_with(saves: Vec<Save>) -> (tempfile::TempDir, StoreCache) {
        let data = tempfile::tempdir().unwrap();
        let mut cache =
            StoreCache::new(Store::open(Folder::at(data.path()), Arc::new(|| ())).unwrap().0);
        cache.reload();
        cache.loaded(None, Some(saves));
        (data, cache)
    }

    #[test]
    fn a_result_outlives_a_load_that_was_too_early_to_see_it() {
        let (_data, mut cache) = loaded_with(Vec::new());
        cache.reload();
        cache.finish(ufo("Ann", 1, 1));
        cache.loaded(Some(Archive::from_iter([Event::Result(ufo("Bo", 1, 0))])), Some(Vec::new()));
        assert_eq!(
            Vec::from_iter(cache.archive().roster().iter().map(|it| &it.name)),
            ["Bo", "Ann"]
        );
    }

    #[test]
    fn a_stale_load_neither_undoes_a_move_nor_brings_back_an_abandoned_game() {
        let old = reversi_save("f5");
        let new = Save { attempt: old.attempt, ..reversi_save("f5 d6") };
        let (_data, mut cache) = loaded_with(vec![old.clone()]);
        cache.reload();
        cache.write_save(new.clone());
        cache.loaded(None, Some(vec![old.clone()]));
        assert_eq!(cache.save(slot()), Some(&new));

        cache.reload();
        assert!(cache.abandon(slot()));
        cache.reload();
        cache.loaded(None, Some(vec![old]));
        assert_eq!(cache.save(slot()), None);
    }

    #[test]
    fn another_windows_save_is_taken_but_not_while_writing_fails() {
        let (own, other) = (reversi_save("f5"), reversi_save("d3"));
        let (_data, mut cache) = loaded_with(vec![own.clone()]);
        for (on_disk, expected) in [(None, &own), (Some(vec![other.clone()]), &other)] {
            cache.reload();
            cache.loaded(None, on_disk);
            assert_eq!(cache.save(slot()), Some(expected));
        }
    }

    #[test]
    fn a_game_is_stored_once_and_can_then_not_be_saved() {
        let save = reversi_save("f5");
        let (data, mut cache) = loaded_with(Vec::new());
        for score in [1, 2] {
            cache.write_save(save.clone());
            cache.finish(GameResult {
                id: save.attempt.id,
                game: Game::Reversi,
                ..ufo("Ann", score, 0)
            });
        }
        cache.write_save(save);
        cache.store.settle();
        assert_eq!(Vec::from_iter(cache.archive().results().map(|result| result.score)), [Some(1)]);
        assert_eq!(Folder::at(data.path()).load_saves().unwrap().0, []);
    }

    #[test]
    fn giving_up_counts_from_the_players_second_move_and_can_be_undone() {
        for (moves, abandons) in [("f5 d6", 0), ("f5 d6 c3", 1)] {
            let save = reversi_save(moves);
            let (_data, mut cache) = loaded_with(vec![save.clone()]);
            cache.abandon(slot());
            assert_eq!(cache.archive().abandons().len(), abandons);
            let replaced = cache.replaced.take().unwrap();
            cache.reinstate(replaced);
            assert_eq!((cache.save(slot()), cache.archive().abandons().len()), (Some(&save), 0));
        }
    }
}
