//! The Generic Game Format: `(;GM[Othello]PB[Ann]BO[8 … *]B[d3//0.01]W[PA]…;)`.

use super::escaping::{self, escaped, unescaped};
use super::record::{Caveat, GameError, GameRecord, Token};
use super::{obf, transcript::PASSES};
use crate::games::duel::{Position, Seat};
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

pub fn is_ggf(text: &str) -> bool {
    text.match_indices("(;").any(|(at, _)| property(&text[at + 2..]).is_some())
}

pub fn read(text: &str) -> impl Iterator<Item = GameRecord> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.split_once("(;")?.1;
            if property(rest).is_some() {
                return Some(read_game(&mut rest));
            }
        }
    })
}

fn read_game(rest: &mut &str) -> GameRecord {
    let mut game = GameRecord::default();
    while let Some((name, value, after)) = property(rest) {
        *rest = after;
        match name.to_ascii_uppercase().as_str() {
            "PB" => game.tags.black = unescaped(value).into(),
            "PW" => game.tags.white = unescaped(value).into(),
            "PC" => game.tags.event = unescaped(value).into(),
            "DT" => game.tags.date = unescaped(value).into(),
            _ if game.error.is_some() => (),
            "GM" if !["othello", "reversi"].contains(&value.trim().to_lowercase().as_str()) => {
                game.error = Some(GameError::OtherGame(value.chars().take(20).collect()).into());
            }
            "TY" => match board_size(value.trim_start_matches('s')) {
                Ok(variant) if variant.contains('a') => game.warn(Caveat::Anti),
                size => game.error = size.err().map(Box::new),
            },
            "RE" => {
                let lead = value.split(':').next().and_then(|lead| lead.trim().parse::<f32>().ok());
                game.result = lead
                    .filter(|lead| lead.abs() <= 64.0)
                    .map(|lead| (32.0 + lead / 2.0).round() as u8);
            }
            "BO" if game.written == 0 => game.set_up(read_board(value)),
            "B" => take_move(&mut game, BLACK, token(value)),
            "W" => take_move(&mut game, WHITE, token(value)),
            _ => (),
        }
    }
    if !rest.trim_start().trim_start_matches(';').trim_start().starts_with(')') {
        game.error.get_or_insert(GameError::CutShort(game.written).into());
    }
    game
}

/// The name and the value that `text` starts with, and what follows them.
pub fn property(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.bytes().take(4).position(|byte| !byte.is_ascii_alphabetic())?);
    value(rest).filter(|_| !name.is_empty()).map(|(value, rest)| (name, value, rest))
}

/// The value in brackets that `text` starts with, and what follows it.
pub fn value(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('[')?;
    let end = escaping::plain_places(rest).find(|&at| rest[at..].starts_with(']'))?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// Accepts 8, and no size at all. Returns what follows it.
pub fn board_size(text: &str) -> Result<&str, GameError> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match text[..text.len() - rest.len()].parse() {
        Ok(size) if size != 8 => Err(GameError::BoardSize(size)),
        _ => Ok(rest),
    }
}

fn read_board(value: &str) -> Result<Board, GameError> {
    let mut squares: String = board_size(value)?.split_whitespace().collect();
    let side = if squares.len() == 64 { None } else { squares.pop() };
    obf::position(&squares, &String::from_iter(side))
}

pub fn take_move(game: &mut GameRecord, seat: Seat, token: Token<'_>) {
    if matches!(token, Token::Move(_)) && game.board().turn() == Some(seat.other()) {
        game.error = Some(GameError::OutOfTurn(game.written + 1).into());
    }
    game.take(token);
}

/// From `square/eval/seconds`.
pub fn token(value: &str) -> Token<'_> {
    let word = value.split('/').next().unwrap_or_default().trim();
    let is_pass = PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word));
    word.parse().map_or(if is_pass { Token::Pass } else { Token::Mistyped(word) }, Token::Move)
}

/// The seconds that a side has left in a game, and those that each of its moves adds. `None` if the
/// game has no clock.
pub fn clock(text: &str, seat: Seat) -> Option<(f64, f64)> {
    let (mut rest, mut clock) = (text.split_once("(;")?.1, None);
    let [own_clock, own_move] = if seat == BLACK { ["TB", "B"] } else { ["TW", "W"] };
    while let Some((name, value, after)) = property(rest) {
        rest = after;
        let field = |index| value.split('/').nth(index).and_then(seconds);
        if name == "TI" || name == own_clock {
            clock = field(0).filter(|&left| left > 0.0).map(|left| (left, field(1).unwrap_or(0.0)));
        } else if let Some((left, increment)) = clock.as_mut().filter(|_| name == own_move) {
            *left += *increment - field(2).unwrap_or(0.0);
        }
    }
    clock
}

/// From `1:02:03.5`, or any end of that.
pub fn seconds(text: &str) -> Option<f64> {
    let mut parts = text.split(',').next()?.split(':').map(|part| part.trim().parse::<f64>().ok());
    parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part?)).filter(|sum| (0.0..1e7).contains(sum))
}

pub fn write(game: &GameRecord) -> String {
    let tags = &game.tags;
    let named = [("PC", &tags.event), ("DT", &tags.date), ("PB", &tags.black), ("PW", &tags.white)];
    let named: String =
        named.map(|(name, value)| format!("{name}[{}]", escaped(value, ']'))).concat();
    let lead = game.score().map(|score| 2 * (score - 32));
    let result = lead.map_or("?".into(), |lead| format!("{lead:+}.000"));
    let ply = |(seat, square): (Seat, Option<Square>)| {
        let side = if seat == BLACK { 'B' } else { 'W' };
        format!("{side}[{}]", square.map_or("PA".into(), |square| square.to_string()))
    };
    let start = obf::write(&game.start).replace('X', "*");
    let moves = String::from_iter(game.plies().map(ply));
    format!("(;GM[Othello]{named}RE[{result}]TY[8]BO[8 {start}]{moves};)\n")
}
