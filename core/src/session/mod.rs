//! Everything about playing that needs no window: who is playing, what they have chosen, and
//! their games in progress.
//!
//! [`Session`] is the one type. Each file here adds the methods for one subject.

mod board_games;
mod choice;
mod deleting;
mod games;
mod host;
mod library;
mod look;
mod options;
mod players;
mod recording;
mod renaming;
mod reports;
mod saving;
mod state;
#[cfg(test)]
mod tests;
mod ufo_games;
mod undo;

pub use choice::Choice;
pub use games::{Begin, Start};
pub use host::{Host, seed_from};
pub use library::MOST_QUEUED;
pub use look::Look;
pub use renaming::RenameKind;
pub use saving::{Elsewhere, Ending, LiveGame};
pub use state::Session;
pub use ufo_games::UfoGame;
pub use undo::Undo;
