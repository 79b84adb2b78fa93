//! What Roundel needs from the system. Whatever differs between systems is here.

#[cfg(feature = "app")]
pub mod backend;
mod cancel;
#[cfg(feature = "app")]
pub mod clipboard;
pub mod clock;
#[cfg(feature = "app")]
pub mod console;
pub mod cpu;
mod device;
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
pub mod text;
#[cfg(feature = "app")]
pub mod window;

pub use cancel::Cancel;
pub use device::Device;
pub use task::{Task, Update, Waker};

/// Whether the GPU renderer is tried before the software one.
pub const PREFERS_GPU: bool = cfg!(target_os = "macos");

/// A seed for a new game, small enough for any JSON reader to hold exactly.
pub fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}

/// Logs to standard error at the level in `RUST_LOG`. By default that is Roundel's own warnings.
pub fn start_logging() {
    env_logger::init_from_env(env_logger::Env::default().default_filter_or("roundel=warn"));
}
