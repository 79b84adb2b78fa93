//! What Hit UFO says about itself.

use crate::games::info::{GameInfo, Scoring};

/// The name and scoring of Hit UFO. Each [`Mode`](super::Mode) lists its own options.
pub const INFO: GameInfo = GameInfo {
    name: "ufo",
    levels: &[],
    scoring: Scoring::Points,
    is_aimed: true,
    lessons: &[],
    board: None,
};
