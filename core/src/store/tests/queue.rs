//! What the store does with writes that fail.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::helpers::{take_reports, write};
use crate::history::testing::{reversi_save, ufo};
use crate::history::{Event, GameResult};
use crate::store::{
    Alert, Folder, ImmediateStore, Job, Memory, Patch, Report, Request, Stamp, Storage, Store,
};

/// A storage that refuses to write to any path that contains the word in `broken`.
#[derive(Clone, Default)]
struct Failing {
    files: Memory,
    broken: Arc<Mutex<Option<&'static str>>>,
}

impl Failing {
    fn break_paths_with(&self, word: Option<&'static str>) {
        *self.broken.lock().unwrap() = word;
    }

    fn check(&self, path: &Path) -> io::Result<()> {
        match *self.broken.lock().unwrap() {
            Some(word) if path.to_string_lossy().contains(word) => {
                Err(io::ErrorKind::StorageFull.into())
            }
            _ => Ok(()),
        }
    }
}

impl Storage for Failing {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        self.files.read(file)
    }

    fn append(&self, file: &Path, lines: &str) -> io::Result<()> {
        self.check(file)?;
        self.files.append(file, lines)
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check(file)?;
        self.files.replace(file, bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.check(file)?;
        self.files.remove(file)
    }

    fn patch(&self, file: &Path, plan: &mut dyn FnMut(&[u8]) -> Vec<Vec<Patch>>) -> io::Result<()> {
        self.check(file)?;
        self.files.patch(file, plan)
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        self.files.stamp(file)
    }
}

fn folder_broken_at(word: &'static str) -> (Failing, Folder) {
    let storage = Failing::default();
    storage.break_paths_with(Some(word));
    (storage.clone(), Folder::new(storage, "data"))
}

#[test]
fn a_save_stays_until_its_result_is_stored() {
    let (storage, folder) = folder_broken_at("results");
    let (mut store, _) = ImmediateStore::open(folder.clone());
    let save = reversi_save("f5");
    let result = GameResult { id: save.attempt.id, ..ufo("Ann", 1, 0) };

    write(&mut store, Job::Save(Box::new(save.clone())));
    write(&mut store, Job::Append(vec![Event::Result(result.clone())]));
    write(&mut store, Job::RemoveSave(result.id));
    assert!(matches!(take_reports(&mut store)[..], [Report::Alert(Alert::WriteFailed(_))]));
    assert_eq!(folder.load_saves().unwrap().0, [save]);

    storage.break_paths_with(None);
    write(&mut store, Job::Erase);
    assert!(matches!(take_reports(&mut store)[..], [Report::Alert(Alert::WriteRecovered)]));
    assert_eq!(folder.load_saves().unwrap().0, []);
    assert_eq!(folder.stored_results(), [result]);
}

#[test]
fn a_save_that_cannot_be_written_delays_no_result_and_can_be_rescued() {
    let (_, folder) = folder_broken_at("saves");
    let (mut store, _) = Store::open(folder.clone(), drop);
    let save = reversi_save("f5");

    store.accept(Request::Write(Job::Save(Box::new(save.clone()))));
    store.accept(Request::Write(Job::Append(vec![Event::Result(ufo("Ann", 1, 0))])));
    store.flush();
    assert_eq!(folder.stored_results().len(), 1);
    assert!(store.needs_retry());

    let elsewhere = Folder::in_memory();
    elsewhere.restore_text(&store.unsaved()).unwrap();
    assert_eq!(elsewhere.load_saves().unwrap().0, [save]);
}
