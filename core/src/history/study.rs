//! A game that is kept to be studied.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::id::Id;
use crate::games::Game;
use crate::games::duel::{Seat, Transcript};

/// A game from a file or from the analysis board, with its variations. The variations of a game
/// that was played here are kept in one too, under its result's id. Of two for one id the later counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub id: Id,
    pub at: Timestamp,
    pub game: Game,
    /// Who kept it.
    pub player: String,
    /// The side that they say they played.
    pub seat: Option<Seat>,
    pub transcript: Transcript,
    /// Each runs from the start, and is spelt like the transcript's moves.
    pub variations: Vec<String>,
    /// The two sides' names, the event and the date, as the file gave them.
    pub tags: [String; 4],
    /// Black's share of 64 as the file gave it.
    pub result: Option<u8>,
}
