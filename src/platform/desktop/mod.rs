//! The platform on Linux, Windows and macOS.

#[cfg(feature = "app")]
pub mod backend;
#[cfg(feature = "app")]
pub mod compose;
#[cfg(feature = "app")]
pub mod console;
#[cfg(feature = "app")]
pub mod crash_log;
pub mod data_folder;
#[cfg(feature = "app")]
pub mod dialogs;
mod disk;
mod durable;
pub mod files;
#[cfg(all(feature = "app", target_os = "macos"))]
pub mod finder;
#[cfg(feature = "app")]
pub mod font_files;
#[cfg(feature = "app")]
pub mod frames;
#[cfg(feature = "app")]
pub mod lifecycle;
#[cfg(feature = "app")]
pub mod memory;
#[cfg(any(test, feature = "app"))]
mod mirror_thread;
#[cfg(all(feature = "app", target_os = "linux"))]
mod notification;
#[cfg(any(test, feature = "app"))]
mod rescue;
#[cfg(all(feature = "app", target_os = "linux"))]
pub mod screen_reader;
#[cfg(feature = "app")]
mod sound_device;
#[cfg(feature = "app")]
pub mod speaker;
#[cfg(test)]
mod store_tests;
#[cfg(any(test, feature = "app"))]
mod store_thread;
#[cfg(feature = "app")]
pub mod system_clipboard;
#[cfg(feature = "app")]
pub mod system_look;
mod temporary;
mod threads;
#[cfg(all(feature = "app", windows))]
mod win32;

use roundel_core::history::Id;
#[cfg(feature = "app")]
pub use store_thread::StoreThread as SystemStore;

/// Whether the GPU renderer is tried before the software one.
pub const PREFERS_GPU: bool = cfg!(target_os = "macos");

/// An id for a new record.
pub fn fresh_id() -> Id {
    Id::new(rand::random())
}

/// Logs to standard error at the level in `RUST_LOG`. By default that is Roundel's own warnings.
pub fn start_logging() {
    env_logger::init_from_env(env_logger::Env::default().default_filter_or("roundel=warn"));
}
