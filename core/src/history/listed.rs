//! A game of Reversi as it stands in a list, which may have a million of them.

use std::collections::HashSet;
use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use jiff::civil::Date;

use super::id::Id;
use crate::games::duel::{Notes, Seat};
use crate::games::reversi::notation::{self, Caveat, GameError, GameRecord, Tags};
use crate::games::reversi::{BLACK, Board, Square};

/// What is needed to list, search and store a game.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    /// The id of its result or its study. Any other game's is its [fingerprint](Self::fingerprint).
    pub id: Id,
    /// The names, the event and the date.
    pub tags: Tags,
    /// The moves, without passes.
    pub moves: Box<[Square]>,
    /// Black's final share of 64.
    pub score: Option<u8>,
    /// `None` if it has nothing but defaults.
    details: Option<Box<Details>>,
}

/// What few games have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// The position before the first move.
    pub start: Board,
    /// How many of the first moves were given.
    pub given: usize,
    /// The other lines.
    pub variations: Vec<Vec<Square>>,
    /// The comments, and the other words about it.
    pub notes: Notes,
    /// Why the rest of it couldn't be read. This is never stored.
    pub error: Option<Box<GameError>>,
    /// The choices that were made in reading it. These are never stored.
    pub caveats: Vec<Caveat>,
}

/// Has games share one copy of each name, event and date.
#[derive(Default)]
pub(super) struct TagPool(HashSet<Arc<str>>);

impl TagPool {
    pub fn share(&mut self, tags: [&str; 4]) -> Tags {
        Tags::from(tags.map(|tag| {
            let tag = Tags::fitted(tag);
            if let Some(shared) = self.0.get(tag) {
                return Arc::clone(shared);
            }

            let shared = Arc::<str>::from(tag);
            self.0.insert(Arc::clone(&shared));
            shared
        }))
    }
}

impl ListedGame {
    pub(super) fn new(
        id: Id,
        tags: Tags,
        moves: Vec<Square>,
        score: Option<u8>,
        details: Details,
    ) -> Self {
        let details = if details == Details::default() { None } else { Some(Box::new(details)) };
        Self { id, tags, moves: moves.into(), score, details }
    }

    /// Lists a game under an id that it already has.
    pub fn with_id(id: Id, game: GameRecord) -> Self {
        let score = game.score().map(|score| score as u8);
        let GameRecord { tags, start, moves, variations, given, error, caveats, notes, .. } = game;
        Self::new(
            id,
            tags,
            moves,
            score,
            Details { start, given, variations, notes, error, caveats },
        )
    }

    /// Lists a file's games, each under its fingerprint.
    pub fn of_file(games: Vec<GameRecord>) -> Vec<Arc<Self>> {
        let mut pool = TagPool::default();
        let mut listed = Vec::with_capacity(games.len());

        for game in games {
            let mut game = Self::with_id(Id::new(0), game);
            game.tags = pool.share(game.tag_texts());
            game.id = game.fingerprint();
            listed.push(Arc::new(game));
        }
        listed
    }

    /// The names, the event and the date.
    pub fn tag_texts(&self) -> [&str; 4] {
        let Tags { black, white, event, date } = &self.tags;
        [black, white, event, date]
    }

    /// `None` for a plain game from the usual start.
    pub fn details(&self) -> Option<&Details> {
        self.details.as_deref()
    }

    /// The position before the first move.
    pub fn start(&self) -> Board {
        self.details().map_or_else(Board::default, |details| details.start)
    }

    /// Why part of it couldn't be read.
    pub fn error(&self) -> Option<&GameError> {
        self.details()?.error.as_deref()
    }

    /// Whether it is a game of anti-Reversi, which the fewest discs win.
    pub fn is_anti(&self) -> bool {
        self.details().is_some_and(|details| details.caveats.contains(&Caveat::Anti))
    }

