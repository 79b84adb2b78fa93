//! What the rest of the core builds on. Nothing here knows a game.

mod cancel;
pub mod cpu;
pub mod text;

pub use cancel::{Cancel, Uptime};
