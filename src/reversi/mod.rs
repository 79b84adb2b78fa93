//! Reversi: its board, its notations and its engine.

mod bitboard;
mod board;
pub mod engine;
pub mod notation;
mod review;
mod square;

pub use bitboard::Bitboard;
pub use board::{Board, IllegalMove};
pub use square::Square;

use crate::duel::Seat;

pub const BLACK: Seat = Seat::First;
pub const WHITE: Seat = Seat::Second;
