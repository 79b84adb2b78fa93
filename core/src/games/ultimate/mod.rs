//! Ultimate tic-tac-toe, and its opponent.

mod board;
mod info;
mod review;
mod tree_search;

pub use board::{Board, IllegalMove, Square};
pub use info::INFO;
