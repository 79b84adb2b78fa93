//! The Smart Game Format, in which Reversi is game 2: `(;GM[2]SZ[8];B[fe];W[df])`.

use super::escaping::unescaped;
use super::ggf::{self, GAME_START, Property, split_property, split_value};
use super::record::{GameError, GameRecord, Token};
use super::{fen, result};
use crate::games::duel::Seat;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// SGF looks like GGF, but gives the game a number instead of a name.
pub fn is_sgf(text: &str) -> bool {
    let is_numbered = |value: &str| value.starts_with(|c: char| c.is_ascii_digit());

    text.contains(GAME_START)
        && text.split("GM[").skip(1).any(is_numbered)
        && !text.contains("GM[Othello]")
}

pub fn read(mut text: &str) -> impl Iterator<Item = GameRecord> {
    std::iter::from_fn(move || {
        let (_, tree) = text.split_once(GAME_START)?;
        text = tree;
        Some(read_tree(&mut text))
    })
}

/// Reads a tree whose bracket is open already, and advances `text` past it.
///
/// The game takes the first branch at each fork, so it ends at the first closing bracket.
fn read_tree(text: &mut &str) -> GameRecord {
    let mut reader = Reader::default();
    let mut open_brackets = 1;
    let mut is_main_line = true;
    let mut last_name = "";

    while open_brackets > 0 {
        if let Some((property, rest)) = split_next_value(text, last_name) {
            last_name = property.name;
            if is_main_line {
                reader.read_property(property);
            }
            *text = rest;
            continue;
        }

        let mut characters = text.trim_start().chars();
        match characters.next() {
            Some('(') => open_brackets += 1,
            Some(')') => {
                open_brackets -= 1;
                is_main_line = false;
            }
            Some(';') => (),
            _ => {
                reader.game.fail(GameError::CutShort(reader.game.moves_read));
                break;
            }
        }
        *text = characters.as_str();
    }
    reader.game
}

/// A property may have several values, as in `AB[dd][ee]`. One with no name has the last name.
fn split_next_value<'a>(text: &'a str, last_name: &'a str) -> Option<(Property<'a>, &'a str)> {
    split_property(text).or_else(|| {
        let (value, rest) = split_value(text.trim_start())?;
        Some((Property { name: last_name, value }, rest))
    })
}

#[derive(Default)]
struct Reader {
    game: GameRecord,
    /// The discs that the file has added. If it adds any, they replace the usual four.
    black: Bitboard,
    white: Bitboard,
}

impl Reader {
    fn read_property(&mut self, Property { name, value }: Property<'_>) {
        let game = &mut self.game;
        match name {
            "PB" => game.tags.black = unescaped(value).into(),
            "PW" => game.tags.white = unescaped(value).into(),
            "EV" => game.tags.event = unescaped(value).into(),
            "DT" => game.tags.date = unescaped(value).into(),
            "RE" => game.result = result::read(value),
            // After an error, only the tags are still read.
            _ if game.error.is_some() => (),
            "GM" if value != "2" => game.fail(GameError::OtherGame(format!("SGF type {value:.8}"))),
            "SZ" => {
                if let Err(error) = ggf::strip_board_size(value) {
                    game.fail(error);
                }
            }
            // Discs can be added only before the first move, and can never be taken off.
            "AB" | "AW" | "AE" => match token(value) {
                Token::Move(square) if name != "AE" && game.moves_read == 0 => {
                    self.add_disc(if name == "AB" { BLACK } else { WHITE }, square);
                }
                _ => game.play(Token::Mistyped(name)),
            },
            "PL" if game.moves_read == 0 => {
                let side = if value.eq_ignore_ascii_case("w") { WHITE } else { BLACK };
                game.set_up(Ok(Board::new(game.start.discs(BLACK), game.start.discs(WHITE), side)));
            }
            // This FEN calls the side that moves first `w`, as chess does.
            "IP" if game.moves_read == 0 => {
                let rows = value.split(['[', ' ']).next().unwrap_or_default();
                let side = if value.split(' ').nth(1) == Some("b") { "w" } else { "b" };
                game.set_up(fen::read(&format!("{rows} {side}")));
            }
            "B" => game.play_as(BLACK, token(value)),
            "W" => game.play_as(WHITE, token(value)),
            _ => (),
        }
    }

    fn add_disc(&mut self, seat: Seat, square: Square) {
        let before = Board::new(self.black, self.white, self.game.start.side());
        let start = before.with(square, Some(seat));

        self.black = start.discs(BLACK);
        self.white = start.discs(WHITE);
        self.game.set_up(Ok(start));
    }
}

/// A point is two letters, though some programs write a square's usual name or GGF's pass.
fn token(value: &str) -> Token<'_> {
    match *value.as_bytes() {
        [] | [b't', b't'] => Token::Pass,
        [column, row @ b'a'..=b'h'] if value != "pa" => {
            let digit = row - b'a' + b'1';
            Square::from_ascii(column, digit).map_or(Token::Mistyped(value), Token::Move)
        }
        _ => ggf::token(value),
    }
}
