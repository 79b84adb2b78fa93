//! The long searches, as values.
//!
//! On the desktop a job is moved to a thread. In a browser it is written as JSON for a Web Worker,
//! which finds it again with [`runner`].

mod board;
mod job;
mod reversi;
mod written;

pub use board::{Assess, ExplainedHint, Judge, Reply, ReviewGame, Suggest, Summarise};
pub use job::Job;
pub use reversi::{Analyse, MakePuzzle};
pub use written::{Runner, runner};
