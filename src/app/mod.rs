//! The window. Each screen has a controller, and a director decides which of them is on show.

mod bridge;
#[macro_use]
mod shell;

mod board;
mod crash;
mod director;
mod launch;
mod opening;
mod paint;
mod routing;
mod screens;
mod self_check;
mod ufo;
#[cfg(all(test, feature = "view-tests"))]
mod view_tests;
mod wiring;

pub use launch::run_app;
