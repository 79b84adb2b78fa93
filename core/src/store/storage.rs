//! What the store needs from a disk, or from whatever stands in for one.

use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use crate::base::text;

/// The limit on a file that is read whole.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// How the name of a file starts while it is still being written. A kill can leave one behind.
pub const DRAFT_PREFIX: &str = ".tmp";

/// Files, by their paths. A write is safe from a power cut by the time that it returns.
///
/// Several processes may use one storage at once. A write makes any folders that it needs.
pub trait Storage: Send + Sync {
    /// The files in a folder, sorted. A missing folder has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// A whole file, or `None` if it is missing. One over [`MAX_FILE_BYTES`] is an error.
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Adds what [`bytes_to_append`] makes of `lines` to the end of a file.
    fn append(&self, file: &Path, lines: &str) -> io::Result<()>;

    /// Writes a whole file. After a crash it holds either all of `bytes` or what it held before.
    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file. One that is already missing is no error.
    fn remove(&self, file: &Path) -> io::Result<()>;

    /// Overwrites parts of a file in place, while no other process writes to it.
    ///
    /// `plan` is given the file's bytes and returns the patches in steps. Each step is made safe
    /// before the next begins. A missing file is left missing.
    fn patch(&self, file: &Path, plan: &mut dyn FnMut(&[u8]) -> Vec<Vec<Patch>>) -> io::Result<()>;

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

/// Bytes to write over a part of a file.
#[derive(Clone, Debug)]
pub struct Patch {
    /// Where the first byte goes.
    pub offset: usize,
    /// They end within the file.
    pub bytes: Vec<u8>,
}

/// What to write at the end of a file so that `lines` read as lines of their own.
///
/// An editor may have changed the file's encoding, and a crash may have left half a line in it.
/// `head` and `tail` are its first and last two bytes, or fewer if it is shorter.
pub fn bytes_to_append(lines: &str, length: u64, head: &[u8], tail: &[u8]) -> Vec<u8> {
    let encoding = Encoding::for_bom(head).map_or(UTF_8, |(encoding, _)| encoding);
    let line_end = text::encode("\n", encoding);

    // In UTF-16, a crash can leave half of a character.
    let padding = length % line_end.len() as u64;
    let mut bytes = vec![0; padding as usize];

    if length > 0 && !tail.ends_with(&line_end) {
        bytes.extend(line_end);
    }
    bytes.extend(text::encode(lines, encoding));
    bytes
}
