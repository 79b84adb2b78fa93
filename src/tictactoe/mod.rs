//! Tic-tac-toe and its opponents.

mod board;
mod opponent;

pub use board::{Board, Cell, IllegalMove};
