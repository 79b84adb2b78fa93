//! A game that is kept to be studied.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::id::Id;
use crate::games::Game;
use crate::games::duel::{Seat, Transcript};

/// A game from a file or from the analysis board, with its variations.
///
/// A game that was played here gets a study too, under its result's id, to hold its variations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// Its own id, or that of its result.
    pub id: Id,
    /// When it was last changed. Of two studies with one id, the later counts.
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
}
