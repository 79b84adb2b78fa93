//! Turns records, replays and settings into the files of a [`Storage`], and back.
//!
//! A file of records is written once, whole, under a name that no other process uses. It is removed
//! only when all that it says is in another file. So nothing needs a lock, and two windows, a network
//! share and a synced folder are one case.
//!
//! A [`Folder`] reads and writes at once, as the commands do. A [`Store`] queues its writes, watches
//! for other writers and keeps the folder tidy, as the window needs. A [`Mirror`] keeps the folder
//! in step with a shared one.

mod allowance;
mod backup;
mod backup_reader;
mod codec;
mod compaction;
mod damage;
mod device;
mod endings;
mod error;
mod export;
mod folder;
mod format1;
mod item;
mod job;
mod keeper;
mod link;
mod loading;
mod log;
mod memory;
mod mirror;
mod replays;
mod report;
mod restore;
mod scanner;
mod segment;
mod settings;
mod spool;
mod storage;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
pub(crate) mod tests;
mod worker;

pub use backup::Backup;
pub use damage::{Damage, FileDamage};
pub use error::{AtPath, BackupError, FileError};
pub use export::{ExportRow, Rival, write_csv};
pub use folder::{Folder, Loaded};
pub use job::{Request, WriteJob};
pub use link::{ImmediateStore, StoreLink};
pub use memory::Memory;
pub use mirror::Mirror;
pub use replays::{REPLAY_EXTENSION, encode_replay, read_replay};
pub use report::{Alert, Report};
pub use restore::{Brings, Restore, Restored};
pub use settings::{Setting, Settings, SystemLook};
pub use spool::Spool;
pub use storage::{DRAFT_PREFIX, MAX_FILE_BYTES, Stamp, Storage};
pub use worker::Store;
