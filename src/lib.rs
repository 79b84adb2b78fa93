//! Roundel: tic-tac-toe, Reversi on a 3D board, and the arcade shooter Hit UFO.
//!
//! The library exists to serve the two programs, `roundel` and `roundel-cli`, and exports
//! nothing but their entry points. The games themselves are in [`roundel_core`].

// Much of `platform` is called by the window alone.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod cli;
mod platform;

#[cfg(feature = "app")]
pub use app::run_app;
pub use cli::run_cli;
