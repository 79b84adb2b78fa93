//! Everything about playing that needs no window: who is playing, what they have chosen, and
//! their games in progress.
//!
//! [`Session`] is the one type. Each file here adds the methods for one subject.

mod board_games;
mod cache;
mod choice;
mod deleting;
mod games;
mod host;
mod options;
mod players;
mod renaming;
mod reports;
mod state;
#[cfg(test)]
mod tests;
mod ufo_games;

pub use cache::Replaced;
pub use choice::Choice;
pub use games::{Begin, Ending, LiveGame, Start};
pub use host::{DefaultNames, Host, seed_from};
pub use renaming::{RenameKind, Undo};
pub use state::Session;
pub use ufo_games::UfoGame;
