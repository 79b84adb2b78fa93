//! The simulated [`Player`](player::Player), what it can do, and the states that tests start from.

mod album;
mod bin;
pub mod boards;
mod cut_text;
pub mod dialogs;
pub mod disk;
pub mod drawing;
pub mod elements;
pub mod fragile;
mod input;
pub mod player;
pub mod proofreader;
pub mod study;
pub mod ufo;
