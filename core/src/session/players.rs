//! Who is playing, and with whom.

use super::state::Session;
use crate::games::Game;
use crate::history::progress::PlayerHistory;
use crate::history::{Event, GUEST, PlayerKey, PlayerRecord, Role, Roster, clean_name};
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

    /// Everyone who has a result or a save, or was added, and whoever is playing.
    pub fn roster(&self) -> Roster {
        let mut roster = self.stored_roster();
        roster.include(&self.player());
        roster
    }

    pub(super) fn stored_roster(&self) -> Roster {
        self.archive().roster_with(self.cache.saves())
    }

    /// A name as its player first wrote it. A new name is only trimmed.
    pub fn usual_spelling(&self, name: &str) -> String {
        self.roster().include(name).name.clone()
    }

    /// How a player has done at a game.
    pub fn history(&self, game: Game, player: PlayerKey) -> PlayerHistory<'_> {
        PlayerHistory::new(self.archive(), game, player)
    }

    /// Stores even a default name once it is used, since it would change with the language.
    pub fn store_player_name(&mut self) {
        let name = self.player();
        self.change_settings(|settings| settings.name_player(Some(name)));
    }

    /// Hands the device to a player, who is added if they are new.
    pub fn choose_player(&mut self, name: &str) {
        self.add_player(name);
        self.switch_player(name);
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

    /// Stores a player who has no record yet.
    fn add_player(&mut self, name: &str) {
        let key = PlayerKey::of(name);
        if !key.is_guest() && self.archive().roster().get(key).is_none() {
            let picture = self.stored_roster().include(name).picture;
            self.give_picture(name, picture);
        }
    }

    pub(super) fn switch_player(&mut self, name: &str) {
        let leaving = self.player();
        let arriving = self.usual_spelling(name);

        self.practice_round = None;
        self.change_settings(|settings| {
            settings.name_player(Some(leaving));
            settings.switch_player(&arriving);
        });
    }
}
