//! Paints Hit UFO's sky, saucers and medals.

pub mod medal;
pub mod saucer_art;
pub mod sky;
