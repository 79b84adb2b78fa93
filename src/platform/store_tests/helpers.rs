//! What these tests share.

use std::path::PathBuf;
use std::sync::Arc;

use roundel_core::history::{Event, GameResult};
use roundel_core::store::{Folder, Job, Request, StoreLink};
use tempfile::TempDir;

use crate::platform::data_folder;
use crate::platform::store_thread::StoreThread;

/// A data folder that doesn't exist yet, inside a temporary one.
pub fn scratch() -> (TempDir, Folder) {
    let parent = TempDir::new().unwrap();
    let folder = data_folder::at(parent.path().join("data"));
    (parent, folder)
}

pub fn results_path(folder: &Folder) -> PathBuf {
    folder.root().join("results.jsonl")
}

pub fn open_store(folder: &Folder) -> StoreThread {
    let (store, _) = StoreThread::open(folder.clone(), Arc::new(|| ())).unwrap();
    store
}

pub fn write(store: &mut StoreThread, job: Job) {
    store.send(Request::Write(job));
}

pub fn add_result(store: &mut StoreThread, result: GameResult) {
    write(store, Job::Append(vec![Event::Result(result)]));
}

pub fn stored_players(folder: &Folder) -> Vec<String> {
    folder.stored_results().into_iter().map(|result| result.player).collect()
}
