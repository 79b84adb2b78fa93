//! Reversi in the window: its 3D board, its files, its courses and its analysis board.

mod analysis;
mod animation;
mod courses;
mod findings;
mod library;
mod records;
mod scenery;
mod stage;
mod viewpoint;

pub use library::{kept_games, read};
pub use stage::{ReversiStage, connect};
