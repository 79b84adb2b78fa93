//! An archive's players, and their profiles.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::state::Archive;
use crate::history::event::{Event, EventKind, PlayerRecord};
use crate::history::id::Id;
use crate::history::order::Order;
use crate::history::player::{Player, PlayerKey, Roster};
use crate::history::preference::Preference;
use crate::history::profile::Profile;
use crate::history::rename::{Rename, StoredName};
use crate::history::result::Role;

/// The profile of a player who has chosen nothing yet.
static BLANK_PROFILE: LazyLock<Profile> = LazyLock::new(Profile::default);

/// A sign that a player exists: their first result, or a record of their own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appearance<'a> {
    order: Order,
    /// Orders appearances that are otherwise equal.
    index: usize,
    name: &'a str,
    games: usize,
    picture: Option<u8>,
}

impl Archive {
    /// Everyone who was added, has a result or a save, or has learned something.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// A player's options, lessons and puzzle level.
    pub fn profile(&self, player: PlayerKey) -> &Profile {
        self.profiles.get(&player).unwrap_or(&BLANK_PROFILE)
    }

    /// The records that make up a player's profile, oldest first.
    pub(crate) fn preferences(&self, player: PlayerKey) -> Vec<&Preference> {
        let mut preferences = self.all_preferences();
        preferences.retain(|preference| PlayerKey::of(&preference.player) == player);
        preferences
    }

    /// The records that add a player or choose their picture, oldest first.
    pub(crate) fn player_records(&self, player: PlayerKey) -> Vec<&PlayerRecord> {
        let mut found = Vec::new();
        for record in self.present(EventKind::Player) {
            if let Event::Player(added) = &record.event
                && PlayerKey::of(&added.name) == player
            {
                found.push(added);
            }
        }
        found
    }

    /// The players who are known only by what they have done, and have no record of their own.
    pub(crate) fn players_without_records(&self) -> Vec<&Player> {
        let mut recorded = FxHashSet::default();
        for record in self.present(EventKind::Player) {
            if let Event::Player(added) = &record.event {
                recorded.insert(PlayerKey::of(&added.name));
            }
        }

        let household = self.roster.iter().filter(|player| !player.key.is_guest());
        household.filter(|player| !recorded.contains(&player.key)).collect()
    }

    /// What the player whose record has this id is called now.
    pub(crate) fn name_in(&self, player_record: Id) -> Option<&str> {
        let record = self.about(EventKind::Player, player_record).next()?;
        if let Event::Player(added) = &record.event { Some(&added.name) } else { None }
    }

    /// Every place where a player's name is stored, the bin included.
    pub(crate) fn stored_names(&self, player: PlayerKey) -> Vec<StoredName> {
        let mut found = Vec::new();
        for result in &self.results {
            let id = result.id;
            if result.player_key == player {
                found.push(StoredName { id, role: Role::Player, name: result.player.clone() });
            }
            if result.friend_key == Some(player)
                && let Some(friend) = &result.friend
            {
                found.push(StoredName { id, role: Role::Friend, name: friend.clone() });
            }
        }

        for (key, record) in
            self.others.iter().filter(|(key, _)| EventKind::WITH_NAMES.contains(&key.kind))
        {
            // The study of a result shares its id, and so its renames.
            if key.kind == EventKind::Study && self.has_finished(key.id) {
                continue;
            }
            for (role, name) in record.event.clone().names_mut() {
                if PlayerKey::of(name) == player {
                    found.push(StoredName { id: key.id, role, name: name.clone() });
                }
            }
        }

        found.retain(|stored| !self.ledger.is_erased(stored.id));
        found
    }

    /// The rename that stores a new name, and keeps what the bin needs to undo earlier ones.
    pub(crate) fn rename_to(&self, new: &StoredName) -> Rename {
        let last = self.ledger.rename(new.id, new.role);
        let mut origins = last.map(|last| last.origins.clone()).unwrap_or_default();
        self.ledger.erase_old_names(&mut origins);
        Rename { id: new.id, role: new.role, name: new.name.clone(), origins }
    }

    fn all_preferences(&self) -> Vec<&Preference> {
        let mut preferences = Vec::new();
        for record in self.present(EventKind::Preference) {
            if let Event::Preference(preference) = &record.event {
                preferences.push(preference);
            }
        }
        preferences
    }

    pub(super) fn list_profiles(&mut self) {
        let mut profiles: FxHashMap<PlayerKey, Profile> = FxHashMap::default();
        for Preference { player, value, .. } in self.all_preferences() {
            profiles.entry(PlayerKey::of(player)).or_default().apply(value.clone());
        }
        self.profiles = profiles;
    }

    pub(super) fn list_players(&mut self) {
        let mut appearances = self.first_results();
        for (index, record) in self.present(EventKind::Player).into_iter().enumerate() {
            if let Event::Player(PlayerRecord { name, picture, .. }) = &record.event {
                let picture = Some(*picture);
                appearances.push(Appearance {
                    order: record.order,
                    index,
                    name,
                    games: 0,
                    picture,
                });
            }
        }
        appearances.sort();

        let mut roster = Roster::default();
        for appearance in appearances {
            roster.note(appearance.name, appearance.games, appearance.picture);
        }

        for (_, name) in self.saves.iter().flat_map(|save| save.party.roles()) {
            roster.include(name);
        }
        for preference in self.all_preferences() {
            if preference.value.is_earned() {
                roster.include(&preference.player);
            }
        }
        self.roster = roster;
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
            appearances.push(Appearance { order: first.order, index, name, games, picture: None });
        }
        appearances
    }
}
