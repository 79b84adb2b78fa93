//! The window's copy of the results and saves, so that it never waits for the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::games::Game;
use crate::history::{Abandon, Archive, Event, GameResult, Id, Save};
use crate::platform::clock;
use crate::store::{Job, Store};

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
    saves: BTreeMap<Game, Save>,
    /// What this window has recorded, which a load may have been too early to see.
    own_events: Vec<Event>,
    /// The saves that changed after the last load was asked for.
    changed: BTreeSet<Game>,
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
    pub fn save(&self, game: Game) -> Option<&Save> {
        self.saves.get(&game).filter(|save| self.archive.is_open(save))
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
            self.saves.retain(|game, _| self.changed.contains(game));
            let saves = saves.into_iter().map(|save| (save.game(), save));
            self.saves.extend(saves.filter(|(game, _)| !self.changed.contains(game)));
        }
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
        if has_deletion {
            self.store.write(Job::Erase);
        }
    }

    pub fn write_save(&mut self, save: Save) {
        if self.archive.is_open(&save) {
            self.changed.insert(save.game());
            self.saves.insert(save.game(), save.clone());
            self.store.write(Job::Save(save));
        }
    }

    /// Stores a result, unless its game has reached an end before.
    pub fn finish(&mut self, result: GameResult) {
        let game = result.game;
        if !self.archive.has_finished(result.id) {
            self.record(vec![Event::Result(result)]);
        }
        self.discard(game);
    }

    /// Gives up the game in progress. Returns whether there was one.
    pub fn abandon(&mut self, game: Game, player: String) -> bool {
        let Some(save) = self.save(game).cloned() else { return false };
        let abandon = save.summary().is_some_and(|summary| summary.is_at_stake).then(Id::random);
        let (at, table) = (clock::now(), save.table());
        let event = |id| Event::Abandon(Abandon { id, at, player, table });
        self.record(Vec::from_iter(abandon.map(event)));
        self.discard(game);
        self.replaced = Some(Replaced { save, abandon });
        true
    }

    /// Undoes [`Self::abandon`].
    pub fn reinstate(&mut self, Replaced { save, abandon }: Replaced) {
        self.write_save(save);
        self.record(Vec::from_iter(abandon.map(Event::delete)));
    }

    fn discard(&mut self, game: Game) {
        if let Some(save) = self.saves.remove(&game) {
            self.changed.insert(game);
            self.store.write(Job::RemoveSave(game, save.attempt.id));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::history::testing::{reversi_save, ufo};
    use crate::store::Folder;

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
        assert_eq!(Vec::from_iter(cache.archive().players()), ["Ann", "Bo"]);
    }

    #[test]
    fn a_stale_load_neither_undoes_a_move_nor_brings_back_an_abandoned_game() {
        let (old, new) = (reversi_save("f5"), reversi_save("f5 d6"));
        let (_data, mut cache) = loaded_with(vec![old.clone()]);
        cache.reload();
        cache.write_save(new.clone());
        cache.loaded(None, Some(vec![old.clone()]));
        assert_eq!(cache.save(Game::Reversi), Some(&new));

        cache.reload();
        assert!(cache.abandon(Game::Reversi, "Ann".into()));
        cache.reload();
        cache.loaded(None, Some(vec![old]));
        assert_eq!(cache.save(Game::Reversi), None);
    }

    #[test]
    fn another_windows_save_is_taken_but_not_while_writing_fails() {
        let (own, other) = (reversi_save("f5"), reversi_save("d3"));
        let (_data, mut cache) = loaded_with(vec![own.clone()]);
        for (on_disk, expected) in [(None, &own), (Some(vec![other.clone()]), &other)] {
            cache.reload();
            cache.loaded(None, on_disk);
            assert_eq!(cache.save(Game::Reversi), Some(expected));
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
        assert_eq!(Folder::at(data.path()).load_save(Game::Reversi).unwrap().0, None);
    }

    #[test]
    fn giving_up_counts_from_the_players_second_move_and_can_be_undone() {
        for (moves, abandons) in [("f5 d6", 0), ("f5 d6 c3", 1)] {
            let save = reversi_save(moves);
            let (_data, mut cache) = loaded_with(vec![save.clone()]);
            cache.abandon(Game::Reversi, "Ann".into());
            assert_eq!(cache.archive().abandons().len(), abandons);
            let replaced = cache.replaced.take().unwrap();
            cache.reinstate(replaced);
            assert_eq!(
                (cache.save(Game::Reversi), cache.archive().abandons().len()),
                (Some(&save), 0)
            );
        }
    }
}
