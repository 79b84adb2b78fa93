//! An archive's finished and given-up games.

use std::collections::HashMap;

use super::state::Archive;
use crate::history::archived::{ArchivedAbandon, ArchivedResult};
use crate::history::event::{Event, EventKind};
use crate::history::id::Id;
use crate::history::order::Order;
use crate::history::player::PlayerKey;
use crate::history::table::ScoreTable;

impl Archive {
    /// Every result, oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.results.iter().filter(|result| !result.is_deleted)
    }

    /// The results that a player had a part in, oldest first.
    pub fn results_of(
        &self,
        player: PlayerKey,
    ) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.places.get(&player).into_iter().flatten().map(|&place| &self.results[place])
    }

    /// The result whose [place](ArchivedResult::place) this is.
    pub fn at(&self, place: usize) -> Option<&ArchivedResult> {
        self.results.get(place)
    }

    /// The result with this id.
    pub fn get(&self, id: Id) -> Option<&ArchivedResult> {
        self.get_even_if_deleted(id).filter(|result| !result.is_deleted)
    }

    pub(super) fn get_even_if_deleted(&self, id: Id) -> Option<&ArchivedResult> {
        self.at(*self.place_of.get(&id)?)
    }

    /// How each fork of a game has ended, deleted or not.
    pub(crate) fn results_in_family(&self, family: Id) -> impl Iterator<Item = &ArchivedResult> {
        let later_ids = self.families.get(&family).into_iter().flatten().copied();
        [family].into_iter().chain(later_ids).filter_map(|id| self.get_even_if_deleted(id))
    }

    /// When help was first taken in any fork of a game.
    pub(crate) fn first_help(&self, family: Id) -> Option<Order> {
        self.about(EventKind::Helped, family).map(|record| record.order).min()
    }

    /// The games that were given up, oldest first.
    pub fn abandons(&self) -> &[ArchivedAbandon] {
        &self.abandons
    }

    /// Whether this game ever reached its end, even if its result has been deleted.
    pub fn has_finished(&self, id: Id) -> bool {
        self.place_of.contains_key(&id)
    }

    /// Whether `table` is a Daily at which a player has had their ranked try.
    pub fn has_tried(&self, table: ScoreTable, player: PlayerKey) -> bool {
        let gave_up = |abandon: &ArchivedAbandon| {
            abandon.table == table && PlayerKey::of(&abandon.player) == player
        };
        let finished = |&place: &usize| {
            let result = &self.results[place];
            result.player_key == player && result.table() == table
        };
        table.daily().is_some()
            && (self.abandons.iter().any(gave_up) || self.daily_places.iter().any(finished))
    }

    /// The order that comes just after a result's, if it is a player's first try at a Daily.
    pub(crate) fn after_first_try(&self, id: Id) -> Option<Order> {
        let result = self.get(id)?;
        let is_first_try = result.table().daily().is_some() && !result.is_retry;
        is_first_try.then(|| result.order.just_after())
    }

    /// Sorts the results from a place on, applies renames and deletions to them, and indexes them.
    ///
    /// A long history is far larger than the processor's cache, so this makes only one pass.
    pub(super) fn update_results(&mut self, from: usize) {
        let unsettled = &mut self.results[from..];
        if unsettled.is_empty() {
            return;
        }
        if !unsettled.is_sorted_by_key(ArchivedResult::sort_key) {
            unsettled.sort_by_cached_key(ArchivedResult::sort_key);
        }

        for places in self.places.values_mut().chain([&mut self.daily_places]) {
            places.truncate(places.partition_point(|&place| place < from));
        }
        for place in from..self.results.len() {
            self.update_result(place);
        }
        self.places.retain(|_, places| !places.is_empty());
    }

    fn update_result(&mut self, place: usize) {
        if self.results[place].is_stale {
            self.apply_ledger(place);
        }

        let result = &mut self.results[place];
        if result.place != place {
            result.place = place;
            self.place_of.insert(result.id, place);
        }
        if result.table().daily().is_some() {
            self.daily_places.push(place);
        }
        if result.is_deleted {
            return;
        }

        self.places.entry(result.player_key).or_default().push(place);
        if let Some(friend) = result.friend_key
            && friend != result.player_key
        {
            self.places.entry(friend).or_default().push(place);
        }
    }

    fn apply_ledger(&mut self, place: usize) {
        let first_help = self.first_help(self.results[place].family());

        let result = &mut self.results[place];
        result.update_names(&self.ledger);
        result.is_deleted = self.ledger.is_deleted(result.id);
        result.was_helped = first_help.is_some_and(|help| help < result.order);
        result.is_stale = false;
    }

    pub(super) fn list_abandons(&mut self) {
        let mut abandons = Vec::new();
        for record in self.present(EventKind::Abandon) {
            if let Event::Abandon(abandon) = &record.event {
                abandons.push(ArchivedAbandon { abandon: abandon.clone(), order: record.order });
            }
        }
        self.abandons = abandons;
    }

    /// Only a player's first try at a Daily is ranked, even if they gave it up.
    pub(super) fn mark_retries(&mut self) {
        // The order and the id of the first try, by table and player.
        let mut first_tries = HashMap::new();
        for abandon in self.abandons.iter().filter(|abandon| abandon.table.daily().is_some()) {
            let key = (abandon.table, PlayerKey::of(&abandon.player));
            first_tries.entry(key).or_insert((abandon.order, abandon.id));
        }

        for &place in &self.daily_places {
            let result = &mut self.results[place];
            // A deleted try is about to be erased, so the record that stands in for it must decide.
            if result.is_deleted {
                result.is_retry = false;
                continue;
            }

            let this_try = result.sort_key();
            let first = first_tries.entry((result.table(), result.player_key)).or_insert(this_try);
            *first = this_try.min(*first);
            result.is_retry = *first != this_try;
        }
    }
}
