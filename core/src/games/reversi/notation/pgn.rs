//! Tags and numbered moves, as in chess. There is no standard, and the moves outrank the result.

use std::fmt::Write;

use arrayvec::ArrayVec;

use super::escaping::{self, escaped, unescaped};
use super::obf;
use super::record::{GameError, GameRecord, Token};
use super::transcript::{Line, normalised};
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

const OPENING_QUOTES: [char; 2] = ['"', '“'];
const CLOSING_QUOTES: [char; 2] = ['"', '”'];
/// So many numbered moves are written on a line.
const NUMBERS_PER_LINE: usize = 6;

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

pub fn read<'a>(mut lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = GameRecord> {
    let mut reader = Reader::default();
    std::iter::from_fn(move || {
        for line in lines.by_ref() {
            if let Some(finished) = reader.read_line(line) {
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
    is_in_comment: bool,
    /// How many variations are open. Their moves aren't the game's.
    open_variations: usize,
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
            "result" => game.result = read_result(value),
            "fen" => game.set_up(read_fen(value)),
            _ => (),
        }

        if matches!(name.as_str(), "black" | "white" | "event" | "fen") {
            self.unique_tags.push(name);
        }
    }

    fn read_moves(&mut self, line: &str) {
        // Nearly every line of a large file is of this kind, which is read without allocating.
        let is_in_remark = self.is_in_comment || self.open_variations > 0;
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

        let text = self.without_remarks(line);
        let Some(game) = &mut self.game else { return };

        let text = normalised(&text);
        let tokens = Line::of(&text).into_tokens();
        game.play_all(&tokens);

        // A game with no moves has only the `*` of an unknown result.
        if !tokens.is_empty() || text.trim() == "*" {
            self.is_past_tags = true;
        }
    }

    /// Empties comments and variations, which may span lines. Their brackets stay, to part words.
    fn without_remarks(&mut self, line: &str) -> String {
        let mut text = String::new();
        for character in line.chars() {
            match character {
                '{' => self.is_in_comment = true,
                '}' => self.is_in_comment = false,
                _ if self.is_in_comment => continue,
                ';' => break,
                '(' => self.open_variations += 1,
                ')' => self.open_variations = self.open_variations.saturating_sub(1),
                _ if self.open_variations > 0 => continue,
                _ => (),
            }
            text.push(character);
        }
        text
    }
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

/// Black's discs in a result such as `40-24`. `None` unless the two add up to 64.
fn read_result(result: &str) -> Option<u8> {
    let (black, white) = result.split_once('-')?;
    let black: u8 = black.parse().ok()?;
    let white: u8 = white.parse().ok()?;
    if black.checked_add(white) == Some(64) { Some(black) } else { None }
}

/// A FEN has the rows from 8 to 1, and then the side to move. In a row, `p` is black, `P` is white
/// and a digit is so many empty squares.
fn read_fen(fen: &str) -> Result<Board, GameError> {
    let mut words = fen.split_whitespace();
    let rows = words.next().unwrap_or_default();
    let side = words.next().unwrap_or_default();

    let mut squares = String::new();
    for sign in rows.rsplit('/').flat_map(str::chars) {
        match sign {
            'p' => squares.push('X'),
            'P' => squares.push('O'),
            _ => {
                let empties = sign.to_digit(10).unwrap_or(0);
                squares.push_str(&"-".repeat(empties as usize));
            }
        }
    }
    obf::position(&squares, side)
}

fn write_fen(board: &Board) -> String {
    let rows: Vec<String> = (0..8).rev().map(|row| write_fen_row(board, row)).collect();
    let side = if board.side() == BLACK { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", rows.join("/"))
}

fn write_fen_row(board: &Board, row: i32) -> String {
    let squares = Square::all().filter(|square| square.row() == row);
    let owners: Vec<_> = squares.map(|square| board.at(square)).collect();

    let mut text = String::new();
    for run in owners.chunk_by(|one, next| one == next) {
        text += &match run[0] {
            Some(BLACK) => "p".repeat(run.len()),
            Some(WHITE) => "P".repeat(run.len()),
            None => run.len().to_string(),
        };
    }
    text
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
    if game.start != Board::default() {
        write_tag(&mut text, "FEN", &write_fen(&game.start));
    }
    text.push('\n');

    write_moves(&mut text, game);
    text + &result + "\n\n"
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    writeln!(text, "[{name} \"{}\"]", escaped(value, &CLOSING_QUOTES)).ok();
}

/// Writes each move with its remark and a space. Black's moves are numbered, and so is the first.
fn write_moves(text: &mut String, game: &GameRecord) {
    let mut remarks = game.remarks.iter();
    let mut number = 0;

    for (ply, (seat, square)) in game.plies().enumerate() {
        if seat == BLACK || ply == 0 {
            if number > 0 && number % NUMBERS_PER_LINE == 0 {
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
            number += 1;
            let dots = if seat == BLACK { "." } else { "..." };
            write!(text, "{number}{dots} ").ok();
        }

        match square {
            Some(square) => {
                let remark = remarks.next().map_or("", String::as_str);
                write!(text, "{square}{remark} ").ok();
            }
            None => text.push_str("-- "),
        }
    }
}
