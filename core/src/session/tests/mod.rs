//! Sessions on a folder in memory.

mod games;
mod helpers;
mod players;
