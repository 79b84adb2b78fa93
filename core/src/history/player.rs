//! Who is who. A player is a name, however it is spelt.

use std::hash::Hasher;

use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The name of whoever is only visiting. It has no progress, and views translate it.
pub const GUEST: &str = "Guest";
/// How many pictures there are to choose from.
pub const PICTURES: u8 = 12;

/// One spelling for names that differ only in case, in the spaces around them or in Unicode form.
pub fn folded(name: &str) -> String {
    match name.trim() {
        // This is done for every stored result, and most names are ASCII.
        name if name.is_ascii() => name.to_ascii_lowercase(),
        name => name.nfkd().default_case_fold().nfkd().collect(),
    }
}

/// A hash of a [`folded`] name, which is quick to compare and to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerKey(u64);

impl PlayerKey {
    pub fn of(name: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(folded(name).as_bytes());
        Self(hasher.finish())
    }

    pub fn is_guest(self) -> bool {
        self == Self::of(GUEST)
    }
}

/// Someone who has played, or has been added.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub key: PlayerKey,
    /// As it was first spelt.
    pub name: String,
    pub picture: u8,
    /// How many results have their name.
    pub games: usize,
}

/// The players, in the order in which they first appeared.
#[derive(Clone, Debug, Default, PartialEq, derive_more::Deref)]
pub struct Roster(Vec<Player>);

impl Roster {
    pub fn get(&self, key: PlayerKey) -> Option<&Player> {
        self.0.iter().find(|player| player.key == key)
    }

    /// Adds a player who is new, with the picture that fewest others have.
    pub fn include(&mut self, name: &str) -> &mut Player {
        let key = PlayerKey::of(name);
        let index = self.0.iter().position(|player| player.key == key).unwrap_or_else(|| {
            let mut uses = [0; PICTURES as usize];
            self.0
                .iter()
                .filter(|it| !it.key.is_guest())
                .for_each(|it| uses[usize::from(it.picture)] += 1);
            let picture = (0..PICTURES).min_by_key(|&it| uses[usize::from(it)]).unwrap_or_default();
            self.0.push(Player { key, name: name.trim().into(), picture, games: 0 });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}

/// How the games that two friends have played in a row have gone. The first mover's wins are first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub wins: [u8; 2],
    /// With `None` it goes on for as long as they like.
    pub best_of: Option<u8>,
}

impl Sitting {
    pub fn is_decided(self) -> bool {
        self.best_of.is_some_and(|games| self.wins.iter().any(|&wins| wins > games / 2))
    }

    /// The tally for the next game, in which the other friend moves first.
    pub fn rematch(self) -> Self {
        let [first, second] = if self.is_decided() { [0, 0] } else { self.wins };
        Self { wins: [second, first], ..self }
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
        groups.as_flattened().iter().for_each(|name| roster.include(name).games += 1);
        let found =
            Vec::from_iter(roster.iter().map(|it| (it.name.as_str(), it.games, it.picture)));
        assert_eq!(found, [("Zoë", 3, 0), ("Ann", 3, 1), ("Straße", 3, 2), ("Zoe", 3, 3)]);
    }

    #[test]
    fn a_rematch_swaps_sides_and_starts_afresh_once_the_series_is_won() {
        let next = |wins, best_of| Sitting { wins, best_of }.rematch().wins;
        assert_eq!(
            [
                next([1, 0], Some(3)),
                next([1, 2], Some(3)),
                next([1, 2], Some(5)),
                next([9, 0], None)
            ],
            [[0, 1], [0, 0], [2, 1], [0, 9]]
        );
    }
}
