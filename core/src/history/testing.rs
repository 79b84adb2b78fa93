//! Results and saves for tests.

use jiff::Timestamp;

use super::archive::Archive;
use super::device::Device;
use super::result::{GameResult, Outcome, Play};
use super::save::{Attempt, Party, Save, SavedPlay};
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Opponent, Setup, Transcript};
use crate::games::ufo::{CLASSIC, Mode, Settings, Tally};
use crate::testing::fresh_id;

/// The table of the results that [`tictactoe`] makes.
pub const LEVEL_2: ScoreTable = ScoreTable::Board(Game::Tictactoe, Opponent::Level(2));

impl Archive {
    /// The players' names, in the order in which they first appeared.
    pub fn names(&self) -> Vec<&str> {
        self.roster().iter().map(|player| player.name.as_str()).collect()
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
    }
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
        at: None,
    }
}
