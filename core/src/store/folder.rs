//! Where a data folder's files are.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::damage::FileDamage;
use super::error::{AtPath, FileError};
use super::memory::Memory;
use super::storage::{DRAFT_PREFIX, Stamp, Storage};

/// What was read, and what was wrong with the rest.
pub type Loaded<T> = Result<(T, Vec<FileDamage>), FileError>;

/// The place where records, replays and settings are stored.
///
/// Each write is complete when it returns. Clones use the same files.
///
/// ```
/// use roundel_core::history::{Event, Id, Order, PlayerRecord, Record};
/// use roundel_core::store::{Folder, Spool};
///
/// let now = jiff::Timestamp::UNIX_EPOCH;
/// let ann = PlayerRecord { id: Id::new(1), at: now, name: "Ann".into(), picture: 3 };
/// let old = Folder::in_memory();
/// old.write_records([Record::new(Event::Player(ann), Order::at(now))])?;
///
/// let backup = old.back_up(Spool::in_memory())?;
/// let new = Folder::in_memory();
/// let restore = new.plan_restore(backup.contents, "backup.jsonl".as_ref(), Spool::in_memory())?;
/// assert_eq!(restore.brings.players, ["Ann"]);
///
/// restore.apply(now)?;
/// let (archive, _) = new.load_archive()?;
/// assert_eq!(archive.roster()[0].name, "Ann");
/// # Ok::<(), roundel_core::store::BackupError>(())
/// ```
#[derive(Clone)]
pub struct Folder {
    storage: Arc<dyn Storage>,
    root: PathBuf,
    /// A shared folder that is read along with this one.
    shared_root: Option<PathBuf>,
    random: fn() -> u64,
}

impl Folder {
    /// The folder at `root` in a storage. It needn't exist until something is written.
    ///
    /// New files are named from `random`, which mustn't repeat itself in any process.
    pub fn new(
        storage: impl Storage + 'static,
        root: impl Into<PathBuf>,
        random: fn() -> u64,
    ) -> Self {
        Self { storage: Arc::new(storage), root: root.into(), shared_root: None, random }
    }

    /// A folder in a storage that only this process uses.
    pub fn unshared(storage: impl Storage + 'static, root: impl Into<PathBuf>) -> Self {
        static FILES_NAMED: AtomicU64 = AtomicU64::new(0);
        Self::new(storage, root, || FILES_NAMED.fetch_add(1, Ordering::Relaxed))
    }

    /// An empty folder that lasts as long as its clones do.
    pub fn in_memory() -> Self {
        Self::unshared(Memory::default(), "data")
    }

    /// Another folder in the same storage.
    pub fn at(&self, root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), shared_root: None, ..self.clone() }
    }

    /// This folder, but reading a shared one too. It still writes only to itself.
    pub fn with_shared(self, shared_root: impl Into<PathBuf>) -> Self {
        Self { shared_root: Some(shared_root.into()), ..self }
    }

    /// The shared folder that is read along with this one.
    pub fn shared(&self) -> Option<Self> {
        self.shared_root.as_ref().map(|root| self.at(root))
    }

    /// Where the folder is in its storage.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder that holds the files of records.
    pub fn records_folder(&self) -> PathBuf {
        self.root.join("records")
    }

    pub(super) fn replays_folder(&self) -> PathBuf {
        self.root.join("replays")
    }

    /// The folder that holds the settings. It is never copied to a shared folder.
    pub(super) fn device_folder(&self) -> PathBuf {
        self.root.join("device")
    }

    /// A path in `folder` that no other writer will use.
    pub(super) fn fresh_path(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{:016x}.jsonl", (self.random)()))
    }

    pub(super) fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.storage.stamp(path)
    }

    pub(super) fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        self.storage.read(path).at(path)
    }

    pub(super) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.storage.replace(path, bytes).at(path)
    }

    pub(super) fn remove(&self, path: &Path) -> Result<(), FileError> {
        self.storage.remove(path).at(path)
    }

    /// The files in `folder` that have an extension. Hidden ones are drafts, ours or a sync tool's.
    pub(super) fn list(&self, folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = self.storage.list(folder).at(folder)?;
        paths.retain(|path| {
            path.extension().is_some_and(|own| own == extension) && !name_starts_with(path, ".")
        });
        Ok(paths)
    }

    /// Removes the drafts that a kill has left in `folder`. A writer whose draft goes starts again.
    pub(super) fn remove_drafts(&self, folder: &Path) -> Result<(), FileError> {
        for path in self.storage.list(folder).at(folder)? {
            if name_starts_with(&path, DRAFT_PREFIX) {
                self.remove(&path)?;
            }
        }
        Ok(())
    }
}

/// The name of a file, without its folder.
pub(super) fn name_of(path: &Path) -> &[u8] {
    path.file_name().unwrap_or_default().as_encoded_bytes()
}

pub(super) fn name_starts_with(path: &Path, start: &str) -> bool {
    name_of(path).starts_with(start.as_bytes())
}
