//! The log that a panic leaves.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::folder::Folder;
use crate::platform::clock;

/// The log starts afresh once it is longer than this.
const MAX_LOG_BYTES: u64 = 1 << 20;

impl Folder {
    /// Returns where it went: among the temporary files if this folder can't be written.
    pub fn log_crash(&self, details: &str) -> io::Result<PathBuf> {
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let text = format!("{} Roundel {version} on {system}\n{details}\n\n", clock::now());
        if fs::create_dir_all(self.root()).and_then(|()| append(&self.crash_log(), &text)).is_ok() {
            File::create(self.unread_mark()).ok();
            return Ok(self.crash_log());
        }
        leave_among_temporary_files("-roundel-crash.log", &text)
    }

    /// The log, once after each crash. A desktop may have had no dialog to say it in at the time.
    pub(super) fn take_unread_crash(&self) -> Option<PathBuf> {
        fs::remove_file(self.unread_mark()).ok().map(|()| self.crash_log())
    }

    fn crash_log(&self) -> PathBuf {
        self.root().join("crash.log")
    }

    fn unread_mark(&self) -> PathBuf {
        self.root().join("crash.unread")
    }
}

/// For when the data folder can't be written. Only this user can read the file.
pub(super) fn leave_among_temporary_files(suffix: &str, text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::NamedTempFile::with_suffix(suffix)?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1)
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|log| log.len() > MAX_LOG_BYTES) {
        return fs::write(path, text);
    }
    File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crashes_are_added_to_one_log_and_told_once() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = Folder::at(scratch.path().join("new"));
        folder.log_crash("first").unwrap();
        let log = folder.log_crash("second").unwrap();
        let text = fs::read_to_string(&log).unwrap();
        assert!(text.contains("first") && text.contains("second"));
        assert_eq!([folder.take_unread_crash(), folder.take_unread_crash()], [Some(log), None]);
    }

    #[test]
    fn a_crash_is_logged_elsewhere_if_the_folder_cannot_be_made() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        let log = Folder::at(in_the_way.path()).log_crash("details").unwrap();
        assert!(fs::read_to_string(&log).unwrap().contains("details"));
        fs::remove_file(log).unwrap();
    }
}
