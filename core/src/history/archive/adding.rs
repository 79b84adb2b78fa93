//! How events are added to an archive.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::state::Archive;
use crate::history::archived::ArchivedResult;
use crate::history::event::{Delete, Event, Rounds, Solved};
use crate::history::player::{PlayerKey, Roster};
use crate::history::result::Role;

/// A sign that a player exists: their first result, or a record of their own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appearance<'a> {
    at: Timestamp,
    /// Orders appearances that have the same time.
    index: usize,
    name: &'a str,
    games: usize,
    picture: Option<u8>,
}

impl FromIterator<Event> for Archive {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut archive = Self::default();
        archive.extend(events);
        archive
    }
}

impl Extend<Event> for Archive {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        let mut needs_rebuilding = false;
        for mut event in events {
            // These only add a fact about one game, and change no list.
            if !matches!(event, Event::Review(_) | Event::Solved(_) | Event::Rounds(_)) {
                needs_rebuilding = true;
            }
            event.fit();
            self.add(event);
        }

        if needs_rebuilding {
            self.sort_and_drop_repeats();
            self.update_other_records();
            let dailies = self.update_results();
            self.mark_retries(&dailies);
            self.roster = self.list_players();
        }
    }
}

impl Archive {
    fn add(&mut self, event: Event) {
        match event {
            Event::Result(result) => {
                self.finished.insert(result.id);
                self.results.push(ArchivedResult::new(result));
            }
            Event::Abandon(abandon) => self.abandons.push(abandon),
            Event::Player(record) => self.player_records.push(record),
            Event::Study(study) => self.studies.push(study),
            Event::Rename(rename) => self.renames.add(rename),
            Event::Rounds(Rounds { id, perfect }) => {
                self.perfect_rounds.insert(id, perfect);
            }
            Event::Delete(Delete { id, first_try }) => {
                self.deleted.insert(id);
                if let Some(checksum) = first_try {
                    // The least id is kept, so that the order of the events doesn't matter.
                    let least = self.deleted_tries.entry(checksum).or_insert(id);
                    *least = id.min(*least);
                }
            }
            Event::Review(new) => {
                if self.reviews.get(&new.id).is_none_or(|old| *old < new) {
                    self.reviews.insert(new.id, new);
                }
            }
            Event::Solved(Solved { id, ply, day }) => {
                self.solved.entry((id, ply)).or_default().insert(day);
            }
        }
    }

    fn sort_and_drop_repeats(&mut self) {
        // A game that ended twice keeps its first ending.
        self.results.sort_by_key(|result| (result.finished, result.id));
        if self.results.len() > self.finished.len() {
            let mut seen = HashSet::new();
            self.results.retain(|result| seen.insert(result.id));
        }

        self.abandons.sort_by_key(|abandon| (abandon.at, abandon.id));
        self.abandons.dedup_by_key(|abandon| abandon.id);
        self.player_records.sort_by_key(|record| (record.at, record.id));
        self.player_records.dedup_by_key(|record| record.id);

        // A study keeps its latest version.
        self.studies.sort_by_key(|study| (study.id, Reverse(study.at)));
        self.studies.dedup_by_key(|study| study.id);
        self.studies.sort_by_key(|study| study.at);
    }

    /// Applies deletions and renames to every record that is not a result.
    fn update_other_records(&mut self) {
        let count = |all: &Self| all.abandons.len() + all.player_records.len() + all.studies.len();
        let before = count(self);
        self.abandons.retain(|abandon| !self.deleted.contains(&abandon.id));
        self.player_records.retain(|record| !self.deleted.contains(&record.id));
        self.studies.retain(|study| !self.deleted.contains(&study.id));
        if count(self) < before {
            self.has_other_remains = true;
        }

        for abandon in &mut self.abandons {
            self.renames.update(abandon.id, Role::Player, &mut abandon.player);
        }
        for record in &mut self.player_records {
            self.renames.update(record.id, Role::Player, &mut record.name);
        }
        for study in &mut self.studies {
            self.renames.update(study.id, Role::Player, &mut study.player);
        }
    }

    /// Applies deletions and renames to the results, and indexes them. Returns the Dailies' places.
    ///
    /// A long history is far larger than the processor's cache, so all this is done in one pass.
    fn update_results(&mut self) -> Vec<usize> {
        let mut dailies = Vec::new();
        self.places.clear();

        for (place, result) in self.results.iter_mut().enumerate() {
            result.update_names(&self.renames);
            result.place = place;
            result.is_deleted = self.deleted.contains(&result.id);
            if result.table().daily().is_some() {
                dailies.push(place);
            }
            if result.is_deleted {
                continue;
            }

            self.places.entry(result.player_key).or_default().push(place);
            if let Some(friend) = result.friend_key
                && friend != result.player_key
            {
                self.places.entry(friend).or_default().push(place);
            }
        }
        dailies
    }

    /// Only a player's first try at a Daily is ranked, even if they gave it up or deleted it.
    fn mark_retries(&mut self, dailies: &[usize]) {
        // The time and the id of the first try, by table and player.
        let mut first_tries = HashMap::new();
        for abandon in &self.abandons {
            let key = (abandon.table, PlayerKey::of(&abandon.player));
            first_tries.entry(key).or_insert((abandon.at, abandon.id));
        }

        for &place in dailies {
            let result = &mut self.results[place];
            let this_try = (result.finished, result.id);
            let first = first_tries.entry((result.table(), result.player_key)).or_insert(this_try);
            *first = this_try.min(*first);

            let erased = result.daily_checksum().and_then(|sum| self.deleted_tries.get(&sum));
            result.is_retry = *first != this_try || erased.is_some_and(|&id| id != result.id);
        }
    }

    fn list_players(&self) -> Roster {
        let mut appearances = self.first_results();
        for (index, record) in self.player_records.iter().enumerate() {
            let picture = Some(record.picture);
            appearances.push(Appearance {
                at: record.at,
                index,
                name: &record.name,
                games: 0,
                picture,
            });
        }
        appearances.sort();

        let mut roster = Roster::default();
        for appearance in appearances {
            let player = roster.include(appearance.name);
            player.games += appearance.games;
            if let Some(picture) = appearance.picture {
                player.picture = picture;
            }
        }
        roster
    }

    /// Each player's first result. Within one result, its player comes before its friend.
    fn first_results(&self) -> Vec<Appearance<'_>> {
        let is_friend = |key: PlayerKey, place: usize| self.results[place].player_key != key;
        let mut players: Vec<_> = self.places.iter().collect();
        players.sort_by_key(|&(&key, places)| (places[0], is_friend(key, places[0])));

        let mut appearances = Vec::new();
        for (index, (&key, places)) in players.into_iter().enumerate() {
            let first = &self.results[places[0]];
            let name = match &first.friend {
                Some(friend) if is_friend(key, places[0]) => friend,
                _ => &first.player,
            };
            let games = places.len();
            appearances.push(Appearance { at: first.finished, index, name, games, picture: None });
        }
        appearances
    }
}
