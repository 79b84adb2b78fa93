//! Paints Hit UFO's sky, saucers and medals.

mod kind_art;
pub mod medal;
pub mod saucer_art;
pub mod signs;
pub mod sky;
