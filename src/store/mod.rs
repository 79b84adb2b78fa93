//! The only code that touches the data folder.

mod backup;
mod codec;
mod crash;
mod damage;
mod erase;
mod export;
mod folder;
mod record;
mod restore;
mod settings;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod worker;

pub use backup::BackupError;
pub use damage::Damage;
pub use export::{ExportRow, Rival, write_csv};
#[cfg(feature = "fuzzing")]
pub use folder::read_settings;
pub use folder::{Folder, REPLAY_EXTENSION, encode_replay, read_replay};
pub use restore::Restored;
pub use settings::{Settings, Theme};
pub use worker::{Job, Report, Store};
