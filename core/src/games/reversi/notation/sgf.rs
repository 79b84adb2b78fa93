//! The Smart Game Format, in which Reversi is game 2: `(;GM[2]SZ[8];B[fe];W[df])`.

use super::escaping::unescaped;
use super::ggf::{self, property, value};
use super::record::{GameError, GameRecord, Token};
use crate::games::reversi::board::{BLACK, WHITE};
use crate::games::reversi::{bitboard::Bitboard, board::Board, square::Square};

pub fn is_sgf(text: &str) -> bool {
    text.contains("(;")
        && text
            .match_indices("GM[")
            .any(|(at, _)| text[at + 3..].starts_with(|c: char| c.is_ascii_digit()))
}

pub fn read(mut rest: &str) -> impl Iterator<Item = GameRecord> {
    std::iter::from_fn(move || {
        rest = rest.split_once("(;")?.1;
        Some(read_tree(&mut rest))
    })
}

/// The game is the first branch at each fork.
fn read_tree(rest: &mut &str) -> GameRecord {
    let (mut game, mut depth, mut is_main_line) = (GameRecord::default(), 1, true);
    let (mut name, mut added) = ("", [Bitboard::default(); 2]);
    while depth > 0 {
        let text;
        if let Some(next) = property(rest) {
            (name, text, *rest) = next;
        } else if let Some(next) = value(rest.trim_start()) {
            (text, *rest) = next;
        } else {
            let mut characters = rest.trim_start().chars();
            match characters.next() {
                Some('(') => depth += 1,
                Some(')') => (depth, is_main_line) = (depth - 1, false),
                Some(';') => (),
                _ => {
                    game.error.get_or_insert(GameError::CutShort(game.written).into());
                    break;
                }
            }
            *rest = characters.as_str();
            continue;
        }
        match (name, token(text)) {
            _ if !is_main_line => (),
            ("PB", _) => game.tags.black = unescaped(text).into(),
            ("PW", _) => game.tags.white = unescaped(text).into(),
            ("EV", _) => game.tags.event = unescaped(text).into(),
            ("DT", _) => game.tags.date = unescaped(text).into(),
            _ if game.error.is_some() => (),
            ("GM", _) if text != "2" => {
                game.error = Some(GameError::OtherGame(format!("SGF type {text:.8}")).into())
            }
            ("SZ", _) => game.error = ggf::board_size(text).err().map(Box::new),
            ("AB" | "AW", Token::Move(square)) if game.written == 0 => {
                let own = usize::from(name == "AW");
                (added[own], added[1 - own]) =
                    (added[own] | square.into(), added[1 - own] & !Bitboard::from(square));
                game.set_up(Ok(Board::new(added[0], added[1], game.start.side())));
            }
            ("AB" | "AW" | "AE", _) => game.take(Token::Mistyped(name)),
            ("PL", _) if game.written == 0 => {
                let side = if text.eq_ignore_ascii_case("w") { WHITE } else { BLACK };
                game.set_up(Ok(Board::new(game.start.discs(BLACK), game.start.discs(WHITE), side)));
            }
            ("B", token) => ggf::take_move(&mut game, BLACK, token),
            ("W", token) => ggf::take_move(&mut game, WHITE, token),
            _ => (),
        }
    }
    game
}

/// A point is two letters, though some programs write a square's usual name.
fn token(text: &str) -> Token<'_> {
    match text.as_bytes() {
        [] | b"tt" => Token::Pass,
        &[column, row @ b'a'..=b'h'] if text != "pa" => {
            Square::from_ascii(column, row - b'a' + b'1').map_or(Token::Mistyped(text), Token::Move)
        }
        _ => ggf::token(text),
    }
}
