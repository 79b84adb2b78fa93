//! Finds games by their players, their event and how they open.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::board::Board;
use super::explorer::Finder;
use super::notation::{GameRecord, Tags};
use super::square::Square;
use crate::games::duel::{Position, Seat};

/// What is being looked for.
pub struct Query {
    words: Vec<String>,
    /// The position that the typed moves lead to. Any order and any symmetry of them matches.
    opening: Option<Finder>,
    /// The side of the player who is named.
    pub seat: Option<Seat>,
    /// The sign of that player's lead. With no name it is `seat`'s, or else Black's.
    pub outcome: Option<i32>,
}

/// Without case or accents.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().filter(|&it| !is_combining_mark(it)).collect()
}

fn squares(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok()).collect()
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let typed = plain(typed);
        let all = typed.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let moves = Vec::from_iter(all.clone().filter_map(squares).flatten());
        let opening = Board::default().after_line(&moves).filter(|_| !moves.is_empty());
        // What looks like a square but can't be played may be part of a name.
        let words = all.filter(|word| opening.is_none() || squares(word).is_none());
        Self {
            words: words.map(String::from).collect(),
            opening: opening.as_ref().map(Finder::new),
            seat: None,
            outcome: None,
        }
    }

    pub fn matches(&self, game: &GameRecord) -> bool {
        let Tags { black, white, event, date } = &game.tags;
        let tags = [black, white, event, date].map(|tag| plain(tag));
        let is_in = |tag: &String| self.words.iter().any(|word| tag.contains(word));
        let is_named = tags[..2].iter().any(is_in);
        let fits = |seat: Seat| {
            let lead =
                game.score().map(|score| if seat == Seat::First { score - 32 } else { 32 - score });
            let is_meant = if is_named {
                is_in(&tags[seat as usize])
            } else {
                seat == self.seat.unwrap_or_default()
            };
            is_meant
                && self.seat.is_none_or(|it| it == seat)
                && self.outcome.is_none_or(|it| lead.map(i32::signum) == Some(it))
        };
        self.words.iter().all(|word| tags.iter().any(|tag| tag.contains(word)))
            && self.opening.as_ref().is_none_or(|opening| opening.find(game).is_some())
            && Seat::BOTH.into_iter().any(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::{BLACK, WHITE, notation};

    #[test]
    fn games_are_found_however_the_query_is_typed() {
        let games = notation::read_text(concat!(
            "[Black \"Zoë Müller\"][White \"Ann Lee\"][Result \"40-24\"]\nf5 d6 c3 d3\n",
            "[Black \"Ann Lee\"][White \"Bo B52\"][Result \"33-31\"][Date \"1990\"]\nf5 f6\n",
        ))
        .unwrap();
        let found = |query: Query| Vec::from_iter((0..2).filter(|&it| query.matches(&games[it])));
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
            assert_eq!(found(Query::new(typed)), expected, "{typed}");
        }
        for (typed, seat, outcome, expected) in [
            ("ann", Some(WHITE), None, &[0][..]),
            ("ann", None, Some(1), &[1]),
            ("ann", Some(BLACK), Some(-1), &[]),
            ("", Some(WHITE), Some(-1), &[0, 1]),
            ("", None, Some(0), &[]),
        ] {
            assert_eq!(
                found(Query { seat, outcome, ..Query::new(typed) }),
                expected,
                "{typed} {seat:?}"
            );
        }
    }
}
