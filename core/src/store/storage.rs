//! What the store needs from a disk, or from whatever stands in for one.

use std::io;
use std::path::{Path, PathBuf};

/// The limit on a file that is read whole. Roundel never writes one that comes near it.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// How the name of a file starts while it is still being written. A kill can leave one behind.
pub const DRAFT_PREFIX: &str = ".tmp";

/// Files, by their paths. Several processes may use one storage at once.
pub trait Storage: Send + Sync {
    /// The files in a folder, sorted. A missing folder has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// A whole file, or `None` if it is missing. One over [`MAX_FILE_BYTES`] is an error.
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Writes a whole file, and any folders that it needs.
    ///
    /// The file is safe from a power cut by the time that this returns. After a crash it holds
    /// either all of `bytes` or what it held before.
    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file. One that is already missing is no error.
    fn remove(&self, file: &Path) -> io::Result<()>;

    /// The state of a file, or `None` if it is missing.
    fn stamp(&self, file: &Path) -> Option<Stamp>;
}

/// Tells one state of a file from another, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// The file's size in bytes.
    pub length: u64,
    /// A number that changes with each write, such as the time of that write.
    pub version: u128,
}
