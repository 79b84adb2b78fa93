//! A storage that needs no disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::storage::{Stamp, Storage};

/// Files in memory. Clones share them, as two processes share a disk.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Files>>);

#[derive(Debug, Default)]
struct Files {
    by_path: BTreeMap<PathBuf, (Stamp, Vec<u8>)>,
    writes: u128,
}

impl Memory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path of every file, in every folder.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files().by_path.keys().cloned().collect()
    }
}

impl Storage for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = self.files();
        Ok(files.by_path.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().by_path.get(file).map(|(_, bytes)| bytes.clone()))
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files();
        files.writes += 1;

        let stamp = Stamp { length: bytes.len() as u64, version: files.writes };
        files.by_path.insert(file.into(), (stamp, bytes.into()));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.files().by_path.remove(file);
        Ok(())
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        self.files().by_path.get(file).map(|&(stamp, _)| stamp)
    }
}
