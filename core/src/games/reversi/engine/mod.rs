//! The Reversi engine: two learned evaluations, a selective search and an exact endgame solver.

#[macro_use]
mod kernel;

pub mod book;
mod driver;
mod endgame;
mod evaluation;
mod levels;
mod limits;
mod node;
mod ordering;
mod perft;
mod probcut;
mod root;
mod search;
mod searcher;
mod split;
mod stability;
#[cfg(test)]
mod tests;
pub mod training;
mod transposition;

pub use driver::{Engine, SMALL_TABLE};
pub use kernel::choose_kernel;
pub use levels::EXACT_FROM;
pub use limits::{SearchLimits, SearchResult};
pub use node::DISC;
pub use perft::perft;
pub use stability::stable;
