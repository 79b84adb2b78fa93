//! A game that is kept to be studied.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::id::Id;
use super::order::Order;
use crate::games::Game;
use crate::games::duel::{Seat, Transcript};

/// A game from a file or from the analysis board, with its variations.
///
/// A game that was played here gets a study too, under its result's id, to hold its variations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// Its own id, or that of its result.
    pub id: Id,
    /// When it was last changed.
    pub at: Timestamp,
    /// The game that it is a study of.
    pub game: Game,
    /// Who kept it.
    pub player: String,
    /// The side that they say they played.
    pub seat: Option<Seat>,
    /// The main line.
    pub transcript: Transcript,
    /// The other lines. Each runs from the start, and is written like the transcript's moves.
    pub variations: Vec<String>,
    /// The two sides' names, the event and the date, as the file gave them.
    pub tags: [String; 4],
    /// Black's final count out of 64 discs, as the file gave it.
    pub result: Option<u8>,
    /// The orders of the versions that this one was made from. A session fills it in.
    ///
    /// Two versions that don't replace each other were made out of touch, and keep both their lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Order>,
}

impl Study {
    /// Takes in, as variations, the lines of another version that this one lacks.
    pub(super) fn add_lines_of(&mut self, other: &Self) {
        for line in [&other.transcript.moves].into_iter().chain(&other.variations) {
            let holds_it = |own: &String| own.starts_with(line);
            if !holds_it(&self.transcript.moves) && !self.variations.iter().any(holds_it) {
                self.variations.push(line.clone());
            }
        }
    }
}
