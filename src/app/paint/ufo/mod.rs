//! Paints Hit UFO's sky, saucers and medals.

mod daylight;
mod kind_art;
mod land;
pub mod medal;
mod plain_art;
pub mod saucer_art;
pub mod signs;
pub mod sky;
