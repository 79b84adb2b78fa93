//! Tests of the engine as a whole.

mod evaluation;
mod levels;
mod positions;
mod reference;
mod search;
mod solver;
