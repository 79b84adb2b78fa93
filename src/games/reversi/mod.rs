//! Reversi: its board, its notations and its engine.

mod bitboard;
mod board;
pub mod engine;
pub mod notation;
mod review;
mod square;

pub use bitboard::Bitboard;
pub use board::{BLACK, Board, IllegalMove, WHITE};
pub use square::Square;
