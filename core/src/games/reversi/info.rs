//! What Reversi says about itself.

use super::board::Board;
use super::lessons::LESSON_IDS;
use super::openings;
use crate::games::duel::{AnyRules, Computer};
use crate::games::info::{BoardInfo, GameInfo, Opening, Scoring};

/// The name, shape and options of Reversi.
pub const INFO: GameInfo = GameInfo {
    name: "reversi",
    levels: Board::LEVELS,
    scoring: Scoring::Lead,
    is_aimed: false,
    lessons: &LESSON_IDS,
    board: Some(BoardInfo {
        rules: AnyRules::of::<Board>(),
        rows: 8,
        columns: 8,
        has_marks: false,
        has_coordinates: true,
        has_files: true,
        has_analysis_board: true,
        has_clock: true,
        find_opening: Some(find_opening),
    }),
};

/// A random opening leaves the game even, so it can be ranked. A named one may not.
fn find_opening(name: &str, seed: u64) -> Option<Opening> {
    let moves = openings::moves_of(name, seed)?;
    Some(Opening { moves, is_ranked: name == openings::RANDOM })
}
