//! Who is playing, and what is theirs.

use super::context::Context;
use crate::app::bridge::ui::{Person, Words};
use crate::platform::clock;
use roundel_core::games::Game;
use roundel_core::games::duel::{Opponent, Seat, Setup};
use roundel_core::games::ufo::Options;
use roundel_core::history::progress::PlayerHistory;
use roundel_core::history::{
    Attempt, Event, GUEST, Id, Joined, Party, Player, PlayerKey, Roster, Save, SavedPlay, Sitting,
    Slot, clean_name,
};

/// The players, as views show them.
pub struct People {
    pub roster: Roster,
    guest: slint::SharedString,
}

impl People {
    pub fn get(&self, key: PlayerKey) -> Person {
        self.roster.get(key).map(|player| self.describe(player)).unwrap_or_default()
    }

    /// They needn't have played yet.
    pub fn named(&mut self, name: &str) -> Person {
        let key = self.roster.include(name).key;
        self.get(key)
    }

    /// Everyone but the guest.
    pub fn household(&self) -> impl Iterator<Item = Person> {
        self.roster
            .iter()
            .filter(|player| !player.key.is_guest())
            .map(|player| self.describe(player))
    }

    fn describe(&self, player: &Player) -> Person {
        let (id, is_guest) = (player.name.as_str().into(), player.key.is_guest());
        let name = if is_guest { self.guest.clone() } else { player.name.as_str().into() };
        Person { id, name, is_guest, picture: player.picture.into(), games: player.games as i32 }
    }
}

impl Context {
    pub fn player(&self) -> String {
        let chosen = self.settings.player.as_deref().and_then(|name| clean_name(name).ok());
        chosen.unwrap_or_else(|| self.view::<Words>().get_player_one().into())
    }

    pub fn player_key(&self) -> PlayerKey {
        PlayerKey::of(&self.player())
    }

    /// Whom the player played last, or else another of the household. It is never the player.
    pub fn friend(&self) -> String {
        let last = self.settings.own.friend.as_deref().and_then(|name| clean_name(name).ok());
        let household = self.cache.archive().roster().iter().filter(|it| !it.key.is_guest());
        let others = household
            .map(|it| it.name.clone())
            .chain([self.view::<Words>().get_player_two().into()]);
        last.into_iter()
            .chain(others)
            .find(|name| PlayerKey::of(name) != self.player_key())
            .unwrap_or(GUEST.into())
    }

    pub fn people(&self) -> People {
        let mut roster = self.cache.roster();
        roster.include(&self.player());
        People { roster, guest: self.view::<Words>().get_guest() }
    }

    /// Who would play a new game. `None` is a game for one.
    pub fn party(&self, setup: Option<Setup>) -> Party {
        let Some(Setup { opponent: Opponent::Friend, seat, .. }) = setup else {
            return Party { player: self.player(), ..Party::default() };
        };
        let (own, other) = (self.player(), self.friend());
        let (player, friend) = if seat == Seat::First { (own, other) } else { (other, own) };
        let sitting = Sitting { best_of: self.settings.own.best_of, ..Sitting::default() };
        Party { player, friend: Some(friend), sitting: Some(sitting) }
    }

    pub fn history(&self, game: Game, player: PlayerKey) -> PlayerHistory<'_> {
        PlayerHistory::new(self.cache.archive(), game, player)
    }

    /// Where the game that the player has chosen is saved. Practice isn't.
    pub fn slot(&self, game: Game) -> Option<Slot> {
        (game != Game::Ufo || self.practice.is_none())
            .then(|| Slot::new(self.player_key(), self.choice(game).table()))
    }

    /// The player's game in progress.
    pub fn save(&self, game: Game) -> Option<&Save> {
        self.cache.save(self.slot(game)?)
    }

    pub fn write_save(&mut self, attempt: Attempt, party: &Party, play: SavedPlay) {
        self.settle_name();
        self.cache.write_save(Save { attempt, play, party: party.clone(), at: Some(clock::now()) });
    }

    /// Even the default name is stored once it is used, because it would change with the language.
    pub fn settle_name(&mut self) {
        let name = self.player();
        self.change_settings(|settings| settings.player = Some(name));
    }

    pub fn switch_player(&mut self, name: &str) {
        let (from, to) = (self.player(), self.people().named(name).id);
        self.practice = None;
        self.change_settings(|settings| settings.switch_player(&from, &to));
    }

    /// Stores a player who has no game yet.
    pub fn add_player(&mut self, name: &str) {
        let key = PlayerKey::of(name);
        if !key.is_guest() && self.cache.archive().roster().get(key).is_none() {
            let picture = self.cache.roster().include(name).picture;
            self.give_picture(name, picture);
        }
    }

    pub fn give_picture(&mut self, name: &str, picture: u8) {
        self.record([Event::Player(Joined {
            id: crate::platform::fresh_id(),
            at: clock::now(),
            name: name.into(),
            picture,
        })]);
    }

    /// Erases games for good, with any name that nothing else has.
    pub fn delete(&mut self, ids: impl IntoIterator<Item = Id>) {
        self.record(ids.into_iter().map(Event::delete));
        let roster = self.cache.roster();
        self.change_settings(|settings| settings.forget_names_not_in(&roster));
    }

    /// The store has been read. Old saves get their owner before anyone else can take a turn.
    pub(super) fn welcome(&mut self) {
        let adopted = self.cache.adopt([self.player(), self.friend()]);
        if !adopted.is_empty() {
            self.settle_name();
        }
        // The menu goes on offering the game that it offered before each mode had its own save.
        if let Some(contest) = adopted.iter().find_map(|save| save.table().contest()) {
            self.change_settings(|settings| {
                settings.own.ufo_mode = Some((contest.mode, contest.occasion()))
            });
        }
        if let Some(name) = self.wanted_player.take() {
            self.add_player(&name);
            self.switch_player(&name);
        }
        if let Some(mode) = self.wanted_mode.take() {
            self.choose_ufo_mode(Options { mode, ..Options::default() });
        }
    }
}
