//! The store's files on a real disk.
//!
//! Processes take a lock on a file while they read, add to or patch it. Some network folders have
//! no locks, and scores must still be kept there, so a refused lock is no error.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use roundel_core::store::{Patch, Stamp, Storage, bytes_to_append};

use super::durable;
use super::files::read_open_file;

/// The system's files.
pub struct Disk;

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let Some(entries) = unless_missing(fs::read_dir(folder))? else { return Ok(Vec::new()) };

        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if path.is_file() {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }

    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(path))? else { return Ok(None) };
        file.lock_shared().ok();
        read_open_file(&file).map(Some)
    }

    fn append(&self, path: &Path, lines: &str) -> io::Result<()> {
        let folder = durable::make_parent(path)?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let is_locked = file.lock().is_ok();

        let length = file.metadata()?.len();
        let head = read_two_bytes(&mut file, 0)?;
        let tail = read_two_bytes(&mut file, length.saturating_sub(2))?;
        let bytes = bytes_to_append(lines, length, &head, &tail);

        if let Err(error) = file.write_all(&bytes).and_then(|()| durable::sync(&file)) {
            // With no lock, the end may be another process's by now. Readers cope with half a line.
            if is_locked {
                file.set_len(length).ok();
            }
            return Err(error);
        }
        if length == 0 {
            durable::sync_folder(folder);
        }
        Ok(())
    }

    fn replace(&self, path: &Path, mut bytes: &[u8]) -> io::Result<()> {
        durable::replace(path, &mut bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        unless_missing(fs::remove_file(path))?;
        Ok(())
    }

    fn patch(&self, path: &Path, plan: &mut dyn FnMut(&[u8]) -> Vec<Vec<Patch>>) -> io::Result<()> {
        let opened = File::options().read(true).write(true).open(path);
        let Some(mut file) = unless_missing(opened)? else { return Ok(()) };
        file.lock().ok();

        for step in plan(&read_open_file(&file)?) {
            for patch in step {
                file.seek(SeekFrom::Start(patch.offset as u64))?;
                file.write_all(&patch.bytes)?;
            }
            durable::sync(&file)?;
        }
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

/// Gives fewer at the end of the file.
fn read_two_bytes(file: &mut File, offset: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(offset))?;
    let mut bytes = Vec::new();
    Read::take(file, 2).read_to_end(&mut bytes)?;
    Ok(bytes)
}
