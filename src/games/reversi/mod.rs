//! Reversi: its board, its notations and its engine.

mod bitboard;
mod board;
pub mod engine;
pub mod notation;
mod review;
mod square;

use super::duel::Seat;
pub use bitboard::Bitboard;
pub use board::{Board, IllegalMove};
pub use square::Square;

pub const BLACK: Seat = Seat::First;
pub const WHITE: Seat = Seat::Second;
