//! Tic-tac-toe, and its opponent.

mod board;
mod opponent;
mod review;

pub use board::{Board, Cell, IllegalMove, LINES};
