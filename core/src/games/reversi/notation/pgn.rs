//! Tags and numbered moves, as in chess. There is no standard, and the moves outrank the result.

use std::fmt::Write;

use super::record::{GameError, GameRecord};
use super::{escaping, obf, transcript};
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// The name and the value of the tag that `text` starts with, and what follows it.
pub fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start().strip_prefix('[')?.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let rest = rest.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty())?;
    // Not every program escapes a quote in a name, so only a quote before the bracket ends it.
    let ends = |at: usize| rest[at..].strip_prefix(['"', '”'])?.trim_start().strip_prefix(']');
    let end = escaping::plain_places(rest).find(|&at| ends(at).is_some())?;
    Some((name, &rest[..end], ends(end)?))
}

pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = GameRecord> {
    let mut reader = Reader::default();
    lines.map(Some).chain([None]).filter_map(move |line| match line {
        Some(line) => reader.read_line(line),
        None => reader.game.take(),
    })
}

#[derive(Default)]
struct Reader {
    game: Option<GameRecord>,
    /// The tags of this game so far. One that comes again starts another.
    named: Vec<String>,
    is_past_tags: bool,
    in_comment: bool,
    /// How many variations are open. Their moves aren't the game's.
    variations: usize,
}

impl Reader {
    /// Returns the game before, if this line starts another.
    fn read_line(&mut self, mut line: &str) -> Option<GameRecord> {
        let mut finished = None;
        while let Some((name, value, rest)) = tag(line) {
            let name = name.to_ascii_lowercase();
            // Edax writes two dates.
            if self.is_past_tags || name != "date" && self.named.contains(&name) {
                finished = finished.or(std::mem::take(self).game);
            }
            self.take_tag(name, value);
            line = rest;
        }
        let moves = self.without_remarks(line);
        let moves = transcript::normalised(&moves);
        let (tokens, _) = transcript::Line::of(&moves).moves(false);
        // Before the first tag there may be a title.
        if let Some(game) = &mut self.game {
            self.is_past_tags |= !tokens.is_empty() || moves.trim() == "*";
            tokens.into_iter().for_each(|token| game.take(token));
        }
        finished
    }

    fn take_tag(&mut self, name: String, value: &str) {
        let (game, text) =
            (self.game.get_or_insert_default(), || escaping::unescaped(value).into());
        match name.as_str() {
            "black" => game.tags.black = text(),
            "white" => game.tags.white = text(),
            "event" => game.tags.event = text(),
            "date" if game.tags.date.is_empty() => game.tags.date = text(),
            "result" => {
                let sides = value.split_once('-').and_then(|(black, white)| {
                    black.parse::<u8>().ok().zip(white.parse::<u8>().ok())
                });
                return game.result = sides
                    .filter(|&(black, white)| black.checked_add(white) == Some(64))
                    .map(|it| it.0);
            }
            "fen" => game.set_up(read_fen(value)),
            _ => return,
        }
        self.named.push(name);
    }

    fn without_remarks(&mut self, line: &str) -> String {
        let mut moves = String::new();
        for character in line.chars() {
            match character {
                '{' | '}' => self.in_comment = character == '{',
                _ if self.in_comment => continue,
                ';' => break,
                '(' => self.variations += 1,
                ')' => self.variations = self.variations.saturating_sub(1),
                _ if self.variations > 0 => continue,
                _ => (),
            }
            moves.push(character);
        }
        moves
    }
}

/// Rows from 8 to 1, where `p` is black, `P` white and a digit so many empty squares; then the side.
fn read_fen(fen: &str) -> Result<Board, GameError> {
    let mut words = fen.split_whitespace();
    let spelt = |sign: char| match sign {
        'p' => "X".into(),
        'P' => "O".into(),
        _ => "-".repeat(sign.to_digit(10).unwrap_or(0) as usize),
    };
    let squares: String =
        words.next().unwrap_or_default().rsplit('/').flat_map(str::chars).map(spelt).collect();
    obf::position(&squares, words.next().unwrap_or_default())
}

fn fen(board: &Board) -> String {
    let row = |row| {
        let sign =
            |square| board.at(square).map_or('1', |seat| if seat == BLACK { 'p' } else { 'P' });
        let signs = String::from_iter((0..8).flat_map(|column| Square::at(column, row)).map(sign));
        (2..=8).rev().fold(signs, |signs, gap| signs.replace(&"1".repeat(gap), &gap.to_string()))
    };
    let side = if board.side() == BLACK { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", Vec::from_iter((0..8).rev().map(row)).join("/"))
}

pub fn write(game: &GameRecord) -> String {
    let tags = &game.tags;
    let result = game.score().map_or("*".into(), |score| format!("{score}-{}", 64 - score));
    let start = (game.start != Board::default()).then(|| fen(&game.start));
    let named = [
        ("Event", &*tags.event),
        ("Date", &tags.date),
        ("Black", &tags.black),
        ("White", &tags.white),
        ("Result", &result),
    ];
    let mut text = String::new();
    for (name, value) in named.into_iter().chain(start.as_deref().map(|fen| ("FEN", fen))) {
        writeln!(text, "[{name} \"{}\"]", escaping::escaped(value, '"')).ok();
    }
    let (mut number, mut remarks) = (0, game.remarks.iter());
    for (ply, (seat, square)) in game.plies().enumerate() {
        if seat == BLACK || ply == 0 {
            if number % 6 == 0 {
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
            number += 1;
            write!(text, "{number}{} ", if seat == WHITE { "..." } else { "." }).ok();
        }
        let remark = square.and_then(|_| remarks.next()).map_or("", String::as_str);
        write!(text, "{}{remark} ", square.map_or("--".into(), |square| square.to_string())).ok();
    }
    format!("{text}{}{result}\n\n", if number == 0 { "\n" } else { "" })
}
