//! What has been played: results, saves, rankings and progress. Nothing here reads a file or a clock.

mod archive;
mod event;
mod id;
mod name;
pub mod progress;
pub mod rankings;
mod result;
mod save;
mod table;
#[cfg(test)]
pub mod testing;

pub use archive::{Archive, ArchivedResult};
pub use event::{Abandon, Event, Reviewed, Solved};
pub use id::Id;
pub use name::{NameError, clean_name};
pub use result::{GameResult, Outcome, Play, Role};
pub use save::{Attempt, Save, SavedPlay};
pub use table::ScoreTable;
