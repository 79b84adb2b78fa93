//! Why a file couldn't be read or written.

use std::io;
use std::path::{Path, PathBuf};

use super::damage::Damage;

/// An I/O error, and the file that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file or folder.
    pub path: PathBuf,
    /// What the storage said.
    pub cause: io::Error,
}

/// Names the file in an I/O error.
pub trait AtPath<T> {
    /// The same result, with `path` in its error.
    fn at(self, path: &Path) -> Result<T, FileError>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, FileError> {
        self.map_err(|cause| FileError { path: path.into(), cause })
    }
}

/// Why a backup wasn't written, or why nothing was restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// A file couldn't be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The file holds no record at all.
    #[error("{}: this is not a Roundel backup", .0.display())]
    NotABackup(PathBuf),
    /// A record is too long, or nests too deeply.
    #[error("{}: part of it {damage}, so nothing was restored", file.display())]
    OverLimit {
        /// The backup.
        file: PathBuf,
        /// The limit that it breaks.
        damage: Damage,
    },
    /// The backup would overwrite a file that it is made from.
    #[error("{}: a backup can't replace one of Roundel's own files", .0.display())]
    OwnFile(PathBuf),
}
