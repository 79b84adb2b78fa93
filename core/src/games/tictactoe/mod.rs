//! Tic-tac-toe, and its opponent.

mod board;
mod info;
mod opponent;
mod review;

pub use board::{Board, Cell, IllegalMove, LINES};
pub use info::INFO;
