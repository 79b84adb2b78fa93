//! The Reversi engine: two learned evaluations, a selective search and an exact endgame solver.
//!
//! A search passes through these modules, from the top down:
//!
//! | module | job |
//! |---|---|
//! | `driver` | [`Engine`] starts the threads, and keeps the tables between searches |
//! | `root` | searches the root position again and again, ever deeper |
//! | `search` | searches the tree, with help from `probcut`, `stability` and `sharing` |
//! | `endgame` | solves the last few empty squares exactly |
//! | `evaluation` | values a position without looking ahead |
//! | `kernel` | finds moves and flips in the processor's best instructions |
//!
//! Some words are used throughout:
//!
//! - A *ply* is one move by one side, and *empties* is the number of empty squares.
//! - A score belongs to the side to move, so a parent negates its child's score (negamax).
//! - The *window* `alpha..beta` holds the scores that matter, and excludes both of its ends. A
//!   search that *fails low* proves only that the value is at most `alpha`. One that *fails high*
//!   proves that it is at least `beta`, and so the node's other moves are *cut off*.
//! - A *null window* has `beta == alpha + 1`. It only asks whether the value is over `alpha`.
//! - To *solve* a position is to search it to the end of the game.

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
mod sharing;
mod split;
mod stability;
#[cfg(test)]
mod tests;
pub mod training;
mod transposition;

pub use driver::Engine;
pub(crate) use driver::SMALL_TABLE;
#[cfg(not(target_family = "wasm"))]
pub use evaluation::shipped::shipped_weights;
#[cfg(target_family = "wasm")]
pub use evaluation::shipped::supply_weights;
pub use kernel::choose_kernel;
pub(crate) use levels::EXACT_FROM;
pub use limits::{SearchLimits, SearchResult};
pub use node::DISC;
pub use perft::perft;
pub(crate) use stability::stable;
