//! A copy, among the temporary files, of what can't be written to the data folder.
//!
//! It is kept up to date while writing fails, so it is there however Roundel ends. The next start
//! takes it in.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use roundel_core::store::{AtPath, BackupError, Folder};

/// Looks after the copies that belong to one data folder.
pub struct Rescue {
    folder: Folder,
    /// How the name of each of those copies starts.
    prefix: String,
    /// This process's own copy.
    path: PathBuf,
    /// What that copy holds.
    kept: String,
}

impl Rescue {
    pub fn of(folder: &Folder) -> Self {
        let root = std::path::absolute(folder.root()).unwrap_or_else(|_| folder.root().into());
        let prefix = format!(
            "roundel-unsaved-{:08x}-",
            crc32fast::hash(root.as_os_str().as_encoded_bytes())
        );
        let path = place().join(format!("{prefix}{:016x}.jsonl", rand::random::<u64>()));
        Self { folder: folder.clone(), prefix, path, kept: String::new() }
    }

    /// Makes the copy hold `unsaved`. If that is empty, the copy is removed.
    pub fn keep(&mut self, unsaved: &str) {
        if unsaved == self.kept {
            return;
        }

        let outcome = if unsaved.is_empty() {
            fs::remove_file(&self.path)
        } else {
            write_privately(&self.path, unsaved)
        };
        match outcome {
            Ok(()) => unsaved.clone_into(&mut self.kept),
            // Another window has taken the copy in.
            Err(error) if error.kind() == io::ErrorKind::NotFound => self.kept.clear(),
            Err(error) => log::error!("{}: {error}", self.path.display()),
        }
    }

    /// Restores and removes the copies that earlier runs have left. One that fails stays.
    pub fn take_in_earlier_copies(&self) {
        let Ok(entries) = fs::read_dir(place()) else { return };

        for entry in entries.flatten() {
            let path = entry.path();
            let is_copy = entry.file_name().as_encoded_bytes().starts_with(self.prefix.as_bytes());
            if is_copy && is_this_users(&path) {
                match self.restore(&path) {
                    Ok(()) => drop(fs::remove_file(&path)),
                    Err(error) => {
                        log::error!("what an earlier run couldn't save still isn't saved: {error}");
                    }
                }
            }
        }
    }

    fn restore(&self, path: &Path) -> Result<(), BackupError> {
        self.folder.take_in_unsaved(fs::File::open(path).at(path)?, path)
    }
}

/// The folder for temporary files. Many systems empty `/tmp` when they start, but not `/var/tmp`.
fn place() -> PathBuf {
    let lasting = Path::new("/var/tmp");
    if cfg!(unix) && env::var_os("TMPDIR").is_none() && lasting.is_dir() {
        lasting.into()
    } else {
        env::temp_dir()
    }
}

/// Replaces a file with one that only this user can read.
fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(place())?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

/// Every user can write to the folder for temporary files.
#[cfg(unix)]
fn is_this_users(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    let user = rustix::process::geteuid().as_raw();
    fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.uid() == user)
}

/// Each user has their own folder for temporary files.
#[cfg(not(unix))]
fn is_this_users(_: &Path) -> bool {
    true
}
