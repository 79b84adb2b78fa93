//! Tags and numbered moves, as in chess. There is no standard, and the moves outrank the result.

use std::borrow::Cow;
use std::fmt::Write;

use arrayvec::ArrayVec;

use super::escaping::{self, escaped, unescaped};
use super::movetext::{self, Brackets};
use super::record::{GameRecord, Tags, Token, XOT_MOVES};
use super::transcript::{Line, normalised};
use super::{fen, listing, result};
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

const OPENING_QUOTES: [char; 2] = ['"', '“'];
const CLOSING_QUOTES: [char; 2] = ['"', '”'];

/// A tag such as `[Black "Ann"]`.
struct Tag<'a> {
    name: &'a str,
    /// It is still escaped.
    value: &'a str,
}

pub fn starts_with_tag(line: &str) -> bool {
    split_tag(line).is_some()
}

/// The tag that `text` starts with, and what follows it.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let text = text.trim_start().strip_prefix('[')?.trim_start();
    let name_length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, rest) = text.split_at(name_length);
    if name.is_empty() {
        return None;
    }

    let rest = rest.trim_start().strip_prefix(OPENING_QUOTES)?;
    let value_length = escaping::find_end(rest, |end| strip_tag_end(end).is_some())?;
    let (value, rest) = rest.split_at(value_length);
    Some((Tag { name, value }, strip_tag_end(rest)?))
}

/// Not every program escapes a quote in a name, so only a quote before the bracket ends a tag.
fn strip_tag_end(text: &str) -> Option<&str> {
    text.strip_prefix(CLOSING_QUOTES)?.trim_start().strip_prefix(']')
}

pub fn read<'a>(mut lines: impl Iterator<Item = Cow<'a, str>>) -> impl Iterator<Item = GameRecord> {
    let mut reader = Reader::default();
    std::iter::from_fn(move || {
        for line in lines.by_ref() {
            if let Some(finished) = reader.read_line(&line) {
                return Some(finished);
            }
        }
        reader.game.take()
    })
}

/// How far one game has been read.
#[derive(Default)]
struct Reader {
    /// `None` before the first tag, where there may be a title.
    game: Option<GameRecord>,
    /// The tags so far that a game can have only once. One that comes again starts another game.
    unique_tags: Vec<String>,
    is_past_tags: bool,
    /// The text so far of a comment in curly brackets, which may span lines.
    comment: Option<String>,
    brackets: Brackets,
}

impl Reader {
    /// Returns the game before, if this line starts another.
    fn read_line(&mut self, mut line: &str) -> Option<GameRecord> {
        let mut finished = None;
        while let Some((tag, rest)) = split_tag(line) {
            let name = tag.name.to_ascii_lowercase();
            if self.is_past_tags || self.unique_tags.contains(&name) {
                let before = std::mem::take(self);
                finished = finished.or(before.game);
            }
            self.read_tag(name, tag.value);
            line = rest;
        }

        self.read_moves(line);
        finished
    }

    /// `name` is in lower case.
    fn read_tag(&mut self, name: String, value: &str) {
        let game = self.game.get_or_insert_default();
        match name.as_str() {
            "black" => game.tags.black = unescaped(value).into(),
            "white" => game.tags.white = unescaped(value).into(),
            "event" => game.tags.event = unescaped(value).into(),
            // Edax writes two dates, and the first is kept.
            "date" if game.tags.date.is_empty() => game.tags.date = unescaped(value).into(),
            "opening" => game.notes.opening = Tags::fitted(&unescaped(value)).into(),
            "keywords" => game.notes.keywords = Tags::fitted(&unescaped(value)).into(),
            "result" => game.result = result::read(value),
            "fen" => game.set_up(fen::read(value)),
            "variant" if value.eq_ignore_ascii_case("xot") => game.given = XOT_MOVES,
            "givenmoves" => game.given = value.parse().unwrap_or(0),
            _ => (),
        }

        if matches!(name.as_str(), "black" | "white" | "event" | "fen") {
            self.unique_tags.push(name);
        }
    }

    fn read_moves(&mut self, line: &str) {
        // Nearly every line of a large file is of this kind, which is read without allocating.
        let is_in_remark = self.comment.is_some() || self.brackets.are_open();
        if !is_in_remark
            && let Some(game) = &mut self.game
            && let Some(squares) = bare_squares(line)
        {
            for &square in &squares {
                game.play(Token::Move(square));
            }
            self.is_past_tags |= !squares.is_empty();
            return;
        }

        let mut rest = line;
        while !rest.is_empty() {
            rest = if self.comment.is_some() {
                self.read_comment(rest)
            } else {
                self.read_up_to_comment(rest)
            };
        }
    }

