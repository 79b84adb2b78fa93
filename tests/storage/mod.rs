//! Opens a data folder in this process. The program's own storage and host are private to it.

#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use jiff::Timestamp;
use roundel_core::history::DefaultNames;
use roundel_core::session::Host;
use roundel_core::store::{DRAFT_PREFIX, Folder, Stamp, Storage};

/// The data folder at a path.
pub fn folder_at(root: &Path) -> Folder {
    Folder::new(Files, root, rand::random)
}

/// The system's clock and chance, and the English names.
pub struct SystemHost;

impl Host for SystemHost {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn random(&self) -> u64 {
        rand::random()
    }

    fn default_names(&self) -> DefaultNames {
        DefaultNames::default()
    }
}

/// The system's files. Unlike the program, this never waits for the disk.
struct Files;

impl Storage for Files {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let Some(entries) = unless_missing(fs::read_dir(folder))? else { return Ok(Vec::new()) };

        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if !path.is_dir() {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(file))
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(file.parent().unwrap())?;

        let draft = file.with_file_name(format!("{DRAFT_PREFIX}{:x}", rand::random::<u64>()));
        fs::write(&draft, bytes)?;
        fs::rename(&draft, file)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        unless_missing(fs::remove_file(file))?;
        Ok(())
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(file).ok()?;
        let age = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Stamp { length: metadata.len(), version: age.as_nanos() })
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}
