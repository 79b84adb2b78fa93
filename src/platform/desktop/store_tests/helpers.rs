//! What these tests share.

use std::env;
use std::process::{Command, Stdio};
use std::sync::Arc;

use jiff::Timestamp;
use roundel_core::history::{DefaultNames, Event, GameResult};
use roundel_core::session::Host;
use roundel_core::store::{Folder, Request, StoreLink, WriteJob};
use tempfile::TempDir;

use crate::platform::desktop::store_thread::StoreThread;
use crate::platform::{clock, data_folder};

/// The variable that gives a child process its data folder.
const CHILD_FOLDER: &str = "ROUNDEL_CHILD_FOLDER";

/// The system's clock and chance, and the English names.
pub struct SystemHost;

impl Host for SystemHost {
    fn now(&self) -> Timestamp {
        clock::now()
    }

    fn random(&self) -> u64 {
        rand::random()
    }

    fn default_names(&self) -> DefaultNames {
        DefaultNames::default()
    }
}

/// A data folder that doesn't exist yet, inside a temporary one.
pub fn scratch() -> (TempDir, Folder) {
    let parent = TempDir::new().unwrap();
    let folder = data_folder::at(parent.path().join("data"));
    (parent, folder)
}

pub fn open_store(folder: &Folder) -> StoreThread {
    let (store, _) = StoreThread::open(folder.clone(), Arc::new(|| ())).unwrap();
    store
}

pub fn add_result(store: &mut StoreThread, result: GameResult) {
    store.send(Request::Write(WriteJob::Records(vec![Event::Result(result).into()])));
}

pub fn stored_players(folder: &Folder) -> Vec<String> {
    folder.stored_results().into_iter().map(|result| result.player).collect()
}

/// A command that runs one ignored test of this program on `folder`.
pub fn child(test: &str, folder: &Folder) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env(CHILD_FOLDER, folder.root());
    command
}

/// The folder that this process was given. `None` unless [`child`] has started it.
pub fn folder_from_parent() -> Option<Folder> {
    env::var_os(CHILD_FOLDER).map(data_folder::at)
}
