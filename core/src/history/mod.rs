//! What has been played: results, saves, players, rankings and progress.

mod archive;
mod archived;
pub mod badges;
pub mod bests;
mod bin;
mod device;
mod event;
pub mod habit;
mod id;
mod ledger;
mod look;
mod name;
pub mod neighbours;
pub mod news;
mod order;
mod player;
mod preference;
mod profile;
pub mod progress;
pub mod rankings;
mod record;
mod rename;
mod result;
mod save;
mod series;
mod study;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod tour;
pub mod turns;

pub use archive::Archive;
pub use archived::{ArchivedAbandon, ArchivedResult};
pub use bin::{BIN_DAYS, BinEntry, Binned, Change, Delete};
pub use device::Device;
pub(crate) use event::EventKind;
pub use event::{Abandon, About, Event, PlayerRecord, Reviewed, Rounds, Solved};
pub use id::Id;
pub(crate) use ledger::Ledger;
pub use look::{ChosenLook, TEXT_SIZES, Theme};
pub use name::{NameError, clean_name};
pub use order::Order;
pub use player::{DefaultNames, GUEST, PICTURES, Player, PlayerKey, Roster, folded};
pub use preference::{Preference, Value};
pub use profile::{BoardOptions, Profile};
pub(crate) use record::Key;
pub use record::Record;
pub use rename::{Origin, Rename, StoredName};
pub use result::{GameResult, Outcome, Play, Role};
pub use save::{Attempt, Party, Save, SavedPlay};
pub use series::Series;
pub use study::Study;
pub use table::ScoreTable;
