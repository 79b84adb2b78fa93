//! What Roundel needs from the system. Whatever differs between systems is here.

#[cfg(feature = "app")]
pub mod backend;
#[cfg(feature = "app")]
pub mod clipboard;
pub mod clock;
#[cfg(feature = "app")]
pub mod console;
#[cfg(feature = "app")]
pub mod dialogs;
pub mod files;
#[cfg(all(feature = "app", target_os = "macos"))]
mod finder;
#[cfg(feature = "app")]
mod fingers;
#[cfg(feature = "app")]
pub mod frames;
pub mod journal;
#[cfg(feature = "app")]
mod keys;
pub mod language;
#[cfg(feature = "app")]
pub mod lifecycle;
#[cfg(feature = "app")]
mod sound_device;
#[cfg(feature = "app")]
pub mod speaker;
mod task;
#[cfg(feature = "app")]
pub mod window;

use roundel_core::history::Id;
pub use task::{Task, Update, Waker};

/// Whether the GPU renderer is tried before the software one.
pub const PREFERS_GPU: bool = cfg!(target_os = "macos");

/// A seed for a new game, small enough for any JSON reader to hold exactly.
pub fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}

/// An id for a new record.
pub fn fresh_id() -> Id {
    Id::new(rand::random())
}

/// Logs to standard error at the level in `RUST_LOG`. By default that is Roundel's own warnings.
pub fn start_logging() {
    env_logger::init_from_env(env_logger::Env::default().default_filter_or("roundel=warn"));
}
