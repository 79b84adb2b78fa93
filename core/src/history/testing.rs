//! Results and saves for tests.

use jiff::Timestamp;

use super::archive::Archive;
use super::device::Device;
use super::result::{GameResult, Outcome, Play};
use super::save::{Attempt, Party, Save, SavedPlay};
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Opponent, Setup, Transcript};
use crate::games::ufo::CLASSIC;

pub const LEVEL_2: ScoreTable = ScoreTable::Board(Game::Tictactoe, Opponent::Level(2));

impl Archive {
    pub fn names(&self) -> Vec<&str> {
        self.roster().iter().map(|player| player.name.as_str()).collect()
    }
}

pub fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(1_790_000_000 + 60 * minute).unwrap()
}

pub fn transcript(moves: &str) -> Transcript {
    Transcript::new(Setup::against(Opponent::Level(2)), 1, moves)
}

pub fn tictactoe(player: &str, outcome: Outcome, at: i64) -> GameResult {
    GameResult {
        id: crate::testing::fresh_id(),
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

pub fn ufo(player: &str, score: i32, at: i64) -> GameResult {
    let tally = crate::games::ufo::Tally { score, hits: 400, escapes: 150, misses: 44 };
    let play = Play::Ufo {
        settings: Default::default(),
        tally,
        daily: None,
        ruleset: CLASSIC.id,
        mode: <_>::default(),
        feats: None,
        second: None,
    };
    GameResult { game: Game::Ufo, score: Some(score), play, ..tictactoe(player, Outcome::Win, at) }
}

pub fn reversi_save(moves: &str) -> Save {
    let (attempt, play) = (
        Attempt::new(crate::testing::fresh_id(), true),
        SavedPlay::Board(Game::Reversi, transcript(moves)),
    );
    Save { attempt, play, party: Party { player: "Player 1".into(), ..Party::default() }, at: None }
}
