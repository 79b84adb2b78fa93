//! Paints Reversi's board and discs through one camera.

pub mod board_art;
mod camera;
pub mod pictures;
pub mod piece_art;

pub use camera::{Angles, Camera, HALF_BOARD, HALF_GRID, Target, bounds, centre_of};
pub use piece_art::{Disc, Piece};
