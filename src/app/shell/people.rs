//! The players, as views show them.

use roundel_core::history::{Player, PlayerKey, Roster};
use slint::SharedString;

use super::context::Context;
use crate::app::bridge::text::shortened;
use crate::app::bridge::ui::{Person, Words};

/// The roster, with the guest's name translated.
pub struct People {
    pub roster: Roster,
    guest: SharedString,
}

impl Context {
    pub fn people(&self) -> People {
        People { roster: self.session.roster(), guest: self.view::<Words>().get_guest() }
    }
}

impl People {
    pub fn get(&self, key: PlayerKey) -> Person {
        self.roster.get(key).map(|player| self.describe(player)).unwrap_or_default()
    }

    /// The person with this name, who needn't have played yet.
    pub fn named(&mut self, name: &str) -> Person {
        let key = self.roster.include(name).key;
        self.get(key)
    }

    fn describe(&self, player: &Player) -> Person {
        let is_guest = player.key.is_guest();
        let id = SharedString::from(&player.name);
        let name = if is_guest { self.guest.clone() } else { shortened(&player.name) };

        Person { name, id, is_guest, picture: player.picture.into(), games: player.games as i32 }
    }
}
