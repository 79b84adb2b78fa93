//! Adding games to the library, and lines to a repertoire.

use std::sync::Arc;

use super::state::Session;
use super::undo::Undo;
use crate::games::duel::{Seat, join_moves};
use crate::games::reversi::Square;
use crate::games::reversi::repertoire::positions;
use crate::history::{Batch, Event, Id, ListedGame};
use crate::store::StoreLink;

/// The most games that wait for a review. Their ids are stored in one record.
pub const MOST_QUEUED: usize = 10_000;

impl<S: StoreLink> Session<S> {
    /// A number that changes whenever the library's games may have.
    pub fn library_revision(&self) -> u64 {
        self.library_revision
    }

    /// Adds games that [the library lacks](crate::library::new_among).
    pub fn add_games(&mut self, games: Vec<Arc<ListedGame>>) -> Undo {
        let added: Vec<Id> = games.iter().map(|game| game.id).collect();
        let restored = self.next_order();

        let mut records = self.put_in_order(Batch::all_of(games).into_iter().map(Event::Batch));
        for record in &mut records {
            // A game that was deleted has the same id when it is added again.
            if record.event.ids().any(|id| self.archive.is_deleted(id)) {
                record.restored = restored;
            }
        }

        self.store_records(records);
        Undo { added, ..Undo::default() }
    }

    /// Has games reviewed in the background, ahead of any that are waiting.
    pub fn queue_reviews(&mut self, games: impl IntoIterator<Item = Id>) {
        let mut seen = rustc_hash::FxHashSet::default();
        let waiting = self.profile().review_queue.iter().copied();
        let needed = games
            .into_iter()
            .chain(waiting)
            .filter(|&id| self.archive.review(id).is_none() && seen.insert(id));

        let queue: Vec<Id> = needed.take(MOST_QUEUED).collect();
        self.change_profile(|profile| profile.review_queue = queue);
    }

    /// Adds a line to the player's repertoire, in place of any that it only lengthens.
    pub fn keep_line(&mut self, seat: Seat, line: &[Square]) {
        let moves = join_moves(line);
        self.change_profile(|profile| {
            profile.lines[seat].retain(|known| !moves.starts_with(known));
            profile.lines[seat].insert(moves);
        });
    }

    /// Takes out of the player's repertoire the lines that end where this one does.
    pub fn drop_line(&mut self, seat: Seat, line: &[Square]) {
        let Some(end) = positions(line).pop() else { return };
        let repertoire = self.profile().repertoire(seat);
        let dropped: Vec<String> = repertoire.lines_ending_in(&end).map(join_moves).collect();

        self.change_profile(|profile| profile.lines[seat].retain(|known| !dropped.contains(known)));
    }
}
