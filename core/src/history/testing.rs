//! Results and saves for tests.

use std::time::Duration;

use jiff::Timestamp;

use super::archive::Archive;
use super::bin::Delete;
use super::device::Device;
use super::event::Event;
use super::id::Id;
use super::record::Record;
use super::rename::StoredName;
use super::result::{GameResult, Outcome, Play, Role};
use super::save::{Attempt, Party, Save, SavedPlay};
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Clock, Opponent, Seat, Setup, Transcript};
use crate::games::ufo::{CLASSIC, Mode, Settings, Tally};
use crate::testing::fresh_id;

/// The table of the results that [`tictactoe`] makes.
pub const LEVEL_2: ScoreTable = ScoreTable::Board(Game::Tictactoe, Opponent::Level(2));

impl Archive {
    /// The players' names, in the order in which they first appeared.
    pub fn names(&self) -> Vec<&str> {
        self.roster().iter().map(|player| player.name.as_str()).collect()
    }

    /// The record that gives one record's player or friend a new name.
    pub fn rename(&self, id: Id, role: Role, name: &str, now: Timestamp) -> Record {
        let event = Event::Rename(self.rename_to(&StoredName { id, role, name: name.into() }));
        Record::new(event, self.latest_order().next(now, 0))
    }
}

impl Event {
    /// Deletes whatever has this id, and doesn't list that in the bin.
    pub fn delete(id: Id) -> Self {
        Self::Delete(Delete { id: fresh_id(), targets: vec![id] })
    }
}

/// So many minutes after a fixed moment.
pub fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(1_790_000_000 + 60 * minute).unwrap()
}

/// A game against level 2, in which the player moves first.
pub fn transcript(moves: &str) -> Transcript {
    Transcript::new(Setup::against(Opponent::Level(2)), 1, moves)
}

/// A ranked game against level 2 that ended at [`minute`] `at`.
pub fn tictactoe(player: &str, outcome: Outcome, at: i64) -> GameResult {
    GameResult {
        id: fresh_id(),
        game: Game::Tictactoe,
        finished: minute(at),
        player: player.into(),
        friend: None,
        outcome,
        score: None,
        ranked: true,
        input: Device::Mouse,
        play: Play::Board(transcript("1 4 2 5 3")),
        family: None,
        series: None,
    }
}

/// A ranked game of Reversi against level 2, which was lost by so many discs.
pub fn reversi_loss(player: &str, discs: i32, at: i64) -> GameResult {
    GameResult {
        game: Game::Reversi,
        score: Some(-discs),
        play: Play::Board(transcript("f5 d6")),
        ..tictactoe(player, Outcome::Loss, at)
    }
}

/// A game in the same table, which was lost on time with no move made.
pub fn loss_on_time(player: &str, at: i64) -> GameResult {
    let mut clock = Clock::new(1);
    clock.charge(Seat::First, Duration::MAX);

    let play = Play::Board(Transcript { clock: Some(clock), ..transcript("") });
    GameResult { score: None, play, ..reversi_loss(player, 0, at) }
}

/// A won game of Classic that ended at [`minute`] `at`.
pub fn ufo(player: &str, score: i32, at: i64) -> GameResult {
    let tally = Tally { score, hits: 400, escapes: 150, misses: 44 };
    let play = Play::Ufo {
        settings: Settings::default(),
        tally,
        daily: None,
        ruleset: CLASSIC.id,
        mode: Mode::Classic,
        feats: None,
        second: None,
        handicap: None,
    };
    GameResult { game: Game::Ufo, score: Some(score), play, ..tictactoe(player, Outcome::Win, at) }
}

/// A try at the Daily of 1 March 2026.
pub fn daily(player: &str, at: i64) -> GameResult {
    let mut result = ufo(player, 100, at);
    if let Play::Ufo { daily, .. } = &mut result.play {
        *daily = Some(jiff::civil::date(2026, 3, 1));
    }
    result
}

/// Player 1's ranked game against level 2.
pub fn reversi_save(moves: &str) -> Save {
    Save {
        attempt: Attempt::new(fresh_id(), true),
        play: SavedPlay::Board(Game::Reversi, transcript(moves)),
        party: Party { player: "Player 1".into(), ..Party::default() },
        at: minute(0),
    }
}
