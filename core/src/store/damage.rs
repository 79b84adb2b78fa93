//! What the user must be told about their files.

use std::fmt;
use std::path::{Path, PathBuf};

/// What is wrong with a stretch of a file. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, thiserror::Error)]
pub enum Damage {
    /// It is no record, or no record that belongs in this file.
    #[error("is damaged")]
    Damaged,
    /// It is longer than any record that Roundel writes.
    #[error("is over the limit of 1 MiB for a record")]
    TooLong,
    /// Its brackets nest more deeply than in any record that Roundel writes.
    #[error("nests deeper than the limit of 64")]
    TooDeep,
    /// It is whole, but has a format or a value that this version doesn't know.
    #[error("was written by a newer version of Roundel")]
    Newer,
    /// Its last lines are missing, as they are while a sync tool is still fetching it.
    #[error("is cut short")]
    CutShort,
    /// It doesn't match its checksum. The record is still used, but a result isn't ranked.
    #[error("was changed outside Roundel")]
    Altered,
}

/// One kind of damage in one file.
#[derive(Clone, Debug, PartialEq)]
pub struct FileDamage {
    /// The damaged file.
    pub file: PathBuf,
    /// What is wrong with it.
    pub damage: Damage,
    /// The line on which the damage first shows, from 1.
    pub line: usize,
    /// How many stretches have this damage.
    pub count: usize,
}

impl FileDamage {
    /// Damage to a file as a whole.
    pub(super) fn of_file(file: &Path, damage: Damage) -> Self {
        Self { file: file.into(), damage, line: 1, count: 1 }
    }
}

impl fmt::Display for FileDamage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.damage == Damage::CutShort {
            return write!(f, "{} {}", self.file.display(), self.damage);
        }

        write!(f, "{}: line {} {}", self.file.display(), self.line, self.damage)?;
        if self.count > 1 {
            write!(f, " (the first of {} such records)", self.count)?;
        }
        Ok(())
    }
}
