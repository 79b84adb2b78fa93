//! Finds games by their players, their event and how they open.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::board::{BLACK, Board, WHITE};
use super::explorer::Finder;
use super::notation::{GameRecord, Tags};
use super::square::Square;
use crate::games::duel::{Position, Seat};

/// What is being looked for.
pub struct Query {
    /// Each of these must be in one of a game's tags.
    words: Vec<String>,
    /// The position that the typed moves lead to. Any order and any symmetry of them matches.
    opening: Option<Finder>,
    /// The side that the player who is named must have had.
    pub seat: Option<Seat>,
    /// 1 if that player must have won, 0 if drawn and −1 if lost. If nobody is named, it is about
    /// `seat`, or else Black.
    pub outcome: Option<i32>,
}

impl Query {
    /// Reads what was typed: any words, and the moves of an opening.
    pub fn new(typed: &str) -> Self {
        let typed = folded(typed);
        let mut words: Vec<String> = typed
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        let moves: Vec<Square> = words.iter().filter_map(|word| squares(word)).flatten().collect();

        // What looks like a square but can't be played stays a word. It may be part of a name.
        let mut opening = None;
        if !moves.is_empty()
            && let Some(board) = Board::default().after_line(&moves)
        {
            opening = Some(Finder::new(&board));
            words.retain(|word| squares(word).is_none());
        }

        Self { words, opening, seat: None, outcome: None }
    }

    /// Whether a game has everything that is being looked for.
    pub fn matches(&self, game: &GameRecord) -> bool {
        let Tags { black, white, event, date } = &game.tags;
        let tags = [black, white, event, date].map(|tag| folded(tag));
        if !self.words.iter().all(|word| tags.iter().any(|tag| tag.contains(word))) {
            return false;
        }

        if let Some(opening) = &self.opening
            && opening.find(game).is_none()
        {
            return false;
        }

        let [black, white, ..] = &tags;
        match (self.names(black), self.names(white)) {
            (true, true) => self.fits_player(game, BLACK) || self.fits_player(game, WHITE),
            (true, false) => self.fits_player(game, BLACK),
            (false, true) => self.fits_player(game, WHITE),
            (false, false) => self.fits_player(game, self.seat.unwrap_or(BLACK)),
        }
    }

    /// Whether any of the words is in a player's folded name.
    fn names(&self, player: &str) -> bool {
        self.words.iter().any(|word| player.contains(word))
    }

    /// Whether the player at `seat` has the side and the outcome that are asked for.
    fn fits_player(&self, game: &GameRecord, seat: Seat) -> bool {
        self.seat.is_none_or(|wanted| wanted == seat)
            && self.outcome.is_none_or(|wanted| game.lead(seat).map(i32::signum) == Some(wanted))
    }
}

/// The text without case or accents.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().filter(|&c| !is_combining_mark(c)).collect()
}

/// The squares of a word such as `f5d6`. `None` if it holds anything else.
fn squares(word: &str) -> Option<Vec<Square>> {
    let square = |name| str::from_utf8(name).ok()?.parse().ok();
    word.as_bytes().chunks(2).map(square).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::notation;

    /// The indices of the sample games that match.
    fn found(query: &Query) -> Vec<usize> {
        let text = concat!(
            "[Black \"Zoë Müller\"][White \"Ann Lee\"][Result \"40-24\"]\nf5 d6 c3 d3\n",
            "[Black \"Ann Lee\"][White \"Bo B52\"][Result \"33-31\"][Date \"1990\"]\nf5 f6\n",
        );
        let games = notation::read_text(text).unwrap();
        (0..games.len()).filter(|&index| query.matches(&games[index])).collect()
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
}
