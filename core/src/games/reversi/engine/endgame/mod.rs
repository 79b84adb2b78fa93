//! Solves the last few empty squares, where ordering moves by evaluation costs more than it saves.
//!
//! Values here are in whole discs, and every search has a null window. It says whether the final
//! lead is over `alpha`, by returning a bound on that side of `alpha`.

mod cache;
mod parity;
mod solver;

pub(super) use cache::EndgameCache;
pub(super) use solver::{MOST_EMPTIES, Solver};
