//! A result as the archive holds it.

use super::player::{PlayerKey, folded};
use super::renames::Renames;
use super::result::{GameResult, Role};
use crate::games::duel::Seat;

/// A result under its players' current names.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct ArchivedResult {
    #[deref]
    result: GameResult,
    /// The key of the result's player.
    pub player_key: PlayerKey,
    /// The key of the result's friend.
    pub friend_key: Option<PlayerKey>,
    pub(super) place: usize,
    pub(super) is_deleted: bool,
    /// Whether it is a Daily that wasn't its player's first try.
    pub(super) is_retry: bool,
}

impl ArchivedResult {
    pub(super) fn new(result: GameResult) -> Self {
        Self {
            player_key: PlayerKey::of(&result.player),
            friend_key: result.friend.as_deref().map(PlayerKey::of),
            result,
            place: 0,
            is_deleted: false,
            is_retry: false,
        }
    }

    /// Its index for [`Archive::at`](super::Archive::at). That holds until the archive changes.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Whether it counts in the score tables.
    pub fn is_ranked(&self) -> bool {
        self.result.ranked && !self.is_retry
    }

    /// The key of the person who has this role.
    pub fn key_of(&self, role: Role) -> Option<PlayerKey> {
        match role {
            Role::Player => Some(self.player_key),
            Role::Friend => self.friend_key,
        }
    }

    /// Where someone sat, if they played in this game.
    pub fn seat_of(&self, player: PlayerKey) -> Option<Seat> {
        if self.player_key == player {
            Some(self.transcript().map_or(Seat::First, |moves| moves.setup.player()))
        } else if self.friend_key == Some(player) {
            Some(Seat::Second)
        } else {
            None
        }
    }

    pub(super) fn update_names(&mut self, renames: &Renames) {
        let GameResult { id, player, friend, .. } = &mut self.result;
        if renames.update(*id, Role::Player, player) {
            self.player_key = PlayerKey::of(player);
        }
        if let Some(friend) = friend
            && renames.update(*id, Role::Friend, friend)
        {
            self.friend_key = Some(PlayerKey::of(friend));
        }
    }

    /// A number that is the same for all of one player's tries at one Daily. Other games have none.
    pub(super) fn daily_checksum(&self) -> Option<u32> {
        let table = self.table();
        table.daily()?;

        let json = serde_json::to_vec(&(table, folded(&self.player))).ok()?;
        Some(crc32fast::hash(&json))
    }
}
