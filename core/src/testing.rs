//! What the tests of every layer share.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

use crate::base::Cancel;
use crate::history::Id;

/// An id that no other call gives, in this process or another.
pub fn fresh_id() -> Id {
    Id::new(RandomState::new().hash_one(()))
}

/// A token whose time limits pass in real time.
pub fn timed_cancel() -> Cancel {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    Cancel::new(|| STARTED.elapsed())
}

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};

    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
