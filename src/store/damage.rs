//! What the user must be told about their files.

use std::fmt;
use std::path::PathBuf;

/// What is wrong with a stretch of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, thiserror::Error)]
pub enum Damage {
    #[error("is damaged")]
    Damaged,
    #[error("is over the limit of 1 MiB for a record")]
    TooLong,
    #[error("nests deeper than the limit of 64")]
    TooDeep,
    #[error("was written by a newer version of Roundel")]
    Newer,
    /// The record is still used.
    #[error("was changed outside Roundel")]
    Altered,
}

/// One kind of damage in one file.
#[derive(Clone, Debug, PartialEq)]
pub struct FileDamage {
    pub file: PathBuf,
    pub damage: Damage,
    /// Where it first shows.
    pub line: usize,
    /// How many stretches have it.
    pub count: usize,
    /// What to keep: all of a file that may be replaced, and otherwise the first bad stretches.
    pub bytes: Vec<u8>,
}

impl fmt::Display for FileDamage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: line {} {}", self.file.display(), self.line, self.damage)?;
        if self.count > 1 {
            write!(f, " (the first of {} such records)", self.count)
        } else {
            Ok(())
        }
    }
}
