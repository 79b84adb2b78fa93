//! The window. Each screen has a controller, and a director decides which of them is on show.

mod bridge;
#[macro_use]
mod shell;

mod board;
#[cfg(not(target_family = "wasm"))]
mod crash;
mod director;
#[cfg(not(target_family = "wasm"))]
mod launch;
mod opening;
#[cfg(target_family = "wasm")]
mod page;
mod paint;
mod routing;
mod screens;
#[cfg(not(target_family = "wasm"))]
mod self_check;
mod ufo;
#[cfg(all(test, feature = "view-tests"))]
mod view_tests;
mod wiring;

#[cfg(not(target_family = "wasm"))]
pub use launch::run_app;
