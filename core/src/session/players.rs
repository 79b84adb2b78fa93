//! Who is playing, and with whom.

use super::renaming::RenameKind;
use super::state::Session;
use crate::games::Game;
use crate::history::progress::PlayerHistory;
use crate::history::{Event, GUEST, Player, PlayerKey, PlayerRecord, Role, Roster, clean_name};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// The name of whoever is playing.
    pub fn player(&self) -> String {
        let chosen = self.settings().player().and_then(|name| clean_name(name).ok());
        chosen.unwrap_or_else(|| self.host.default_names().player)
    }

    /// The key of whoever is playing.
    pub fn player_key(&self) -> PlayerKey {
        PlayerKey::of(&self.player())
    }

    /// The friend whom the player played last, or else another player. It is never the player.
    pub fn friend(&self) -> String {
        let last = self.profile().friend.as_deref().and_then(|name| clean_name(name).ok());
        let household = self.archive().roster().iter().filter(|other| !other.key.is_guest());
        let mut candidates = (last.into_iter())
            .chain(household.map(|other| other.name.clone()))
            .chain([self.host.default_names().friend]);

        let player = self.player_key();
        candidates.find(|name| PlayerKey::of(name) != player).unwrap_or_else(|| GUEST.into())
    }

    /// Everyone in the archive, and whoever is playing.
    pub fn roster(&self) -> Roster {
        let mut roster = self.archive.roster().clone();
        roster.include(&self.player());
        roster
    }

    /// A name as its player first wrote it. A new name is only trimmed.
    pub fn usual_spelling(&self, name: &str) -> String {
        self.roster().named(name).name
    }

    /// How a player has done at a game.
    pub fn history(&self, game: Game, player: PlayerKey) -> PlayerHistory<'_> {
        PlayerHistory::new(self.archive(), game, player)
    }

    /// Stores even a default name once it is used, since it would change with the language.
    pub fn store_player_name(&mut self) {
        let name = self.player();
        self.change_settings(|settings| settings.player = Some(name));
    }

    /// Hands the device to a player, who is added if they are new.
    ///
    /// Someone who has only had lessons, under the default name, is taken to be naming themselves.
    pub fn choose_player(&mut self, name: &str) {
        let current = self.player();
        if self.is_unnamed_learner() && self.rename_kind(&current, name) == RenameKind::Rename {
            self.rename_player(&current, name);
            return;
        }

        let look = self.look_to_bring(name);
        self.add_player(name);
        self.switch_player(name);
        self.bring_look(look);
    }

    /// Chooses one of the two friends for a game. The game's options stay as they are.
    pub fn choose_side(&mut self, game: Game, role: Role, name: &str) {
        let choice = self.choice(game);
        let friend = match role {
            Role::Player => {
                let friend = self.friend();
                self.choose_player(name);
                friend
            }
            Role::Friend => {
                self.add_player(name);
                name.into()
            }
        };

        self.change_profile(|profile| profile.friend = Some(friend));
        self.choose(choice);
    }

    /// Gives a player another picture.
    pub fn give_picture(&mut self, name: &str, picture: u8) {
        let record =
            PlayerRecord { id: self.fresh_id(), at: self.now(), name: name.into(), picture };
        self.record([Event::Player(record)]);
    }

    /// How many games two players have finished against each other.
    pub fn games_between(&self, one: &str, other: &str) -> usize {
        let other = PlayerKey::of(other);
        let games = self.archive.results_of(PlayerKey::of(one));
        games.filter(|result| result.friend.is_some() && result.seat_of(other).is_some()).count()
    }

    pub(super) fn has_default_name(&self, player: PlayerKey) -> bool {
        let defaults = self.host.default_names();
        [defaults.player, defaults.friend].iter().any(|name| PlayerKey::of(name) == player)
    }

    /// Whether the player has the default name and has learned something, but has played no game.
    fn is_unnamed_learner(&self) -> bool {
        let player = self.player_key();
        let has_save = Game::ALL.iter().any(|&game| !self.saves(game).is_empty());
        self.has_default_name(player)
            && self.archive.roster().get(player).is_some_and(|listed| listed.games == 0)
            && self.archive.player_records(player).is_empty()
            && !has_save
    }

    /// Gives a player a record of their own if they have none, so that they outlast their games.
    pub(super) fn add_player(&mut self, name: &str) {
        let key = PlayerKey::of(name);
        if !key.is_guest() && self.archive.player_records(key).is_empty() {
            let Player { name, picture, .. } = self.archive.roster().named(name);
            self.give_picture(&name, picture);
        }
    }

    /// Does what [`Self::add_player`] does for everyone, in one write.
    pub(super) fn add_every_player(&mut self) {
        let mut events = Vec::new();
        for player in self.archive.players_without_records() {
            events.push(Event::Player(PlayerRecord {
                id: self.fresh_id(),
                at: self.now(),
                name: player.name.clone(),
                picture: player.picture,
            }));
        }
        self.record(events);
    }

    pub(super) fn switch_player(&mut self, name: &str) {
        let arriving = self.usual_spelling(name);
        let record =
            self.archive.player_records(PlayerKey::of(name)).first().map(|record| record.id);

        self.practice_round = None;
        self.change_settings(|settings| {
            settings.player = Some(arriving);
            settings.player_record = record;
        });
    }

    /// Ties the device to a record of whoever is playing, and returns their name.
    ///
    /// The settings are another file than the records. With this tie, a rename or a deletion needs
    /// no second write, so a kill can't leave it half done.
    pub(super) fn anchor_player(&mut self, about_to_change: &str) -> String {
        let player = self.player();
        if PlayerKey::of(about_to_change) == self.player_key() {
            self.add_player(&player);
            self.switch_player(&player);
        }
        player
    }

    /// Brings the name of whoever is playing up to date. If they are gone, another takes over.
    pub(super) fn follow_player(&mut self) {
        let Some(record) = self.settings.player_record else {
            // A name from an old folder or from a backup has yet to be tied to a record.
            let key = self.player_key();
            if !self.has_default_name(key) && self.archive.roster().get(key).is_some() {
                self.anchor_player(&self.player());
            }
            return;
        };
        let roster = self.archive.roster();

        let is_deleted = self.archive.is_deleted(record);
        let key = match self.archive.name_in(record) {
            Some(name) if !is_deleted => PlayerKey::of(name),
            // The record may not have arrived yet.
            None if !is_deleted => return,
            Some(_) | None => self.player_key(),
        };

        let mut listed = roster.iter().filter(|player| !player.key.is_guest());
        let same_player = listed.clone().find(|player| player.key == key);
        match same_player.or_else(|| listed.next()).map(|player| player.name.clone()) {
            Some(name) if is_deleted || same_player.is_none() => self.switch_player(&name),
            // The tie stays with this record, so it leads back to them if a merge is undone.
            Some(name) => self.change_settings(|settings| settings.player = Some(name)),
            None => self.change_settings(|settings| {
                settings.player = None;
                settings.player_record = None;
            }),
        }
    }
}
