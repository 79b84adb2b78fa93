//! A game that is kept to be studied.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::id::Id;
use super::listed::{ListedGame, day_of};
use super::order::Order;
use super::player::PlayerKey;
use crate::games::Game;
use crate::games::duel::{Notes, Opponent, Position, Seat, Setup, Transcript, join_moves};
use crate::games::reversi::notation::{self, GameRecord};
use crate::games::reversi::{Board, squares};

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
    /// The two sides' names, the event and the date. In the study of a result, those that
    /// aren't empty take the place of the result's own.
    pub tags: [String; 4],
    /// Black's final count out of 64 discs, as the file gave it.
    pub result: Option<u8>,
    /// The comments, and the other words about it.
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    /// The orders of the versions that this one was made from. A session fills it in.
    ///
    /// Two versions that don't replace each other were made out of touch, and keep both their lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Order>,
}

impl Study {
    /// A listed game in this form. Nobody has kept it, so it has no player.
    pub fn of_listed(game: &ListedGame, at: Timestamp) -> Self {
        let details = game.details().cloned().unwrap_or_default();

        let setup = Setup::against(Opponent::Friend);
        let mut transcript = Transcript::new(setup, 0, join_moves(&game.moves));
        transcript.given = details.given;
        if details.start != Board::default() {
            transcript.start = Some(notation::write_position(&details.start));
        }

        Self {
            id: game.id,
            at,
            game: Game::Reversi,
            player: String::new(),
            seat: None,
            transcript,
            variations: details.variations.iter().map(|line| join_moves(line)).collect(),
            tags: game.tags.to_stored(),
            result: game.score,
            notes: details.notes,
            replaces: Vec::new(),
        }
    }

    /// A study of Reversi as a file would have it. `None` if its moves are damaged.
    pub fn record(&self) -> Option<GameRecord> {
        let Transcript { start, moves, given, .. } = &self.transcript;
        let start = match start {
            Some(written) => Board::set_up(written)?,
            None => Board::default(),
        };

        let mut record = GameRecord::of(self.tags.clone().into(), start, squares(moves));
        record.result = self.result.filter(|&score| score <= 64);
        record.given = record.moves.len().min(*given);
        record.notes = self.notes.clone();

        let variations = self.variations.iter().map(|line| squares(line));
        record.variations = variations.filter(|line| start.after_line(line).is_some()).collect();
        if record.error.is_none() { Some(record) } else { None }
    }

    /// Sets the result from text such as `40-24` or `1-0`, or to none if the text is empty.
    ///
    /// Returns whether the text could be read.
    pub fn set_result(&mut self, text: &str) -> bool {
        // The keys on the screen have no hyphen.
        let result =
            notation::read_result(text).or_else(|| notation::read_result(&text.replace(' ', "-")));
        let is_read = result.is_some() || text.trim().is_empty();
        if is_read {
            self.result = result;
        }
        is_read
    }

    /// The side that a player had: the one that they said, or else the one with a name of theirs.
    pub fn seat_of(&self, player: PlayerKey, own_names: &[String]) -> Option<Seat> {
        if self.seat.is_some() && PlayerKey::of(&self.player) == player {
            return self.seat;
        }

        let is_own = |tag| own_names.iter().any(|name| PlayerKey::of(name) == PlayerKey::of(tag));
        Seat::BOTH.into_iter().zip(&self.tags).find(|(_, tag)| is_own(tag)).map(|(seat, _)| seat)
    }

    /// The day on which it was played, or else the day on which it was last changed.
    pub fn day(&self) -> Date {
        let [.., date] = &self.tags;
        day_of(date).unwrap_or_else(|| TimeZone::UTC.to_datetime(self.at).date())
    }

    /// Takes in the lines and the comments of another version that this one lacks.
    pub(super) fn add_lines_of(&mut self, other: &Self) {
        self.notes.add_comments_of(&other.notes);

        for line in [&other.transcript.moves].into_iter().chain(&other.variations) {
            let holds_it = |own: &String| own.starts_with(line);
            if !holds_it(&self.transcript.moves) && !self.variations.iter().any(holds_it) {
                self.variations.push(line.clone());
            }
        }
    }
}
