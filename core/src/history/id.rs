//! A record's random id.

use std::hash::Hasher;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// Names a game, a player's record, a preference or a change. It is written as 16 hexadecimal digits, so it is always
/// safe as a file's name.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[display("{_0:016x}")]
#[serde(try_from = "String", into = "String")]
pub struct Id(u64);

impl Id {
    /// The length of an id when it is written.
    pub const DIGITS: usize = 16;

    /// The id that some random bits stand for.
    pub const fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// An id that depends only on this one and on `detail`, so that every device makes the same.
    pub(crate) fn derived(self, detail: &[u8]) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.0.to_le_bytes());
        hasher.write(detail);
        Self(hasher.finish())
    }

    /// An id that depends only on this one and on another.
    pub(crate) fn joined_with(self, other: Self) -> Self {
        self.derived(&other.0.to_le_bytes())
    }

    /// The id that some bytes start with.
    pub(crate) fn starting(bytes: &[u8]) -> Option<Self> {
        let digits = str::from_utf8(bytes.get(..Self::DIGITS)?).ok()?;
        digits.to_owned().try_into().ok()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
