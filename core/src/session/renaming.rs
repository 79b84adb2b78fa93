//! Renaming, merging and removing players. Each only changes names, so each can be undone.

use super::state::Session;
use crate::history::{Event, GUEST, Id, PlayerKey, Role, StoredName};
use crate::store::{Settings, StoreLink};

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

/// What a rename, a merge or a removal has changed. [`Session::undo`] puts it back.
pub struct Undo {
    names: Vec<StoredName>,
    settings: Settings,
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

    /// Puts all of a player's games under another name.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Undo {
        let is_merge = PlayerKey::of(old) != PlayerKey::of(new)
            && matches!(self.rename_kind(old, new), RenameKind::Merge | RenameKind::Removal);
        let current = self.player();
        let undo = Undo {
            names: self.cache.stored_names(PlayerKey::of(old)),
            settings: self.settings().clone(),
        };

        let renamed = undo.names.iter().map(|stored| StoredName { name: new.into(), ..*stored });
        self.store_names(renamed);
        self.change_settings(|settings| {
            settings.name_player(Some(current));
            settings.rename_player(old, new, is_merge);
        });
        undo
    }

    /// Gives one player's games to another, who keeps their own picture and options.
    pub fn merge_players(&mut self, from: &str, into: &str) -> Undo {
        let picture = self.roster().include(into).picture;
        let undo = self.rename_player(from, into);

        // Otherwise the later of the two players' pictures would win.
        self.give_picture(into, picture);
        undo
    }

    /// Gives a player's games to the guest. If the guest is then playing, another player takes over.
    pub fn remove_player(&mut self, name: &str) -> Undo {
        let undo = self.rename_player(name, GUEST);

        if self.player_key().is_guest()
            && let Some(next) = self.roster().iter().find(|player| !player.key.is_guest())
        {
            self.switch_player(&next.name);
        }
        undo
    }

    /// Puts back the names, and the players' options, as they were before a change.
    pub fn undo(&mut self, undo: Undo) {
        self.store_names(undo.names);
        self.change_settings(|settings| settings.take_players_from(undo.settings));
    }

    /// Says who really played one stored game.
    pub fn reassign_game(&mut self, id: Id, role: Role, name: &str) {
        self.store_names([StoredName { id, role, name: name.into() }]);
    }

    /// Says who played the game that has just ended. They take the old name's place from now on.
    pub fn claim_game(&mut self, id: Id, role: Role, name: &str) {
        let Some(result) = self.archive().get(id).cloned() else { return };
        let Some(old) = result.key_of(role) else { return };
        if old == PlayerKey::of(name) {
            return;
        }

        // Someone who names their first game takes their other games in progress along.
        if let Some(default_name) = self.default_name_with_one_game(old)
            && self.rename_kind(&default_name, name) == RenameKind::Rename
        {
            self.rename_player(&default_name, name);
            return;
        }

        self.reassign_game(id, role, name);
        let mut friend = self.friend();
        if old == self.player_key() {
            let choice = self.choice(result.game);
            self.switch_player(name);
            self.choose(choice);
        }
        if result.friend.is_some() {
            if old == PlayerKey::of(&friend) {
                friend = name.into();
            }
            self.change_profile(|profile| profile.friend = Some(friend));
        }
    }

    /// A player's name, if it is still a default one and they have finished exactly one game.
    fn default_name_with_one_game(&self, key: PlayerKey) -> Option<String> {
        let defaults = self.host.default_names();
        let is_default =
            [defaults.player, defaults.friend].iter().any(|name| PlayerKey::of(name) == key);

        let roster = self.roster();
        let player = roster.get(key)?;
        (is_default && player.games == 1).then(|| player.name.clone())
    }

    fn store_names(&mut self, names: impl IntoIterator<Item = StoredName>) {
        let now = self.now();
        let rename = |new: StoredName| self.archive().rename(new.id, new.role, &new.name, now);
        let events: Vec<Event> = names.into_iter().map(rename).collect();
        self.record(events);
    }
}
