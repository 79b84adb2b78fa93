//! What the tests of the store and of the session share.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{io, iter};

use crate::base::text;
use crate::history::{DefaultNames, Event, Record};
use crate::store::{
    Folder, ImmediateStore, Memory, Report, Request, Spool, Stamp, Storage, StoreLink, WriteJob,
    codec,
};

impl Folder {
    /// The bytes of a file that must exist.
    pub(crate) fn bytes_of(&self, path: &Path) -> Vec<u8> {
        self.read(path).unwrap().unwrap()
    }

    /// Writes a file in the folder, as an editor, a sync tool or an old Roundel would.
    pub(crate) fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root().join(name);
        self.replace(&path, bytes.as_ref()).unwrap();
        path
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.stamp(&self.root().join(name)).is_some()
    }

    pub(crate) fn record_files(&self) -> Vec<PathBuf> {
        self.list(&self.records_folder(), "jsonl").unwrap()
    }

    /// The path of every file that isn't hidden.
    pub(crate) fn all_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for name in ["", "records", "replays", "device", "saves", "kept"] {
            for extension in ["json", "jsonl", "txt"] {
                paths.extend(self.list(&self.root().join(name), extension).unwrap());
            }
        }
        paths
    }

    /// The text of every file.
    pub(crate) fn all_text(&self) -> String {
        self.all_files()
            .iter()
            .map(|path| text::decode(&self.bytes_of(path)).into_owned())
            .collect()
    }

    /// Replaces text in every file, as an editor would.
    pub(crate) fn edit(&self, from: &str, to: &str) {
        assert!(self.all_text().contains(from));
        for path in self.all_files() {
            let edited = text::decode(&self.bytes_of(&path)).replace(from, to);
            self.replace(&path, edited.as_bytes()).unwrap();
        }
    }

    /// A backup from which nothing was left out.
    pub(crate) fn whole_backup(&self) -> String {
        let backup = self.back_up(Spool::in_memory()).unwrap();
        assert_eq!(backup.left_out, []);
        io::read_to_string(backup.contents).unwrap()
    }
}

/// The line of format 1 that holds an event which hasn't changed since.
pub fn old_line(event: &Event) -> String {
    codec::encode(1, event)
}

pub fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

pub fn take_reports(store: &mut ImmediateStore) -> Vec<Report> {
    iter::from_fn(|| store.next_report()).collect()
}

/// Opens, loads and tidies a folder as the window does. Returns what the store reports.
pub fn start(folder: &Folder) -> Vec<Report> {
    let (mut store, _) = ImmediateStore::open(folder.clone());
    store.send(Request::Load(DefaultNames::default()));
    take_reports(&mut store)
}

pub fn write(store: &mut ImmediateStore, event: Event) {
    store.send(Request::Write(WriteJob::Records(vec![Record::from(event)])));
}

/// Files in memory, behind a disk that can fill up or refuse a large file, and a process that can be killed.
#[derive(Clone, Default)]
pub struct Fragile {
    pub files: Memory,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Writing fails for any path that contains this.
    full_at: Option<&'static str>,
    /// After this many more calls, the process is dead and no call does anything.
    calls_left: Option<usize>,
    is_dead: bool,
    /// Reading fails for any file that is longer than this.
    most_bytes: Option<usize>,
}

impl Fragile {
    pub fn folder(&self) -> Folder {
        Folder::unshared(self.clone(), "data")
    }

    pub fn fill_at(&self, word: Option<&'static str>) {
        self.state.lock().unwrap().full_at = word;
    }

    pub fn refuse_to_read_over(&self, bytes: usize) {
        self.state.lock().unwrap().most_bytes = Some(bytes);
    }

    pub fn kill_after(&self, calls: usize) {
        self.state.lock().unwrap().calls_left = Some(calls);
    }

    /// Lets the next process work. Returns whether the last one was killed.
    pub fn revive(&self) -> bool {
        let mut state = self.state.lock().unwrap();
        state.calls_left = None;
        std::mem::take(&mut state.is_dead)
    }

    pub fn is_dead(&self) -> bool {
        self.state.lock().unwrap().is_dead
    }

    fn count_call(&self) -> io::Result<()> {
        let mut state = self.state.lock().unwrap();
        if state.calls_left == Some(0) {
            state.is_dead = true;
            return Err(io::ErrorKind::Interrupted.into());
        }
        state.calls_left = state.calls_left.map(|left| left - 1);
        Ok(())
    }
}

impl Storage for Fragile {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.count_call()?;
        self.files.list(folder)
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        self.count_call()?;
        let Some(bytes) = self.files.read(file)? else { return Ok(None) };

        let most_bytes = self.state.lock().unwrap().most_bytes;
        if most_bytes.is_some_and(|most| bytes.len() > most) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(Some(bytes))
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.count_call()?;
        let full_at = self.state.lock().unwrap().full_at;
        if full_at.is_some_and(|word| file.to_string_lossy().contains(word)) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.replace(file, bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.count_call()?;
        self.files.remove(file)
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        self.files.stamp(file)
    }
}
