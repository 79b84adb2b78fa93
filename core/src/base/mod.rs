//! What the rest of the core builds on. Nothing here knows a game.

mod cancel;
pub mod cpu;
pub mod link;
mod message;
pub mod text;

pub use cancel::{Cancel, Uptime};
pub use message::Message;
