//! The Generic Game Format: `(;GM[Othello]PB[Ann]BO[8 … *]B[d3//0.01]W[PA]…;)`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::escaping::{self, escaped, unescaped};
use super::record::{Caveat, GameError, GameRecord, Token};
use super::transcript::PASSES;
use super::{obf, result};
use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, Board, WHITE};

/// What every game starts with, in SGF too.
pub const GAME_START: &str = "(;";
const MAX_NAME_LETTERS: usize = 3;
/// An error quotes at most so many characters of another game's name.
const MAX_QUOTED: usize = 20;
/// A time of so many seconds or more is refused.
const TOO_MANY_SECONDS: f64 = 1e7;

/// A date of so many digits is in seconds. One of eight is a year, a month and a day.
const SECONDS_DIGITS: RangeInclusive<usize> = 9..=10;

/// A property such as `PB[Ann]`.
pub struct Property<'a> {
    pub name: &'a str,
    /// It is still escaped.
    pub value: &'a str,
}

/// The property that `text` starts with, and what follows it.
pub fn split_property(text: &str) -> Option<(Property<'_>, &str)> {
    let text = text.trim_start();
    let letters = text.bytes().take(MAX_NAME_LETTERS).take_while(u8::is_ascii_alphabetic).count();
    if letters == 0 {
        return None;
    }

    let (name, rest) = text.split_at(letters);
    let (value, rest) = split_value(rest)?;
    Some((Property { name, value }, rest))
}

/// The value in brackets that `text` starts with, and what follows it.
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('[')?;
    let mut length = escaping::find_end(rest, |end| end.starts_with(']'))?;

    // Not every program escapes the brackets inside a value.
    if rest[..length].contains('[') {
        let is_end = |end: &str| end.strip_prefix(']').is_some_and(can_follow_value);
        length = escaping::find_end(rest, is_end).unwrap_or(length);
    }
    Some((&rest[..length], &rest[length + 1..]))
}

fn can_follow_value(text: &str) -> bool {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    text.starts_with([';', '(', ')']) || after_name.starts_with('[')
}

pub fn is_ggf(text: &str) -> bool {
    next_game(text).is_some()
}

/// The text from the first property of its first game on.
fn next_game(mut text: &str) -> Option<&str> {
    loop {
        let (_, rest) = text.split_once(GAME_START)?;
        if split_property(rest).is_some() {
            return Some(rest);
        }
        text = rest;
    }
}

pub fn read(mut text: &str) -> impl Iterator<Item = GameRecord> {
    std::iter::from_fn(move || {
        text = next_game(text)?;
        Some(read_game(&mut text))
    })
}

/// Reads the properties that `text` starts with, and advances it past them.
fn read_game(text: &mut &str) -> GameRecord {
    let mut game = GameRecord::default();
    while let Some((property, rest)) = split_property(text) {
        read_property(&mut game, property);
        *text = rest;
    }

    let is_closed = text.trim_start().trim_start_matches(';').trim_start().starts_with(')');
    if !is_closed {
        game.fail(GameError::CutShort(game.moves_read));
    }
    game
}

fn read_property(game: &mut GameRecord, Property { name, value }: Property<'_>) {
    match name.to_ascii_uppercase().as_str() {
        "PB" => game.tags.black = unescaped(value).into(),
        "PW" => game.tags.white = unescaped(value).into(),
        "PC" => game.tags.event = unescaped(value).into(),
        "DT" => game.tags.date = read_date(value).into(),
        // After an error, only the tags are still read.
        _ if game.error.is_some() => (),
        "GM" if !is_reversi(value) => {
            game.fail(GameError::OtherGame(value.chars().take(MAX_QUOTED).collect()));
        }
        // A type is an optional `s` for synchro, the size, and letters such as `a` for anti.
        "TY" => match strip_board_size(value.trim_start_matches('s')) {
            Ok(variant) if variant.contains('a') => game.add_caveat(Caveat::Anti),
            Ok(_) => (),
            Err(error) => game.fail(error),
        },
        "RE" => game.result = read_result(value),
        "BO" if game.moves_read == 0 => game.set_up(read_board(value)),
        "B" => game.play_as(BLACK, token(value)),
        "W" => game.play_as(WHITE, token(value)),
        _ => (),
    }
}

fn is_reversi(game_name: &str) -> bool {
    matches!(game_name.trim().to_lowercase().as_str(), "othello" | "reversi")
}

