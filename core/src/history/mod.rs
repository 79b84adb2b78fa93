//! What has been played: results, saves, rankings and progress. Nothing here reads a file or a clock.

mod archive;
pub mod badges;
mod device;
mod event;
mod id;
mod name;
pub mod news;
mod player;
pub mod progress;
pub mod rankings;
mod result;
mod save;
mod study;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use archive::{Archive, ArchivedResult, Signature};
pub use device::Device;
pub use event::{Abandon, Event, Joined, Reviewed, Rounds, Solved};
pub use id::Id;
pub use name::{NameError, clean_name};
pub use player::{GUEST, PICTURES, Player, PlayerKey, Roster, Sitting, folded};
pub use result::{GameResult, Outcome, Play, Role};
pub use save::{Attempt, Party, Save, SavedPlay, Slot};
pub use study::Study;
pub use table::ScoreTable;