    /// The final lead of `seat` in discs, if the game has a result.
    pub fn lead(&self, seat: Seat) -> Option<i32> {
        let black_lead = 2 * i32::from(self.score?) - 64;
        Some(if seat == BLACK { black_lead } else { -black_lead })
    }

    /// The game as a file would have it.
    pub fn record(&self) -> GameRecord {
        let details = self.details().cloned().unwrap_or_default();

        let mut game = GameRecord::of(self.tags.clone(), details.start, self.moves.iter().copied());
        game.result = self.score;
        game.given = details.given;
        game.variations = details.variations;
        game.notes = details.notes;
        game.caveats = details.caveats;
        game.error = details.error.or(game.error.take());
        game
    }

    /// A hash of all that PGN holds of it. Every computer gets the same.
    pub fn fingerprint(&self) -> Id {
        let mut hasher = FnvHasher::default();
        // No text and no square has this byte, so it parts the fields.
        let mut add = |bytes: &[u8]| {
            hasher.write(bytes);
            hasher.write_u8(u8::MAX);
        };
        let bytes_of = |line: &[Square]| -> Vec<u8> {
            line.iter().map(|square| square.index() as u8).collect()
        };

        for tag in self.tag_texts() {
            add(tag.as_bytes());
        }
        add(&bytes_of(&self.moves));
        add(self.score.as_slice());

        if self.start() != Board::default() {
            add(notation::write_position(&self.start()).as_bytes());
        }
        if let Some(Details { variations, notes, .. }) = self.details() {
            let mut lines: Vec<Vec<u8>> = variations.iter().map(|line| bytes_of(line)).collect();
            lines.sort();
            for line in lines {
                add(&line);
            }
            if !notes.is_empty() {
                add(&serde_json::to_vec(notes).unwrap_or_default());
            }
        }
        Id::new(hasher.finish())
    }
}

/// The day that a date's tag stands for. If only its year is sure, that is the first of January.
pub fn day_of(date: &str) -> Option<Date> {
    let mut numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let first = numbers.next()?;

    let [year, month, day] = match first.len() {
        8 => [&first[..4], &first[4..6], &first[6..]],
        4 => [first, numbers.next().unwrap_or("1"), numbers.next().unwrap_or("1")],
        // The day and the month before a year could be in either order.
        _ => [numbers.find(|number| number.len() == 4)?, "1", "1"],
    };

    let year = year.parse().ok()?;
    let exact = Date::new(year, month.parse().unwrap_or(0), day.parse().unwrap_or(0));
    exact.or_else(|_| Date::new(year, 1, 1)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_far_as_it_is_sure() {
        for (tag, expected) in [
            ("2024.05.17", "2024-05-17"),
            ("2024-05-17 21:03", "2024-05-17"),
            ("20240517", "2024-05-17"),
            ("2024.05.??", "2024-05-01"),
            ("1990", "1990-01-01"),
            ("05/06/2024", "2024-01-01"),
            ("2024.13.45", "2024-01-01"),
        ] {
            assert_eq!(day_of(tag).unwrap().to_string(), expected, "{tag}");
        }
        assert_eq!(day_of("last week"), None);
    }

    #[test]
    fn a_fingerprint_is_fixed_and_tells_apart_what_differs() {
        let fingerprint = |text| ListedGame::of_file(notation::read_text(text).unwrap())[0].id;
        let plain = fingerprint("[Black \"Ann\"]\nf5 d6");

        assert_eq!(plain.to_string(), "d7196b9f318fb0ce");
        assert_eq!(plain, fingerprint("(;PB[Ann]B[f5]W[d6];)"));
        for other in [
            "[White \"Ann\"]\nf5 d6",
            "[Black \"Ann\"]\nf5 f6",
            "[Black \"Ann\"]\nf5 d6 1-0",
            "[Black \"Ann\"]\nf5 d6 {sound}",
            "[Black \"Ann\"]\nf5 d6 (f6)",
        ] {
            assert_ne!(plain, fingerprint(other), "{other}");
        }
    }
}
