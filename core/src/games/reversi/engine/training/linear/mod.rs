//! Learns the linear evaluation's weights from self-play.
//!
//! Each generation plays with the weights that were fitted to the games of those before it. The
//! first plays with weights of zero. No result depends on the number of threads.

mod fit;
mod selfplay;

pub use crate::games::reversi::engine::evaluation::linear::WEIGHT_BYTES;
pub use fit::{fit, held_out_error};
pub use selfplay::{GENERATIONS, Generation, TrainingGame};
