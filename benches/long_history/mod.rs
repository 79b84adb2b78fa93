//! Fills a data folder with results.

use jiff::Timestamp;
use roundel_core::games::Game;
use roundel_core::history::testing::{tictactoe, transcript};
use roundel_core::history::{Event, GameResult, Outcome, Play, Record};
use roundel_core::store::Folder;

const PLAYERS: usize = 20;
/// The last result is from September 2025, however many come before it.
const LAST_SECOND: i64 = 1_757_000_000;
const SECONDS_BETWEEN_GAMES: i64 = 1500;

/// Black neither takes every corner nor comes from behind. Those badges are therefore never
/// earned, and every game has to be searched for them.
pub const WHOLE_GAME: &str = "d3 c5 e6 d2 c3 e3 c6 d6 b5 b3 d7 f4 f3 f5 g4 f2 c4 f6 g5 g6 \
    e7 h4 h3 h5 h6 b4 g3 a6 f1 b6 e2 f7 a5 a4 c1 d8 c2 g2 a3 a2 f8 e8 c7 c8 b8 b7 h2 h1 \
    g1 b2 a8 a7 a1 h7 d1 b1 e1 g8 h8 g7";

/// Adds `count` results. All are in one table, which is the most work for Scores.
pub fn add_to(folder: &Folder, count: usize) {
    let records = (0..count).rev().map(|age| Record::from(Event::Result(result(age))));
    folder.write_records(records).unwrap();
}

/// The result that has `age` others after it.
fn result(age: usize) -> GameResult {
    let player = format!("Player {}", age % PLAYERS);
    let second = LAST_SECOND - SECONDS_BETWEEN_GAMES * age as i64;
    // Multiplying by a prime shuffles the even scores from 2 to 62.
    let score = 2 + 2 * (age * 7919 % 31);

    GameResult {
        game: Game::Reversi,
        finished: Timestamp::from_second(second).unwrap(),
        score: Some(score as i32),
        play: Play::Board(transcript(WHOLE_GAME)),
        ..tictactoe(&player, Outcome::Win, 0)
    }
}
