//! The order of records, which doesn't rely on any one clock.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The most that is added to a step at random, so that two devices seldom take the same step.
const JITTER: u64 = 1000;

/// A record's place among all the records of a household: a hybrid logical clock.
///
/// It is the time in microseconds, except that it always passes every order that its writer has
/// seen. So a record that answers another comes after it, however wrong either clock is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "u64")]
pub struct Order(u64);

impl Order {
    /// Comes before everything that has happened at a known time.
    pub const FIRST: Self = Self(1);

    /// The order of something that happened at `time`, and followed nothing.
    pub fn at(time: Timestamp) -> Self {
        Self(time.as_microsecond().max(1) as u64)
    }

    /// An order for a record that is written at `now`, by a writer who has seen this one.
    pub fn next(self, now: Timestamp, random: u64) -> Self {
        Self(self.just_after().max(Self::at(now)).0 + random % JITTER)
    }

    /// The least order that comes after this one.
    pub fn just_after(self) -> Self {
        Self(self.0 + 1)
    }

    /// The latest time that its writer knew of.
    pub fn time(self) -> Timestamp {
        Timestamp::from_microsecond(self.0 as i64).unwrap_or(Timestamp::MAX)
    }

    pub(crate) fn is_unset(&self) -> bool {
        self.0 == 0
    }
}

impl From<u64> for Order {
    /// Leaves room to count on from any number that a file can hold.
    fn from(number: u64) -> Self {
        Self(number.min(u64::MAX >> 2))
    }
}
