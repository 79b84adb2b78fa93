//! Results and saves for tests.

use jiff::Timestamp;

use super::*;
use crate::duel::{Opponent, Setup, Transcript};

pub const LEVEL_2: Table = Table::Board(Game::Tictactoe, Opponent::Level(2));

pub fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(1_790_000_000 + 60 * minute).unwrap()
}

pub fn transcript(moves: &str) -> Transcript {
    Transcript {
        setup: Setup::against(Opponent::Level(2)),
        seed: 1,
        start: None,
        moves: moves.into(),
        undone: 0,
    }
}

pub fn tictactoe(player: &str, outcome: Outcome, at: i64) -> GameResult {
    GameResult {
        id: Id::random(),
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
    let tally = crate::ufo::Tally { score, hits: 400, escapes: 150, misses: 44 };
    let play = Play::Ufo { settings: Default::default(), tally, daily: None };
    GameResult { game: Game::Ufo, score: Some(score), play, ..tictactoe(player, Outcome::Win, at) }
}

pub fn reversi_save(moves: &str) -> Save {
    Save { ticket: Ticket::new(true), progress: Progress::Reversi(transcript(moves)) }
}

/// A data folder that doesn't exist yet, inside a temporary one.
pub fn scratch() -> (tempfile::TempDir, Folder) {
    let dir = tempfile::TempDir::new().unwrap();
    let folder = Folder::at(dir.path().join("data"));
    (dir, folder)
}

pub fn table(folder: &Folder) -> Vec<GameResult> {
    folder.load_archive().unwrap().0.results().map(|entry| GameResult::clone(entry)).collect()
}
