//! Who is who. A player is a name, in any case and any Unicode form.

use std::fmt;
use std::hash::Hasher;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use caseless::Caseless;
use rustc_hash::FxHashMap;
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
        static GUEST_KEY: LazyLock<PlayerKey> = LazyLock::new(|| PlayerKey::of(GUEST));
        self == *GUEST_KEY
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
///
/// Cloning it is cheap: clones share one list until one of them changes.
#[derive(Clone, Default, PartialEq)]
pub struct Roster(Arc<List>);

#[derive(Clone, Default, PartialEq)]
struct List {
    players: Vec<Player>,
    index_of: FxHashMap<PlayerKey, usize>,
    /// How many players have each picture. The guest doesn't count.
    picture_uses: [usize; PICTURES as usize],
}

impl Roster {
    /// The player with this key.
    pub fn get(&self, key: PlayerKey) -> Option<&Player> {
        self.0.index_of.get(&key).map(|&index| &self[index])
    }

    /// The player with this name. One who is new is given as they would be added.
    pub fn named(&self, name: &str) -> Player {
        let key = PlayerKey::of(name);
        match self.get(key) {
            Some(player) => player.clone(),
            None => self.0.newcomer(key, name),
        }
    }

    /// The player with this name. One who is new is added first.
    pub fn include(&mut self, name: &str) -> &Player {
        let index = self.index_or_add(name);
        &self[index]
    }

    /// Includes a player, adds to their games, and gives them a picture if there is one.
    pub(super) fn note(&mut self, name: &str, games: usize, picture: Option<u8>) {
        let index = self.index_or_add(name);
        let list = Arc::make_mut(&mut self.0);
        let player = &mut list.players[index];
        player.games += games;

        let Some(picture) = picture.filter(|&picture| picture < PICTURES) else { return };
        if !player.key.is_guest() {
            list.picture_uses[usize::from(player.picture)] -= 1;
            list.picture_uses[usize::from(picture)] += 1;
        }
        player.picture = picture;
    }

    fn index_or_add(&mut self, name: &str) -> usize {
        let key = PlayerKey::of(name);
        match self.0.index_of.get(&key) {
            Some(&index) => index,
            None => Arc::make_mut(&mut self.0).add(key, name),
        }
    }
}

impl List {
    /// Returns the new player's index.
    fn add(&mut self, key: PlayerKey, name: &str) -> usize {
        let player = self.newcomer(key, name);
        if !key.is_guest() {
            self.picture_uses[usize::from(player.picture)] += 1;
        }

        let index = self.players.len();
        self.index_of.insert(key, index);
        self.players.push(player);
        index
    }

    /// A new player has the first of the pictures that fewest players have.
    fn newcomer(&self, key: PlayerKey, name: &str) -> Player {
        let rarest = (0..PICTURES).min_by_key(|&picture| self.picture_uses[usize::from(picture)]);
        Player { key, name: name.trim().into(), picture: rarest.unwrap_or_default(), games: 0 }
    }
}

impl Deref for Roster {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0.players
    }
}

impl fmt::Debug for Roster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.players.fmt(f)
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
            roster.note(name, 1, None);
        }

        let found: Vec<_> =
            roster.iter().map(|player| (&*player.name, player.games, player.picture)).collect();
        assert_eq!(found, [("Zoë", 3, 0), ("Ann", 3, 1), ("Straße", 3, 2), ("Zoe", 3, 3)]);
    }

    #[test]
    fn a_new_player_gets_a_picture_that_was_given_up_or_that_only_the_guest_has() {
        let mut roster = Roster::default();
        roster.include("Ann");
        roster.note("Ann", 0, Some(1));
        roster.note(GUEST, 0, Some(2));

        assert_eq!(roster.named("Bo").picture, 0);
        assert_eq!(roster.len(), 2);
        assert_eq!(roster.include("Bo").picture, 0);
        assert_eq!(roster.include("Cy").picture, 2);
    }

    #[test]
    fn clones_share_their_list_until_a_new_player_is_included() {
        let mut roster = Roster::default();
        roster.include("Ann");

        let mut clone = roster.clone();
        clone.include("ANN");
        assert_eq!(clone.as_ptr(), roster.as_ptr());

        clone.include("Bo");
        assert_eq!((roster.len(), clone.len()), (1, 2));
    }
}
