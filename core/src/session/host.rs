//! What a session is handed by the program that it runs in.

use jiff::Timestamp;

use crate::history::DefaultNames;

/// The clock, the source of chance, and the only words that a session needs.
pub trait Host {
    /// The time to record.
    fn now(&self) -> Timestamp;

    /// Random bits, from which ids and seeds are made.
    fn random(&self) -> u64;

    /// What unnamed players are called, in the language that is in use now.
    fn default_names(&self) -> DefaultNames;
}

/// Makes a game's seed of random bits. It keeps 53 of them, which any JSON reader holds exactly.
pub fn seed_from(bits: u64) -> u64 {
    bits >> (u64::BITS - f64::MANTISSA_DIGITS)
}
