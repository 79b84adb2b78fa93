//! What has been played: results, saves, players, rankings and progress.

mod archive;
mod archived;
pub mod badges;
mod device;
mod event;
mod id;
mod name;
pub mod news;
mod player;
pub mod progress;
pub mod rankings;
mod renames;
mod result;
mod save;
mod series;
mod study;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use archive::Archive;
pub use archived::ArchivedResult;
pub use device::Device;
pub(crate) use event::EventKind;
pub use event::{Abandon, Delete, Event, PlayerRecord, Rename, Reviewed, Rounds, Solved};
pub use id::Id;
pub use name::{NameError, clean_name};
pub use player::{GUEST, PICTURES, Player, PlayerKey, Roster, folded};
pub(crate) use renames::StoredName;
pub use result::{GameResult, Outcome, Play, Role};
pub use save::{Attempt, Party, Save, SavedPlay};
pub use series::Series;
pub use study::Study;
pub use table::ScoreTable;
