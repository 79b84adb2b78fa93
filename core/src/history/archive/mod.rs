//! What the stored events add up to.

mod adding;
mod queries;
mod state;

pub use state::Archive;
