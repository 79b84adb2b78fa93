//! Renaming, merging and removing players. Each can be undone.

use super::state::Session;
use super::undo::Undo;
use crate::history::{Change, Event, GUEST, Id, Origin, PlayerKey, PlayerRecord, Role, StoredName};
use crate::store::StoreLink;

/// What it would mean to give a player a new name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RenameKind {
    /// The name is the one that they have.
    Unchanged,
    /// Nobody else has the name.
    Rename,
    /// The name is another player's, so the two would become one.
    Merge,
    /// The name is the guest's, so the player would be removed.
    Removal,
}

impl<S: StoreLink> Session<S> {
    /// What [`Self::rename_player`] would do. A merge or a removal should be confirmed first.
    pub fn rename_kind(&self, old: &str, new: &str) -> RenameKind {
        let key = PlayerKey::of(new);
        if key.is_guest() {
            RenameKind::Removal
        } else if key != PlayerKey::of(old) && self.roster().get(key).is_some() {
            RenameKind::Merge
        } else if old == new {
            RenameKind::Unchanged
        } else {
            RenameKind::Rename
        }
    }

    /// Puts all that a player has done under another name. That may be a merge or a removal.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Undo {
        match self.rename_kind(old, new) {
            RenameKind::Merge => return self.merge_players(old, new),
            RenameKind::Removal => return self.remove_player(old),
            RenameKind::Rename | RenameKind::Unchanged => (),
        }

        self.anchor_player(old);
        let names = self.archive.stored_names(PlayerKey::of(old));
        self.store_names(names.iter().map(|stored| StoredName { name: new.into(), ..*stored }));
        Undo { names, ..Undo::default() }
    }

    /// Gives one player's games and lessons to another, who keeps their own picture and options.
    pub fn merge_players(&mut self, from: &str, into: &str) -> Undo {
        self.anchor_player(from);
        let change = self.fresh_id();
        let kept = self.roster().include(into).clone();

        let merge = Change::Merge { from: from.into(), into: kept.name.clone() };
        let names = self.archive.stored_names(PlayerKey::of(from));
        let mut events = self.events_for_bin(change, merge, &[]);
        events.extend(self.renames_for_bin(change, names, &kept.name));

        // The later of two pictures or options counts, so the ones that stay are chosen again.
        let picture = PlayerRecord {
            id: self.fresh_id(),
            at: self.now(),
            name: kept.name,
            picture: kept.picture,
        };
        events.push(Event::Player(picture));
        for preference in self.archive.preferences(kept.key) {
            if !preference.value.is_earned() {
                events.push(Event::Preference(preference.clone()));
            }
        }

        self.record(events);
        self.follow_player();
        Undo::of_change(change)
    }

    /// Gives a player's games to the guest, and moves the rest of what is theirs to the bin.
    pub fn remove_player(&mut self, name: &str) -> Undo {
        let player_before = self.anchor_player(name);
        let key = PlayerKey::of(name);
        let change = self.fresh_id();

        let mut own_ids: Vec<Id> = self.archive.preferences(key).iter().map(|own| own.id).collect();
        own_ids.extend(self.archive.player_records(key).iter().map(|own| own.id));
        let mut names = self.archive.stored_names(key);
        names.retain(|stored| !own_ids.contains(&stored.id));

        let mut events =
            self.events_for_bin(change, Change::Player { name: name.into() }, &own_ids);
        events.extend(self.renames_for_bin(change, names, GUEST));
        self.record(events);
        self.follow_player();
        Undo { player: Some(player_before), ..Undo::of_change(change) }
    }

    /// Renames that remember the old names for as long as `change` is in the bin.
    pub(super) fn renames_for_bin(
        &self,
        change: Id,
        names: Vec<StoredName>,
        new: &str,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for old in names {
            let mut rename = self.archive.rename_to(&StoredName { name: new.into(), ..old });
            rename.origins.push(Origin { change, was: Some(old.name) });
            events.push(Event::Rename(rename));
        }
        events
    }

    /// Reverses a change. What a restore has added goes to the bin.
    pub fn undo(&mut self, undo: Undo) {
        if let Some(change) = undo.change {
            self.put_back(change);
        }
        if !undo.added.is_empty() {
            self.record(self.events_for_bin(self.fresh_id(), Change::Games, &undo.added));
        }
        self.record(undo.replaced);
        self.store_names(undo.names);

        if let Some(player) = undo.player {
            self.switch_player(&player);
        }
    }

    /// Says who really played one stored game. If that was a first try at a Daily, it stays spent.
    pub fn reassign_game(&mut self, id: Id, role: Role, name: &str) {
        let rename = self.archive.rename_to(&StoredName { id, role, name: name.into() });
        let mut records = self.put_in_order([Event::Rename(rename)]);
        records.extend(self.mark_try_as_spent(id));
        self.store_records(records);
    }

    /// Says who played the game that has just ended. They take the old name's place from now on.
    pub fn claim_game(&mut self, id: Id, role: Role, name: &str) {
        let Some(result) = self.archive.get(id).cloned() else { return };
        let Some(old) = result.key_of(role).and_then(|key| self.roster().get(key).cloned()) else {
            return;
        };
        let key = PlayerKey::of(name);
        if old.key == key {
            return;
        }

        // Someone who names themselves keeps their lessons. If this was their first game, they keep all.
        let is_new = self.rename_kind(&old.name, name) == RenameKind::Rename;
        if is_new && self.has_default_name(old.key) {
            if old.games == 1 {
                self.rename_player(&old.name, name);
                return;
            }
            self.move_profile(old.key, name);
        }

        let mut friend = self.friend();
        let choice = self.choice(result.game);
        if key.is_guest() {
            self.reassign_game(id, role, name);
        } else {
            self.store_names([StoredName { id, role, name: name.into() }]);
            self.add_player(name);
        }

        // A player who was here before has options of their own, which stay as they are.
        let takes_device = old.key == self.player_key();
        if takes_device {
            self.switch_player(name);
            if !is_new && !key.is_guest() {
                return;
            }
            self.choose(choice);
        }
        if result.friend.is_some() {
            if old.key == PlayerKey::of(&friend) {
                friend = name.into();
            }
            self.change_profile(|profile| profile.friend = Some(friend));
        }
    }

    pub(super) fn move_profile(&mut self, from: PlayerKey, to: &str) {
        let ids: Vec<Id> =
            self.archive.preferences(from).iter().map(|preference| preference.id).collect();
        self.store_names(ids.into_iter().map(|id| StoredName {
            id,
            role: Role::Player,
            name: to.into(),
        }));
    }

    fn store_names(&mut self, names: impl IntoIterator<Item = StoredName>) {
        let renames = names.into_iter().map(|new| Event::Rename(self.archive.rename_to(&new)));
        self.record(renames.collect::<Vec<_>>());
        self.follow_player();
    }
}
