//! What Ultimate tic-tac-toe says about itself.

use super::board::Board;
use crate::games::duel::{AnyRules, Computer};
use crate::games::info::{BoardInfo, GameInfo, Scoring};

/// The name, shape and options of Ultimate tic-tac-toe.
pub const INFO: GameInfo = GameInfo {
    name: "ultimate",
    levels: Board::LEVELS,
    scoring: Scoring::Outcome,
    is_aimed: false,
    lessons: &[],
    board: Some(BoardInfo {
        rules: AnyRules::of::<Board>(),
        rows: 9,
        columns: 9,
        has_marks: true,
        has_coordinates: false,
        has_files: false,
        has_analysis_board: false,
        has_clock: false,
        find_opening: None,
    }),
};
