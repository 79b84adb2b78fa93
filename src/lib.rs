//! Roundel: tic-tac-toe, Reversi on a 3D board, and the arcade shooter Hit UFO.
//!
//! The library exists to serve the two programs, `roundel` and `roundel-cli`, and exports
//! nothing but their entry points.

// Much of the games and the store is called by the window alone.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod cli;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod platform;
mod store;

#[cfg(feature = "app")]
pub use app::run_app;
pub use cli::run_cli;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..<_>::default() }
}
