//! What tic-tac-toe says about itself.

use super::board::Board;
use crate::games::duel::{AnyRules, Computer};
use crate::games::info::{BoardInfo, GameInfo, Scoring};

/// The name, shape and options of tic-tac-toe.
pub const INFO: GameInfo = GameInfo {
    name: "tictactoe",
    levels: Board::LEVELS,
    scoring: Scoring::Outcome,
    is_aimed: false,
    lessons: &[],
    board: Some(BoardInfo {
        rules: AnyRules::of::<Board>(),
        rows: 3,
        columns: 3,
        has_marks: true,
        has_coordinates: false,
        has_files: false,
        has_analysis_board: false,
        has_clock: false,
        find_opening: None,
    }),
};
