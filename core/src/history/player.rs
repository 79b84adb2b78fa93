//! Who is who. A player is a name, in any case and any Unicode form.

use std::hash::Hasher;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The name of whoever is only visiting. It has no progress, and views translate it.
pub const GUEST: &str = "Guest";
/// How many pictures there are to choose from.
pub const PICTURES: u8 = 12;

/// What players are called until they are named.
#[derive(Clone, Debug, PartialEq)]
pub struct DefaultNames {
    /// Such as "Player 1".
    pub player: String,
    /// Such as "Player 2".
    pub friend: String,
}

impl Default for DefaultNames {
    /// The English names.
    fn default() -> Self {
        Self { player: "Player 1".into(), friend: "Player 2".into() }
    }
}

/// One spelling for names that differ only in case, in the spaces around them or in Unicode form.
pub fn folded(name: &str) -> String {
    let name = name.trim();

    // This is done for every stored result, and most names are ASCII.
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.nfkd().default_case_fold().nfkd().collect()
}

/// A hash of a [`folded`] name, which is quick to compare and to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerKey(u64);

impl PlayerKey {
    /// The key of the player who has this name.
    pub fn of(name: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(folded(name).as_bytes());
        Self(hasher.finish())
    }

    /// Whether this is the [`GUEST`].
    pub fn is_guest(self) -> bool {
        self == Self::of(GUEST)
    }
}

/// Someone who has played, or has been added.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// What tells them from other players.
    pub key: PlayerKey,
    /// Their name, as it was first written.
    pub name: String,
    /// Which of the [`PICTURES`] they have.
    pub picture: u8,
    /// How many results have their name.
    pub games: usize,
}

/// The players, in the order in which they first appeared.
#[derive(Clone, Debug, Default, PartialEq, derive_more::Deref)]
pub struct Roster(Vec<Player>);

impl Roster {
    /// The player with this key.
    pub fn get(&self, key: PlayerKey) -> Option<&Player> {
        self.0.iter().find(|player| player.key == key)
    }

    /// The player with this name. One who is new is added first.
    pub fn include(&mut self, name: &str) -> &mut Player {
        let key = PlayerKey::of(name);
        if let Some(index) = self.0.iter().position(|player| player.key == key) {
            return &mut self.0[index];
        }

        let picture = self.rarest_picture();
        let index = self.0.len();
        self.0.push(Player { key, name: name.trim().into(), picture, games: 0 });
        &mut self.0[index]
    }

    /// The first of the pictures that fewest players have.
    fn rarest_picture(&self) -> u8 {
        let mut uses = [0; PICTURES as usize];
        for player in &self.0 {
            if !player.key.is_guest() {
                uses[usize::from(player.picture)] += 1;
            }
        }
        (0..PICTURES).min_by_key(|&picture| uses[usize::from(picture)]).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_unicode_form_make_no_other_player() {
        let groups = [
            ["Zoë", " ZOE\u{308} ", "zoë"],
            ["Ann", "ＡＮＮ", "ann\u{3000}"],
            ["Straße", "STRASSE", "strasse"],
            ["Zoe", "zoe", "ZOE"],
        ];
        let mut roster = Roster::default();
        for name in groups.as_flattened() {
            roster.include(name).games += 1;
        }

        let found: Vec<_> =
            roster.iter().map(|player| (&*player.name, player.games, player.picture)).collect();
        assert_eq!(found, [("Zoë", 3, 0), ("Ann", 3, 1), ("Straße", 3, 2), ("Zoe", 3, 3)]);
    }
}
