//! The store's files in IndexedDB.
//!
//! IndexedDB answers later, and the store wants its answers at once. So the page keeps every file
//! in memory, and commits those that have changed together, in one transaction.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, mem};

use idb::{DatabaseEvent, Factory, ObjectStoreParams, Query, Transaction, TransactionMode};
use js_sys::Uint8Array;
use roundel_core::store::{Memory, Stamp, Storage};
use wasm_bindgen::JsValue;

use super::scripts;

const NAME: &str = "roundel";
const VERSION: u32 = 1;
/// The one object store. A key is a file's path, and its value is the file's bytes.
const FILES: &str = "files";

/// The page's copy of the files. Its clones share them.
#[derive(Clone, Default)]
pub struct Files {
    memory: Memory,
    /// The files that have been written or removed since they were last committed.
    changed: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Files {
    fn changed(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.changed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether anything is waiting to be committed.
    pub fn has_changes(&self) -> bool {
        !self.changed().is_empty()
    }

    /// Whether there is no file at all, as on a first visit.
    pub fn is_empty(&self) -> bool {
        self.memory.paths().is_empty()
    }

    /// Takes a file as the database has it, unless this page has a newer one.
    fn take_in(&self, path: &Path, value: Option<JsValue>) {
        if self.changed().contains(path) {
            return;
        }

        let outcome = match value {
            Some(value) => self.memory.replace(path, &Uint8Array::new(&value).to_vec()),
            None => self.memory.remove(path),
        };
        debug_assert!(outcome.is_ok(), "files in memory can always be changed");
    }
}

impl Storage for Files {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.memory.list(folder)
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        self.memory.read(file)
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.changed().insert(file.into());
        self.memory.replace(file, bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        if self.memory.stamp(file).is_some() {
            self.changed().insert(file.into());
        }
        self.memory.remove(file)
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        self.memory.stamp(file)
    }
}

/// A connection to the browser's database.
pub struct Database(idb::Database);

impl Database {
    /// Opens the database, and makes it if this is the first visit.
    pub async fn open() -> io::Result<Self> {
        Self::connect().await.map(Self).map_err(io_error)
    }

    async fn connect() -> Result<idb::Database, idb::Error> {
        let mut opening = Factory::new()?.open(NAME, Some(VERSION))?;
        opening.on_upgrade_needed(|event| {
            // Without the object store, the first read fails and says so.
            if let Ok(database) = event.database() {
                database.create_object_store(FILES, ObjectStoreParams::new()).ok();
            }
        });
        opening.await
    }

    /// Copies every file to `files`.
    pub async fn read_all(&self, files: &Files) -> io::Result<()> {
        let (keys, values) = self.keys_and_values().await.map_err(io_error)?;
        for (key, value) in keys.iter().zip(values) {
            if let Some(path) = key.as_string() {
                files.take_in(path.as_ref(), Some(value));
            }
        }
        Ok(())
    }

    async fn keys_and_values(&self) -> Result<(Vec<JsValue>, Vec<JsValue>), idb::Error> {
        let transaction = self.0.transaction(&[FILES], TransactionMode::ReadOnly)?;
        let store = transaction.object_store(FILES)?;

        let keys = store.get_all_keys(None, None)?.into_future();
        let values = store.get_all(None, None)?.into_future();
        Ok((keys.await?, values.await?))
    }

    /// Copies the files that another tab has changed to `files`, all at one moment.
    pub async fn read_again(&self, files: &Files, paths: &[String]) -> io::Result<()> {
        let values = self.values(paths).await.map_err(io_error)?;
        for (path, value) in paths.iter().zip(values) {
            files.take_in(path.as_ref(), value);
        }
        Ok(())
    }

    async fn values(&self, paths: &[String]) -> Result<Vec<Option<JsValue>>, idb::Error> {
        let transaction = self.0.transaction(&[FILES], TransactionMode::ReadOnly)?;
        let store = transaction.object_store(FILES)?;

        let mut requests = Vec::new();
        for path in paths {
            requests.push(store.get(Query::Key(path.into()))?.into_future());
        }
        let mut values = Vec::new();
        for request in requests {
            values.push(request.await?);
        }
        Ok(values)
    }

    /// Stores all the changes to `files`, or else none. Those that fail wait for the next commit.
    pub async fn commit(&self, files: &Files) -> io::Result<()> {
        let paths = mem::take(&mut *files.changed());
        match self.write(files, &paths).await {
            Ok(()) => {
                scripts::announce_changes(paths.iter().map(|path| key_of(path)).collect());
                Ok(())
            }
            Err(error) => {
                files.changed().extend(paths);
                Err(io_error(error))
            }
        }
    }

    async fn write(&self, files: &Files, paths: &BTreeSet<PathBuf>) -> Result<(), idb::Error> {
        let transaction = self.0.transaction(&[FILES], TransactionMode::ReadWrite)?;
        if let Err(error) = queue_writes(&transaction, files, paths) {
            // A part of the changes could remove a file without writing the one that replaces it.
            transaction.abort().ok();
            return Err(error);
        }

        // An aborted transaction keeps its error, but awaiting it consumes it.
        let handle = JsValue::from(transaction.commit()?);
        let outcome = Transaction::try_from(handle.clone())?.await;
        if outcome.is_ok_and(|outcome| outcome.is_committed()) {
            return Ok(());
        }
        let cause = Transaction::try_from(handle)?.error();
        Err(cause.map_or(idb::Error::DomExceptionNotFound, idb::Error::DomException))
    }
}

fn queue_writes(
    transaction: &Transaction,
    files: &Files,
    paths: &BTreeSet<PathBuf>,
) -> Result<(), idb::Error> {
    let store = transaction.object_store(FILES)?;
    for path in paths {
        let key = JsValue::from(key_of(path));
        if let Ok(Some(bytes)) = files.read(path) {
            store.put(&Uint8Array::from(&bytes[..]), Some(&key))?;
        } else {
            store.delete(Query::Key(key))?;
        }
    }
    Ok(())
}

fn key_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn io_error(error: idb::Error) -> io::Error {
    match error {
        idb::Error::DomException(cause) if cause.name() == "QuotaExceededError" => {
            io::ErrorKind::StorageFull.into()
        }
        idb::Error::DomException(cause) => io::Error::other(cause.name()),
        other => io::Error::other(other.to_string()),
    }
}
