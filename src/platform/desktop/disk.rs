//! The store's files on a real disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use roundel_core::store::{Stamp, Storage};

use super::durable;
use super::files::read_open_file;

/// How many times a file is written if its draft keeps vanishing.
const DRAFT_TRIES: usize = 20;

/// The system's files.
pub struct Disk;

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let Some(entries) = unless_missing(fs::read_dir(folder))? else { return Ok(Vec::new()) };

        let mut files = Vec::new();
        for entry in entries {
            // A listing gives each file's type for nothing. Only a link has to be followed.
            let entry = entry?;
            if entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file() {
                files.push(entry.path());
            }
        }
        files.sort();
        Ok(files)
    }

    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(path))? else { return Ok(None) };
        read_open_file(&file).map(Some)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A process that is starting takes any draft for one that a kill has left, and removes it.
        for _ in 1..DRAFT_TRIES {
            match durable::replace(path, &mut &bytes[..]) {
                Err(error) if error.kind() == ErrorKind::NotFound => (),
                outcome => return outcome,
            }
        }
        durable::replace(path, &mut &bytes[..])
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        unless_missing(fs::remove_file(path))?;
        Ok(())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let version = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Some(Stamp { length: metadata.len(), version })
    }
}

/// Turns "no such file" into `None`.
fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}
