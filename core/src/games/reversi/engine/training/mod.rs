//! Makes both evaluations and the opening book, by self-play alone.
//!
//! No result depends on the number of threads.

pub mod book;
pub mod linear;
pub mod network;
