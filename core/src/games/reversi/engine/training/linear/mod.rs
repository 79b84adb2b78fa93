//! Learns the weights from self-play. Each generation plays with the weights that were fitted to
//! the games of those before it, starting from none. Nothing here depends on the number of threads.

mod fit;
mod selfplay;

pub use crate::games::reversi::engine::evaluation::linear::WEIGHT_BYTES;
pub use fit::{fit, held_out_error};
pub use selfplay::{GENERATIONS, TrainingGame};