    /// Reads the moves before any comment, and returns what is left of the line.
    fn read_up_to_comment<'a>(&mut self, line: &'a str) -> &'a str {
        let (moves, rest) = line.split_at(line.find(['{', '}', ';']).unwrap_or(line.len()));
        self.read_lines_of_play(moves);

        if let Some(comment) = rest.strip_prefix(';') {
            self.add_comment(comment);
            return "";
        }
        if rest.starts_with('{') {
            self.comment = Some(String::new());
        }
        rest.get(1..).unwrap_or_default()
    }

    /// Reads on in a comment, and returns what follows its end.
    fn read_comment<'a>(&mut self, line: &'a str) -> &'a str {
        let mut comment = self.comment.take().unwrap_or_default();
        comment.push(' ');

        let Some((last_words, rest)) = line.split_once('}') else {
            self.comment = Some(comment + line);
            return "";
        };
        self.add_comment(&(comment + last_words));
        rest
    }

    fn add_comment(&mut self, text: &str) {
        if let Some(game) = &mut self.game {
            self.brackets.comment(game, text);
        }
    }

    /// Reads moves, and the brackets of variations.
    fn read_lines_of_play(&mut self, text: &str) {
        for part in text.split_inclusive(['(', ')']) {
            let Some(game) = &mut self.game else { return };

            let words = normalised(part.trim_end_matches(['(', ')']).into());
            if self.brackets.are_open() {
                self.brackets.add(game, &words);
            } else {
                self.is_past_tags |= play_words(game, &words);
            }

            if part.ends_with('(') {
                self.brackets.open(game);
            } else if part.ends_with(')') {
                self.brackets.close(game);
            }
        }
    }
}

/// Reads a part of the game's own line. Returns whether it shows that the tags are over.
fn play_words(game: &mut GameRecord, text: &str) -> bool {
    game.result = game.result.or_else(|| result::find(text));

    let line = Line::of(text);
    // A game with no moves has only the `*` of an unknown result.
    let is_past_tags = line.has_squares() || text.trim() == "*";

    if line.has_prose() && !line.has_list() && !game.moves.is_empty() {
        listing::add_sentence_to(game, text);
    } else {
        game.play_all(&line.into_tokens());
    }
    is_past_tags
}

/// The squares of a line such as `1. f5 d6 2. c3`. `None` if the line has anything else in it.
fn bare_squares(line: &str) -> Option<ArrayVec<Square, 64>> {
    let is_numbering = |byte: u8| byte.is_ascii_digit() || byte == b'.';

    let mut squares = ArrayVec::new();
    for word in line.split_ascii_whitespace() {
        if word.bytes().all(is_numbering) {
            continue;
        }

        let &[letter, digit] = word.as_bytes() else { return None };
        squares.try_push(Square::from_ascii(letter, digit)?).ok()?;
    }
    Some(squares)
}

/// The tags, a blank line, the moves with the result after them, and another blank line.
pub fn write(game: &GameRecord) -> String {
    let result = match game.score() {
        Some(score) => format!("{score}-{}", 64 - score),
        None => "*".into(),
    };

    let mut text = String::new();
    write_tag(&mut text, "Event", &game.tags.event);
    write_tag(&mut text, "Date", &game.tags.date);
    write_tag(&mut text, "Black", &game.tags.black);
    write_tag(&mut text, "White", &game.tags.white);
    write_tag(&mut text, "Result", &result);
    for (name, value) in [("Opening", &game.notes.opening), ("Keywords", &game.notes.keywords)] {
        if !value.is_empty() {
            write_tag(&mut text, name, value);
        }
    }
    if game.start != Board::default() {
        write_tag(&mut text, "FEN", &fen::write(&game.start));
    }
    if game.given == XOT_MOVES {
        write_tag(&mut text, "Variant", "xot");
    } else if game.given > 0 {
        write_tag(&mut text, "GivenMoves", &game.given.to_string());
    }
    text.push('\n');

    text + &movetext::write(game) + &result + "\n\n"
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    writeln!(text, "[{name} \"{}\"]", escaped(value, &CLOSING_QUOTES)).ok();
}
