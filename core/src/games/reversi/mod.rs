//! Reversi: its board, its notations, its engine, and what it teaches.

pub mod analysis;
mod bitboard;
mod board;
#[cfg(test)]
mod cause_tests;
pub mod engine;
mod faults;
mod features;
pub mod finder;
pub mod goals;
mod info;
pub mod lessons;
mod merits;
pub mod notation;
pub mod openings;
mod probe;
pub mod puzzles;
#[cfg(test)]
mod reason_tests;
pub mod repertoire;
mod review;
mod square;
pub mod variations;

pub use bitboard::Bitboard;
pub use board::{BLACK, Board, IllegalMove, WHITE};
pub use info::INFO;
pub use square::{Square, joined_squares, squares};
