//! What a player's games add up to, for the badges that take more than one game.

use std::collections::BTreeSet;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use crate::games::Game;
use crate::history::archived::ArchivedResult;
use crate::history::player::PlayerKey;

/// What a player's games so far add up to.
#[derive(Default)]
pub(super) struct Career {
    /// The games at which they have a ranked win that wasn't against a friend.
    pub games_won: BTreeSet<Game>,
    /// How many ranked games in a row they have won against the computer.
    pub run: u32,
    /// The most games that they have played with one friend.
    pub most_meetings: u32,
    /// How many games they have played with each friend.
    meetings: FxHashMap<PlayerKey, u32>,
    /// The days of their ranked Dailies.
    dailies: BTreeSet<Date>,
}

impl Career {
    /// Counts a result that is later than all so far.
    pub fn add(&mut self, result: &ArchivedResult, player: PlayerKey, is_won: bool) {
        if let Some(friend) = result.friend_key {
            let rival = if friend == player { result.player_key } else { friend };
            // Merging two players can leave a game that someone played against themselves.
            if rival != player && !result.is_cooperative() {
                let meetings = self.meetings.entry(rival).or_default();
                *meetings += 1;
                self.most_meetings = self.most_meetings.max(*meetings);
            }
        } else if result.is_ranked() {
            if is_won {
                self.games_won.insert(result.game);
            }
            if let Some(day) = result.table().daily() {
                self.dailies.insert(day);
            }
            if result.transcript().is_some() {
                self.run = if is_won { self.run + 1 } else { 0 };
            }
        }
    }

    /// The day of their latest ranked Daily.
    pub fn latest_daily(&self) -> Option<Date> {
        self.dailies.last().copied()
    }

    /// On how many days in a row, up to the latest, they have played the Daily. It stops at `most`.
    pub fn daily_run(&self, most: u32) -> u32 {
        let mut expected = self.latest_daily();
        let mut run = 0;
        for &day in self.dailies.iter().rev() {
            if run == most || Some(day) != expected {
                break;
            }
            run += 1;
            expected = day.yesterday().ok();
        }
        run
    }
}
