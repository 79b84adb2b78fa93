//! What the user must be told about their files.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// Names the file in an I/O error.
pub trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, FileError>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, FileError> {
        self.map_err(|cause| FileError { path: path.into(), cause })
    }
}

/// What is wrong with a stretch of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, thiserror::Error)]
pub enum Trouble {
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

/// One kind of trouble in one file.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub file: PathBuf,
    pub trouble: Trouble,
    /// Where it first shows.
    pub line: usize,
    /// What to keep: all of a file that may be replaced, and otherwise the first bad stretches.
    pub bytes: Vec<u8>,
}

impl std::fmt::Display for Finding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: line {} {}", self.file.display(), self.line, self.trouble)
    }
}
