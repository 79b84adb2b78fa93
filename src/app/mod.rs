//! The window: a director, one controller for each view, and what they draw and sound.

#[macro_use]
mod handle;
#[macro_use]
mod stage;

mod arguments;
mod art;
mod cache;
mod canvas;
mod chooser;
mod context;
mod controller;
mod convert;
mod director;
mod duel;
mod failure;
mod fingers;
mod language;
mod launch;
mod library;
mod menu;
mod naming;
mod notices;
mod opening;
mod options;
mod progress;
mod reversi;
mod scores;
mod settings;
mod sound;
mod study;
mod tictactoe;
mod ufo;
mod ultimate;
mod verdict;
#[cfg(all(test, feature = "view-tests"))]
mod view_tests;
mod window;

/// What Slint generates from `ui/`.
mod ui {
    slint::include_modules!();
}

pub use arguments::command;
pub use launch::run_app;
