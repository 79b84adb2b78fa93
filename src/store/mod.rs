//! Results, rankings, saves and settings: the only code that touches the data folder.

mod archive;
mod backup;
mod codec;
mod crash;
mod export;
mod folder;
mod id;
mod name;
pub mod progress;
pub mod rankings;
mod record;
mod result;
mod save;
mod settings;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trouble;
mod worker;

pub use archive::{Archive, Entry};
pub use backup::{BackupError, Restored};
pub use export::{Rival, Row, write_csv};
pub use folder::{Folder, read_replay, write_file, write_replay_file};
pub use id::Id;
pub use name::{BadName, clean_name};
pub use record::{Abandon, Record, Rename, Reviewed, Role, Solved};
pub use result::{Device, Game, GameResult, Outcome, Play, Table, now, today};
pub use save::{Progress, Save, Standing, Ticket};
pub use settings::{Settings, Theme};
pub use trouble::{FileError, Finding, Trouble};
pub use worker::{Job, Report, Store};
