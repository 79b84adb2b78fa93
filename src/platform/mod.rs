//! What Roundel needs from the system. Whatever differs between systems is here.

pub mod cancel;
pub mod clock;
pub mod cpu;
pub mod device;
pub mod files;
pub mod task;
pub mod text;

/// A seed for a new game, small enough for any JSON reader to hold exactly.
pub fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}