/// A date is kept as it is written, unless it is a number of seconds since 1970.
fn read_date(value: &str) -> String {
    if SECONDS_DIGITS.contains(&value.len())
        && let Ok(seconds) = value.parse::<u32>()
        && let Ok(time) = Timestamp::from_second(seconds.into())
    {
        return time.strftime("%Y.%m.%d").to_string();
    }
    unescaped(value)
}

/// Black's share of 64, from a result such as `+12.000:r`, which starts with Black's lead.
fn read_result(result: &str) -> Option<u8> {
    result::from_lead(result.split(':').next()?.trim().parse().ok()?)
}

/// What follows the size that `text` starts with. The size must be 8, or be left out.
pub fn strip_board_size(text: &str) -> Result<&str, GameError> {
    let text = text.trim_start();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (size, rest) = text.split_at(digits);

    match size.parse() {
        Ok(size) if size != 8 => Err(GameError::BoardSize(size)),
        _ => Ok(rest),
    }
}

/// Reads the size, the squares and the side to move, with any spaces among them.
fn read_board(value: &str) -> Result<Board, GameError> {
    let mut squares: String = strip_board_size(value)?.split_whitespace().collect();
    let side = if squares.len() == 64 { None } else { squares.pop() };
    obf::position(&squares, &side.map(String::from).unwrap_or_default())
}

/// The move in a value of the form `square/evaluation/seconds`, of which only the square is needed.
pub fn token(value: &str) -> Token<'_> {
    let word = value.split('/').next().unwrap_or_default().trim();
    if let Ok(square) = word.parse() {
        Token::Move(square)
    } else if PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word)) {
        Token::Pass
    } else {
        Token::Mistyped(word)
    }
}

/// The seconds that a side has left in a game in GGF, and those that each of its moves adds.
/// `None` if the game has no clock.
pub fn clock(text: &str, seat: Seat) -> Option<(f64, f64)> {
    let (own_clock, own_move) = match seat {
        BLACK => ("TB", "B"),
        WHITE => ("TW", "W"),
    };
    let (_, mut rest) = text.split_once(GAME_START)?;

    let mut clock = None;
    while let Some((Property { name, value }, after)) = split_property(rest) {
        // `TI` sets the clocks of both sides.
        if name == "TI" || name == own_clock {
            clock = read_clock(value);
        } else if name == own_move
            && let Some((left, increment)) = &mut clock
        {
            let spent = seconds_in_field(value, 2).unwrap_or(0.0);
            *left += *increment - spent;
        }
        rest = after;
    }
    clock
}

/// Reads `time/increment`. A time of zero means that there is no clock.
fn read_clock(value: &str) -> Option<(f64, f64)> {
    let time = seconds_in_field(value, 0)?;
    let increment = seconds_in_field(value, 1).unwrap_or(0.0);
    if time > 0.0 { Some((time, increment)) } else { None }
}

/// The time in one of a value's fields, which slashes separate.
fn seconds_in_field(value: &str, index: usize) -> Option<f64> {
    seconds(value.split('/').nth(index)?)
}

/// Parses `[[h:]m:]s`, such as `1:02:03.5`. Whatever follows a comma is ignored.
pub fn seconds(text: &str) -> Option<f64> {
    let time = text.split(',').next()?;

    let mut seconds = 0.0;
    for part in time.split(':') {
        let part: f64 = part.trim().parse().ok()?;
        seconds = 60.0 * seconds + part;
    }
    if (0.0..TOO_MANY_SECONDS).contains(&seconds) { Some(seconds) } else { None }
}

/// The game on one line.
pub fn write(game: &GameRecord) -> String {
    let result = match game.lead(BLACK) {
        Some(lead) => format!("{lead:+}.000"),
        None => "?".into(),
    };
    let start = obf::write(&game.start).replace('X', "*");

    let mut text = String::from("(;GM[Othello]");
    write_property(&mut text, "PC", &game.tags.event);
    write_property(&mut text, "DT", &game.tags.date);
    write_property(&mut text, "PB", &game.tags.black);
    write_property(&mut text, "PW", &game.tags.white);
    write!(text, "RE[{result}]TY[8]BO[8 {start}]").ok();

    for (seat, square) in game.plies() {
        let side = if seat == BLACK { 'B' } else { 'W' };
        match square {
            Some(square) => write!(text, "{side}[{square}]").ok(),
            None => write!(text, "{side}[PA]").ok(),
        };
    }
    text + ";)\n"
}

fn write_property(text: &mut String, name: &str, value: &str) {
    write!(text, "{name}[{}]", escaped(value, &[']'])).ok();
}
