//! Turns results, saves, replays and settings into the files of a [`Storage`], and back.
//!
//! A [`Folder`] reads and writes at once, as the commands do. A [`Store`] queues its writes and
//! tries failed ones again, as the window needs.

mod backup;
mod codec;
mod damage;
mod erase;
mod error;
mod export;
mod folder;
mod job;
mod link;
mod memory;
mod profile;
mod record;
mod report;
mod restore;
mod scanner;
mod settings;
mod settings_file;
mod spool;
mod storage;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod worker;

pub use backup::Backup;
pub use damage::{Damage, FileDamage};
pub use error::{AtPath, BackupError, FileError};
pub use export::{ExportRow, Rival, write_csv};
pub use folder::{Folder, Loaded};
pub use job::{Job, Request};
pub use link::{ImmediateStore, StoreLink};
pub use memory::Memory;
pub use profile::{BoardOptions, Profile};
pub use record::{REPLAY_EXTENSION, encode_replay};
pub use report::{Alert, Report};
pub use restore::Restored;
pub use scanner::read_replay;
pub use settings::{Settings, Theme};
pub use settings_file::read_settings;
pub use spool::Spool;
pub use storage::{DRAFT_PREFIX, MAX_FILE_BYTES, Patch, Stamp, Storage, bytes_to_append};
pub use worker::Store;
