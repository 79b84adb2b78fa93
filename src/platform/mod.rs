//! What Roundel needs from the system. Whatever differs between systems is here.
//!
//! `desktop` and `web` have modules with the same names and functions, and one of the two is built.

#[cfg(feature = "app")]
pub mod audio;
#[cfg(feature = "app")]
pub mod browser;
#[cfg(feature = "app")]
pub mod choosing;
#[cfg(feature = "app")]
pub mod clipboard;
pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(feature = "app")]
mod fingers;
#[cfg(feature = "app")]
mod fonts;
#[cfg(feature = "app")]
mod keys;
pub mod language;
#[cfg(feature = "app")]
pub mod pacer;
mod task;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(feature = "app")]
mod wheel;
#[cfg(feature = "app")]
pub mod window;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use roundel_core::session::seed_from;
pub use task::{Task, Update, Waker};
#[cfg(target_family = "wasm")]
pub use web::*;

/// A seed for a new game.
pub fn fresh_seed() -> u64 {
    seed_from(rand::random())
}
