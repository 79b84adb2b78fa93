//! The games that were added to the library in batches.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::state::{AddedGame, Archive};
use crate::history::batch::Batch;
use crate::history::id::Id;
use crate::history::listed::ListedGame;
use crate::history::order::Order;
use crate::history::player::PlayerKey;
use crate::history::study::Study;

impl Archive {
    /// An added game as its file gave it. A study with the same id holds any changes.
    pub fn added_game(&self, id: Id) -> Option<Study> {
        let added = self.added.get(&id)?;
        if self.is_deleted(id) { None } else { Some(added.to_study()) }
    }

    /// Whether a game with this id has been added, and not deleted.
    pub fn has_added(&self, id: Id) -> bool {
        self.added.contains_key(&id) && !self.is_deleted(id)
    }

    /// Every added game that isn't deleted, in no particular order.
    pub(crate) fn added_games(&self) -> impl Iterator<Item = &AddedGame> {
        self.added.values().filter(|added| !self.is_deleted(added.game.id))
    }

    /// The added games in which someone has said that a name is theirs, unless they have a study.
    pub(crate) fn claimed_games(&self) -> impl Iterator<Item = &Study> {
        let is_current = |game: &&Study| !self.is_deleted(game.id) && !self.has_study(game.id);
        self.claimed.iter().filter(is_current)
    }

    /// The added games that a change has deleted, in the order in which they were added.
    pub(super) fn added_games_deleted_by(&self, change: Id) -> Vec<Arc<ListedGame>> {
        let is_member = |added: &&AddedGame| self.ledger.deleted_by(added.game.id) == Some(change);
        let mut members: Vec<&AddedGame> = self.added.values().filter(is_member).collect();
        members.sort_by_key(|added| added.place);
        members.into_iter().map(|added| Arc::clone(&added.game)).collect()
    }

    /// A game that is in several batches has its place in the earliest.
    pub(super) fn add_batch(&mut self, batch: Batch, order: Order) {
        for (index, game) in batch.games.into_iter().enumerate() {
            let place = (order, index);
            if self.added.get(&game.id).is_none_or(|known| place < known.place) {
                self.added.insert(game.id, AddedGame { game, place });
            }
        }
    }

    /// Looks through every added game, but only if those or the names have changed.
    pub(super) fn list_claimed_games(&mut self, has_new_games: bool) {
        let names = self.profiles.values().flat_map(|profile| &profile.own_names);
        let names: FxHashSet<PlayerKey> = names.map(|name| PlayerKey::of(name)).collect();
        if names == self.claimed_names && (names.is_empty() || !has_new_games) {
            return;
        }

        let is_claimed = |added: &&AddedGame| {
            let [black, white, ..] = added.game.tag_texts();
            names.contains(&PlayerKey::of(black)) || names.contains(&PlayerKey::of(white))
        };
        let mut claimed: Vec<&AddedGame> = self.added.values().filter(is_claimed).collect();
        claimed.sort_by_key(|added| (added.place, added.game.id));

        self.claimed = claimed.into_iter().map(AddedGame::to_study).collect();
        self.claimed_names = names;
    }
}
