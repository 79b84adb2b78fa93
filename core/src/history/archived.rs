//! A result and a given-up game, as the archive holds them.

use super::device::Device;
use super::event::{Abandon, Event};
use super::id::Id;
use super::ledger::Ledger;
use super::order::Order;
use super::player::PlayerKey;
use super::record::Record;
use super::result::{GameResult, Outcome, Role};
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::Seat;
use crate::games::ufo::Contest;

/// A result under its players' current names.
///
/// Ranking a table reads every result, and a long history is far larger than the processor's cache.
/// So the few fields that ranking needs are repeated here, and the rest is kept apart.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct ArchivedResult {
    #[deref(forward)]
    result: Box<GameResult>,
    /// The result's id.
    pub id: Id,
    /// The game that was played.
    pub game: Game,
    /// How it ended for the player.
    pub outcome: Outcome,
    /// The player's points or final lead, as stored.
    pub score: Option<i32>,
    /// The device that was used most.
    pub input: Device,
    table: ScoreTable,
    has_counted_score: bool,
    /// Whether it was stored as ranked, and has passed its check.
    may_rank: bool,
    /// The key of the result's player.
    pub player_key: PlayerKey,
    /// The key of the result's friend.
    pub friend_key: Option<PlayerKey>,
    pub(super) order: Order,
    pub(super) place: usize,
    pub(super) is_deleted: bool,
    /// Whether it is a Daily that wasn't its player's first try.
    pub(super) is_retry: bool,
    /// Whether help was taken in another fork of the game before this one ended.
    pub(super) was_helped: bool,
    /// Whether it has failed its check.
    is_altered: bool,
    /// Whether a rename, a deletion or help may have changed it since it was last brought up to date.
    pub(super) is_stale: bool,
}

/// A game that was given up, under its player's current name.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct ArchivedAbandon {
    #[deref]
    pub(super) abandon: Abandon,
    pub(super) order: Order,
}

impl ArchivedResult {
    pub(super) fn new(result: GameResult, order: Order, is_altered: bool) -> Self {
        Self {
            player_key: PlayerKey::of(&result.player),
            friend_key: result.friend.as_deref().map(PlayerKey::of),
            id: result.id,
            game: result.game,
            outcome: result.outcome,
            score: result.score,
            input: result.input,
            table: result.table(),
            has_counted_score: result.counted_score().is_some(),
            may_rank: result.ranked && !is_altered,
            result: Box::new(result),
            is_stale: true,
            place: 0,
            is_deleted: false,
            is_retry: false,
            was_helped: false,
            order,
            is_altered,
        }
    }

    /// Its index for [`Archive::at`](super::Archive::at). That holds until the archive changes.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Whether it counts in the score tables.
    pub fn is_ranked(&self) -> bool {
        self.may_rank && !self.is_retry && !self.was_helped
    }

    /// The table in which it is compared with other results.
    pub fn table(&self) -> ScoreTable {
        self.table
    }

    /// The score that is ranked and shown in the window. A game that ended on time has none.
    pub fn counted_score(&self) -> Option<i32> {
        if self.has_counted_score { self.score } else { None }
    }

    /// The key of the person who has this role.
    pub fn key_of(&self, role: Role) -> Option<PlayerKey> {
        match role {
            Role::Player => Some(self.player_key),
            Role::Friend => self.friend_key,
        }
    }

    /// Whether it is of two friends who played on one side.
    pub fn is_cooperative(&self) -> bool {
        self.table.contest().is_some_and(Contest::is_cooperative)
    }

    /// How it ended for one of its players. Between rivals, the stored outcome is the first one's.
    pub fn outcome_for(&self, player: PlayerKey) -> Outcome {
        let is_rival = self.player_key != player && !self.is_cooperative();
        if is_rival { self.outcome.reversed() } else { self.outcome }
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

    /// Results are listed in this order.
    pub(super) fn sort_key(&self) -> (Order, Id) {
        (self.order, self.id)
    }

    pub(super) fn to_record(&self) -> Record {
        let record = Record::new(Event::Result(GameResult::clone(self)), self.order);
        Record { is_altered: self.is_altered, ..record }
    }

    pub(super) fn update_names(&mut self, ledger: &Ledger) {
        if let Some(name) = ledger.new_name(self.id, Role::Player, self.order) {
            self.player_key = PlayerKey::of(name);
            self.result.player = name.into();
        }
        if self.friend_key.is_some()
            && let Some(name) = ledger.new_name(self.id, Role::Friend, self.order)
        {
            self.friend_key = Some(PlayerKey::of(name));
            self.result.friend = Some(name.into());
        }
    }
}
