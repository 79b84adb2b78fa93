//! Reversi in the window: its 3D board, and its files.

mod animation;
mod library;
mod scenery;
mod stage;

pub use library::read;
pub use stage::{ReversiStage, connect};
