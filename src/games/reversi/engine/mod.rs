//! The Reversi engine: a learned evaluation, a selective search and an exact endgame solver.

#[macro_use]
mod kernel;

mod driver;
mod endgame;
mod levels;
mod limits;
mod node;
mod ordering;
mod patterns;
mod perft;
mod root;
mod search;
mod searcher;
mod split;
mod stability;
#[cfg(test)]
mod tests;
pub mod training;
mod transposition;
mod weights;

pub use driver::Engine;
pub use kernel::choose_kernel;
pub use levels::EXACT_FROM;
pub use limits::{SearchLimits, SearchResult};
pub use node::DISC;
pub use perft::perft;
pub use stability::stable;
