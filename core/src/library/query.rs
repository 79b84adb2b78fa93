//! Finds games by their players, their event, their notes, their opening or a position.

use std::ops::Range;
use std::sync::Arc;

use caseless::Caseless;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::cpu;
use crate::games::duel::{Position, Seat};
use crate::games::reversi::finder::Finder;
use crate::games::reversi::openings::{OPENINGS, board_after};
use crate::games::reversi::{BLACK, Board, Square, WHITE, joined_squares, notation};
use crate::history::{Id, ListedGame};

/// A word stands for an opening once it has this many of the first letters of its name.
const LETTERS_OF_OPENING: usize = 3;
/// Fewer games than this aren't worth a thread of their own.
const LEAST_PART: usize = 2000;

/// A set of a query's words, with a bit for each.
type Words = u128;

/// The side that a player had in each of their games.
pub type OwnSeats = FxHashMap<Id, Seat>;

/// What is being looked for.
pub struct Query {
    /// Each of these must be in a game's tags or notes, or name an opening that it went through.
    words: Vec<Word>,
    /// The position that was typed, or that the typed moves lead to.
    position: Option<Finder>,
    /// If this is set, only these games are wanted, and their seats stand for the named player.
    pub own: Option<OwnSeats>,
    /// The side that the player who is named must have had.
    pub seat: Option<Seat>,
    /// 1 if that player must have won, 0 if drawn and −1 if lost. If nobody is named, it is about
    /// `seat`, or else Black.
    pub outcome: Option<i32>,
}

struct Word {
    text: String,
    /// The openings that have it in their name.
    openings: Vec<Finder>,
}

impl Word {
    fn new(text: String) -> Self {
        let is_meant = |part: &String| {
            *part == text || (text.len() >= LETTERS_OF_OPENING && part.starts_with(&text))
        };

        let mut openings = Vec::new();
        for (name, moves) in OPENINGS {
            if words_of(name).iter().any(is_meant) {
                openings.extend(board_after(moves).as_ref().map(Finder::new));
            }
        }
        Self { text, openings }
    }

    /// Whether a game has it anywhere but in its tags.
    fn describes(&self, game: &ListedGame) -> bool {
        if self.openings.iter().any(|opening| opening.find(game.start(), &game.moves).is_some()) {
            return true;
        }

        let Some(details) = game.details() else { return false };
        let notes = &details.notes;
        let mut texts =
            [&notes.opening, &notes.keywords].into_iter().chain(notes.comments.values());
        texts.any(|text| folded(text).contains(&self.text))
    }
}

impl Query {
    /// Reads what was typed: a position, or else any words and the moves of an opening.
    pub fn new(typed: &str) -> Self {
        let mut words = Vec::new();
        let mut position = written_position(typed);

        if position.is_none() {
            words = words_of(typed);
            let moves: Vec<Square> =
                words.iter().filter_map(|word| joined_squares(word)).flatten().collect();

            // What looks like a square but can't be played stays a word. It may be part of a name.
            if !moves.is_empty() {
                position = Board::default().after_line(&moves);
            }
            if position.is_some() {
                words.retain(|word| joined_squares(word).is_none());
            }
        }

        Self {
            words: words.into_iter().take(Words::BITS as usize).map(Word::new).collect(),
            position: position.as_ref().map(Finder::new),
            own: None,
            seat: None,
            outcome: None,
        }
    }

    /// The index of each game that has everything that is being looked for.
    pub fn search(&self, games: &[Arc<ListedGame>]) -> Vec<usize> {
        let part_length = games.len().div_ceil(cpu::cores()).max(LEAST_PART);
        let starts: Vec<usize> = (0..games.len()).step_by(part_length).collect();

        let parts = cpu::map(&starts, |&start| {
            self.search_part(games, start..games.len().min(start + part_length))
        });
        parts.concat()
    }

    fn search_part(&self, games: &[Arc<ListedGame>], indices: Range<usize>) -> Vec<usize> {
        // Most names and events come again and again, so each is folded only once.
        let mut seen: FxHashMap<&str, Words> = FxHashMap::default();
        let mut found = Vec::new();

        for index in indices {
            let game = &games[index];
            let mut in_tags = [0; 4];
            if !self.words.is_empty() {
                in_tags = game
                    .tag_texts()
                    .map(|tag| *seen.entry(tag).or_insert_with(|| self.words_in(tag)));
            }
            if self.matches(game, in_tags) {
                found.push(index);
            }
        }
        found
    }

    fn words_in(&self, tag: &str) -> Words {
        let tag = folded(tag);
        let mut found = 0;
        for (index, word) in self.words.iter().enumerate() {
            if tag.contains(&word.text) {
                found |= 1 << index;
            }
        }
        found
    }

