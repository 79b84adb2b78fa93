//! Roundel: tic-tac-toe, Reversi on a 3D board, and the arcade shooter Hit UFO.
//!
//! The library exists to serve the two programs, `roundel` and `roundel-cli`, and the web page. It
//! exports nothing but their entry points. The games themselves are in [`roundel_core`].

// Much of `platform` is called by the window alone.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod platform;

#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use app::run_app;
#[cfg(not(target_family = "wasm"))]
pub use cli::run_cli;
