//! The sum of all records.

mod added;
mod adding;
mod bin;
mod games;
mod players;
mod results;
mod saves;
mod state;

pub use state::Archive;
