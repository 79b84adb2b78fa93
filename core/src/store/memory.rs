//! A storage that needs no disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::storage::{Patch, Stamp, Storage, bytes_to_append};

/// Files in memory. Clones share them, as two processes share a disk.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<PathBuf, File>>>);

#[derive(Debug, Default)]
struct File {
    bytes: Vec<u8>,
    writes: u128,
}

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, File>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes a file, which is made if it is missing.
    fn write(&self, path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
        let mut files = self.files();
        let file = files.entry(path.into()).or_default();
        change(&mut file.bytes);
        file.writes += 1;
    }
}

impl Storage for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.files().keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(file).map(|file| file.bytes.clone()))
    }

    fn append(&self, file: &Path, lines: &str) -> io::Result<()> {
        self.write(file, |bytes| {
            let head = &bytes[..bytes.len().min(2)];
            let tail = &bytes[bytes.len().saturating_sub(2)..];
            let added = bytes_to_append(lines, bytes.len() as u64, head, tail);
            bytes.extend(added);
        });
        Ok(())
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(file, |old| *old = bytes.into());
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.files().remove(file);
        Ok(())
    }

    fn patch(&self, file: &Path, plan: &mut dyn FnMut(&[u8]) -> Vec<Vec<Patch>>) -> io::Result<()> {
        let mut files = self.files();
        let Some(file) = files.get_mut(file) else { return Ok(()) };

        for patch in plan(&file.bytes).into_iter().flatten() {
            for (old, new) in file.bytes.iter_mut().skip(patch.offset).zip(patch.bytes) {
                *old = new;
            }
            file.writes += 1;
        }
        Ok(())
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        let files = self.files();
        let file = files.get(file)?;
        Some(Stamp { length: file.bytes.len() as u64, version: file.writes })
    }
}
