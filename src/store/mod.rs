//! The only code that touches the data folder.

mod backup;
mod codec;
mod crash;
mod damage;
mod export;
mod folder;
mod record;
mod settings;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod worker;

pub use backup::{BackupError, Restored};
pub use damage::Damage;
pub use export::{ExportRow, Rival, write_csv};
pub use folder::{Folder, read_replay, write_replay_file};
pub use settings::{Settings, Theme};
pub use worker::{Job, Report, Store};
