//! A game or a position in a link: `#reversi=f5d6c3`, with `start`, `black` and `white` if needed.

use std::borrow::Cow;
use std::sync::Arc;

use super::error::ReadError;
use super::record::{GameRecord, Tags, Token};
use super::{obf, plain};
use crate::base::link::{self, Fragment};
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

const KIND: &str = "reversi";
const MARK: &str = "#reversi=";
const SQUARES: usize = 64;

pub fn has_link(text: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), MARK.as_bytes()).is_some()
}

/// Reads the game of each link, and then any games in the text around the links.
pub fn read<'a>(
    lines: impl Iterator<Item = Cow<'a, str>>,
    max_games: usize,
) -> Result<Vec<GameRecord>, ReadError> {
    let mut games = Vec::new();
    let mut other_lines = Vec::new();

    for line in lines {
        let mut other_words = String::new();
        for word in line.split_inclusive(char::is_whitespace) {
            match Fragment::of(word.trim_end(), KIND) {
                Some(fragment) if fragment.is_too_long() => return Err(ReadError::LongLink),
                Some(_) if games.len() >= max_games => return Err(ReadError::TooMany),
                Some(fragment) => games.push(game_in(fragment)),
                None => other_words.push_str(word),
            }
        }
        other_lines.push(other_words);
    }

    games.extend(plain::read(other_lines.iter().map(Cow::from), max_games));
    Ok(games)
}

fn game_in(fragment: Fragment<'_>) -> GameRecord {
    let mut game = GameRecord::default();
    if let Some(start) = fragment.field("start") {
        let (squares, side) = start.split_at_checked(SQUARES).unwrap_or((&start, ""));
        game.set_up(obf::position(squares, side));
    }

    let name = |field| Arc::from(Tags::fitted(&fragment.field(field).unwrap_or_default()));
    game.tags.black = name("black");
    game.tags.white = name("white");

    let moves = fragment.field(KIND).unwrap_or_default();
    let mut rest = &*moves;
    while !rest.is_empty() && game.error.is_none() {
        let end = rest.char_indices().nth(2).map_or(rest.len(), |(index, _)| index);
        let (written, after) = rest.split_at(end);
        game.play(written.parse().map_or(Token::Mistyped(written), Token::Move));
        rest = after;
    }
    game
}

/// The fragment of a link to a game's moves and names.
pub fn write(game: &GameRecord) -> String {
    let moves: String = game.moves.iter().map(Square::to_string).collect();
    let start = obf::write(&game.start).replace(' ', "");

    let mut fields = vec![(KIND, moves.as_str())];
    if game.start != Board::default() {
        fields.push(("start", &start));
    }
    for (field, name) in [("black", &game.tags.black), ("white", &game.tags.white)] {
        if !name.is_empty() {
            fields.push((field, Tags::fitted(name)));
        }
    }
    link::write(fields)
}

#[cfg(test)]
mod tests {
    use super::super::{Format, read_text};
    use super::*;
    use crate::games::duel::{Position, join_moves};
    use crate::games::reversi::squares;

    fn moves_in(text: &str) -> Vec<String> {
        read_text(text).unwrap().iter().map(|game| join_moves(&game.moves)).collect()
    }

    #[test]
    fn a_link_gives_back_its_game_with_any_names() {
        let start = Board::default().after_line(&squares("f5 d6 c3")).unwrap();
        let tags = Tags { black: "<b>&a1 #é".into(), white: "Bo Jr.".into(), ..Tags::default() };

        for (start, moves) in [(Board::default(), "f5 d6"), (start, "d3 c4"), (start, "")] {
            let game = GameRecord::of(tags.clone(), start, squares(moves));
            let read = read_text(&format!("http://localhost/c4/{}", write(&game))).unwrap();

            assert_eq!(read.len(), 1);
            assert_eq!(Format::Pgn.write(&read[0]), Format::Pgn.write(&game));
        }
    }

    #[test]
    fn links_are_found_in_a_message_and_no_other_game_is_dropped() {
        assert_eq!(moves_in("> Look (http://localhost/#reversi=f5d6c3)."), ["f5 d6 c3"]);
        assert_eq!(
            moves_in("#reversi=F5D6 or #reversi=f5f6\nd3 c5 f6"),
            ["f5 d6", "f5 f6", "d3 c5 f6"]
        );
    }

    #[test]
    fn a_damaged_link_says_what_is_wrong() {
        for (link, message) in [
            ("#reversi=f5d6a1", "move 3 (a1) is illegal"),
            ("#reversi=f5d", "move 2"),
            ("#reversi=f5%C3%A9%C3%A9", "move 2"),
            ("#reversi=&start=XO-", "64"),
        ] {
            let error = read_text(link).unwrap()[0].outcome().unwrap_err().to_string();
            assert!(error.contains(message), "{link}: {error}");
        }

        let long = format!("#reversi=f5&black={}", "a".repeat(link::MAX_FRAGMENT_BYTES));
        assert_eq!(read_text(&long).err(), Some(ReadError::LongLink));
    }
}