    fn matches(&self, game: &ListedGame, [black, white, event, date]: [Words; 4]) -> bool {
        let in_any_tag = black | white | event | date;
        for (index, word) in self.words.iter().enumerate() {
            if in_any_tag & (1 << index) == 0 && !word.describes(game) {
                return false;
            }
        }

        if let Some(position) = &self.position
            && position.find(game.start(), &game.moves).is_none()
        {
            return false;
        }

        if let Some(own) = &self.own {
            return own.get(&game.id).is_some_and(|&seat| self.fits_player(game, seat));
        }
        match (black != 0, white != 0) {
            (true, true) => self.fits_player(game, BLACK) || self.fits_player(game, WHITE),
            (true, false) => self.fits_player(game, BLACK),
            (false, true) => self.fits_player(game, WHITE),
            (false, false) => self.fits_player(game, self.seat.unwrap_or(BLACK)),
        }
    }

    /// Whether the player at `seat` has the side and the outcome that are asked for.
    fn fits_player(&self, game: &ListedGame, seat: Seat) -> bool {
        self.seat.is_none_or(|wanted| wanted == seat)
            && self.outcome.is_none_or(|wanted| game.lead(seat).map(i32::signum) == Some(wanted))
    }
}

/// The position in a text that is nothing but a position, as "Copy the position" writes one.
fn written_position(typed: &str) -> Option<Board> {
    let games = notation::read_text(typed).ok()?;
    let [game] = &games[..] else { return None };
    let is_position = game.moves.is_empty() && game.start != Board::default();
    if is_position { game.outcome().ok() } else { None }
}

fn words_of(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// The text without case or accents.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> Vec<Arc<ListedGame>> {
        let text = concat!(
            "[Black \"Zoë Müller\"][White \"Ann Lee\"][Result \"40-24\"]\nf5 d6 c3 d3 c4 f4 f6\n",
            "[Black \"Ann Lee\"][White \"Bo B52\"][Result \"33-31\"][Date \"1990\"]",
            "[Keywords \"blitz\"]\nf5 f6 {Préparé}\n",
        );
        ListedGame::of_file(notation::read_text(text).unwrap())
    }

    /// The indices of the sample games that match.
    fn found(query: &Query) -> Vec<usize> {
        query.search(&samples())
    }

    #[test]
    fn a_position_is_found_as_it_is_copied() {
        let turned = notation::read_text("c4 e3 f6").unwrap()[0].board();

        assert_eq!(found(&Query::new(&notation::write_position(&turned))), [0]);
    }

    #[test]
    fn in_a_players_own_games_the_outcome_is_theirs() {
        let own = OwnSeats::from_iter([(samples()[0].id, WHITE)]);

        for (outcome, expected) in [(None, &[0][..]), (Some(-1), &[0]), (Some(1), &[])] {
            let query = Query { own: Some(own.clone()), outcome, ..Query::new("") };
            assert_eq!(found(&query), expected, "{outcome:?}");
        }
    }

    #[test]
    fn games_are_found_however_the_query_is_typed() {
        for (typed, expected) in [
            ("f5d6c3", &[0][..]),
            ("f5 d6 c3", &[0]),
            ("C4 E3 F6", &[0]),
            ("e6", &[0, 1]),
            ("zoe", &[0]),
            ("MÜLLER, Zoë", &[0]),
            ("Lee, Ann 1990", &[1]),
            ("b5", &[1]),
            ("ann f5f4", &[]),
            ("Tiger", &[0]),
            ("steph zoe", &[0]),
            ("diagonal", &[1]),
            ("no-kung", &[]),
            ("blitz prepare", &[1]),
            ("", &[0, 1]),
        ] {
            assert_eq!(found(&Query::new(typed)), expected, "{typed}");
        }
    }

    #[test]
    fn games_are_found_by_the_side_and_the_outcome_of_a_player() {
        for (typed, seat, outcome, expected) in [
            ("ann", Some(WHITE), None, &[0][..]),
            ("ann", None, Some(1), &[1]),
            ("ann", Some(BLACK), Some(-1), &[]),
            ("", Some(WHITE), Some(-1), &[0, 1]),
            ("", None, Some(0), &[]),
        ] {
            let query = Query { seat, outcome, ..Query::new(typed) };
            assert_eq!(found(&query), expected, "{typed} {seat:?}");
        }
    }

    #[test]
    fn a_long_list_is_searched_whole_and_in_order() {
        let pair = "[Black \"Ann\"]\nf5 d6\n[Black \"Bo\"]\nf5 f6\n";
        let games = ListedGame::of_file(notation::read_text(&pair.repeat(LEAST_PART + 1)).unwrap());

        let odd: Vec<usize> = (1..games.len()).step_by(2).collect();
        assert_eq!(Query::new("bo").search(&games), odd);
    }
}
