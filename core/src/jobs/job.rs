//! What every job is.

use std::any::type_name;

use crate::base::{Cancel, Message};

/// Work that may take long, with all that it needs to know.
pub trait Job: Message {
    /// What it finds.
    type Output: Message;

    /// Whether it searches with the weights of Reversi's engine.
    fn needs_weights(&self) -> bool;

    /// Does the work. `report` gets values that a later one will improve on. `None` once cancelled.
    fn run(self, cancel: &Cancel, report: &dyn Fn(Self::Output)) -> Option<Self::Output>;

    /// What a worker knows this kind of job by. The worker must be from the same build.
    fn name() -> &'static str {
        type_name::<Self>()
    }
}
