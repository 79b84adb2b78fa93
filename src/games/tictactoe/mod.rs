//! Classic and Ultimate tic-tac-toe, and their opponents.

mod board;
mod opponent;
mod review;
mod tree_search;
pub mod ultimate;

pub use board::{Board, Cell, IllegalMove};
