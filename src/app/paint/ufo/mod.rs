//! Paints Hit UFO's sky, saucers and medals.

pub mod cover_art;
pub mod daylight;
mod kind_art;
mod land;
pub mod landmark;
pub mod medal;
mod mothership_art;
mod plain_art;
pub mod saucer_art;
pub mod signs;
pub mod sky;
