//! The log that a panic leaves in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::temporary;
use crate::platform::clock;

const LOG: &str = "crash.log";
/// This empty file says that the player has yet to be told of the last crash.
const UNREAD_MARK: &str = "crash.unread";
/// The log starts afresh once it is longer than this.
const MAX_LOG_BYTES: u64 = 1 << 20;

/// Logs a crash, and returns the log's path. If `folder` can't be written, a temporary file is used.
pub fn write(folder: &Path, details: &str) -> io::Result<PathBuf> {
    let version = env!("CARGO_PKG_VERSION");
    let system = std::env::consts::OS;
    let text = format!("{} Roundel {version} on {system}\n{details}\n\n", clock::now());

    let log = folder.join(LOG);
    if fs::create_dir_all(folder).is_err() || append(&log, &text).is_err() {
        return temporary::leave_file("-roundel-crash.log", &text);
    }
    File::create(folder.join(UNREAD_MARK)).ok();
    Ok(log)
}

/// The log's path, once after each crash. At the time there may have been no dialog to show it in.
pub fn take_unread(folder: &Path) -> Option<PathBuf> {
    fs::remove_file(folder.join(UNREAD_MARK)).ok()?;
    Some(folder.join(LOG))
}

fn append(log: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(log).is_ok_and(|log| log.len() > MAX_LOG_BYTES) {
        return fs::write(log, text);
    }
    File::options().create(true).append(true).open(log)?.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crashes_are_added_to_one_log_and_told_once() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("new");
        write(&folder, "first").unwrap();
        let log = write(&folder, "second").unwrap();

        let text = fs::read_to_string(&log).unwrap();
        assert!(text.contains("first") && text.contains("second"));
        assert_eq!(take_unread(&folder), Some(log));
        assert_eq!(take_unread(&folder), None);
    }

    #[test]
    fn a_crash_is_logged_elsewhere_if_the_folder_cannot_be_made() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        let log = write(in_the_way.path(), "details").unwrap();
        assert!(fs::read_to_string(&log).unwrap().contains("details"));
        fs::remove_file(log).unwrap();
    }
}
