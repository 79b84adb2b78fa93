//! A household's games of Reversi as one list, and what can be learned from any list of games.

pub mod departures;
pub mod explorer;
mod games;
pub mod query;
pub mod rehearsal;

pub use games::{Games, count, list, most_frequent_names, new_among, stored_game};
