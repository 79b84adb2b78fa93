//! Sessions on a folder in memory.

mod bin;
mod games;
mod helpers;
mod household;
mod library;
mod looks;
mod players;
mod restoring;
mod sync_tool;
mod two_endings;
mod two_writers;
mod ufo;
