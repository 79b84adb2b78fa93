//! What the store's tests share.

use std::io::Read;
use std::iter;
use std::path::Path;

use crate::store::{
    BackupError, Folder, ImmediateStore, Job, Report, Request, Restored, Spool, StoreLink,
};

impl Folder {
    /// The bytes of a file that must exist.
    pub fn bytes_of(&self, path: &Path) -> Vec<u8> {
        self.read(path).unwrap().unwrap()
    }

    /// Writes a file as an editor or a broken disk would.
    pub fn overwrite(&self, path: &Path, bytes: impl AsRef<[u8]>) {
        self.replace(path, bytes.as_ref()).unwrap();
    }

    /// The bytes of every file.
    pub fn all_files(&self) -> Vec<Vec<u8>> {
        let folders =
            [self.root().into(), self.saves_folder(), self.replays_folder(), self.kept_folder()];
        let paths = folders.iter().flat_map(|folder| self.storage.list(folder).unwrap());
        paths.map(|path| self.bytes_of(&path)).collect()
    }

    /// A backup from which nothing was left out.
    pub fn whole_backup(&self) -> String {
        let mut backup = self.back_up(Spool::in_memory()).unwrap();
        assert_eq!(backup.left_out, []);

        let mut text = String::new();
        backup.contents.read_to_string(&mut text).unwrap();
        text
    }

    /// Restores a backup that is given as text.
    pub fn restore_text(&self, backup: &str) -> Result<Restored, BackupError> {
        self.restore(backup.as_bytes(), Path::new("backup"), Spool::in_memory())
    }
}

pub fn take_reports(store: &mut ImmediateStore) -> Vec<Report> {
    iter::from_fn(|| store.next_report()).collect()
}

/// Opens and loads a folder as the window does. Returns what the store reports.
pub fn start(folder: &Folder) -> Vec<Report> {
    let (mut store, _) = ImmediateStore::open(folder.clone());
    store.send(Request::Load);
    take_reports(&mut store)
}

pub fn write(store: &mut ImmediateStore, job: Job) {
    store.send(Request::Write(job));
}
