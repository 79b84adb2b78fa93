//! The files that the player has handed to the page, and those that it hands back as downloads.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use roundel_core::store::FileError;
use roundel_core::store::MAX_FILE_BYTES;

use super::scripts::{self, GivenFile};

/// A script leaves a larger file unread.
pub(super) const LIMIT: f64 = MAX_FILE_BYTES as f64;

thread_local! {
    /// The files that were chosen or dropped last, by their names. One over the limit has no bytes.
    static GIVEN: RefCell<HashMap<PathBuf, Option<Vec<u8>>>> = RefCell::default();
}

/// Keeps the files that were chosen or dropped together, and returns the name of the one to open.
pub(super) fn receive(files: &[GivenFile]) -> Option<PathBuf> {
    GIVEN.set(files.iter().map(|file| (file.name().into(), file.bytes())).collect());
    files.first().map(|file| file.name().into())
}

/// Takes a file that the player has given, unless it is over the size limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let given = GIVEN.with_borrow_mut(|given| given.remove(path)).ok_or(ErrorKind::NotFound)?;
    given.ok_or_else(|| io::Error::new(ErrorKind::FileTooLarge, "over the limit of 256 MiB"))
}

/// Takes the file called `name`, if it was given together with `path`.
pub fn read_beside(path: &Path, name: &str) -> Option<Vec<u8>> {
    read_file(&path.with_file_name(name)).ok()
}

/// Has the browser download a file. It tells the player itself if that fails.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    scripts::download(&path.to_string_lossy(), bytes);
    Ok(())
}
