//! Positions as OBF files have them: 64 squares from a1 to h8, then the side to move.

use super::record::GameError;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// Fewer squares than this are taken for prose or moves, not for a damaged position.
const RECOGNISED_FROM: usize = 40;

/// What may stand for a square: a disc as [`Board::from_signs`] reads it, or `-` or `.` for none.
const SIGNS: &[u8] = b"XxOoBbWw*-.";

/// The position in a line, if it has one, and what follows it.
pub fn read(line: &str) -> Option<(Result<Board, GameError>, &str)> {
    let squares = line.split(is_separator).find(|word| is_board(word))?;
    let (_, rest) = line.split_once(squares)?;

    let rest = rest.trim_start_matches(is_separator);
    let (side, rest) = rest.split_once(is_separator).unwrap_or((rest, ""));
    Some((position(squares, side), rest))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | ',' | '"')
}

fn is_board(word: &str) -> bool {
    let signs = word.as_bytes();
    if signs.len() < RECOGNISED_FROM || !signs.iter().all(|sign| SIGNS.contains(sign)) {
        return false;
    }

    // A rule of dashes or stars under a title is not a board.
    let is_rule = !signs[0].is_ascii_alphabetic() && signs.iter().all(|&sign| sign == signs[0]);
    !is_rule
}

/// Reads a sign for each square, and the sign or the name of the side to move.
pub fn position(squares: &str, side: &str) -> Result<Board, GameError> {
    let count = squares.bytes().filter(|sign| SIGNS.contains(sign)).count();
    if count != 64 || squares.len() != 64 {
        return Err(GameError::SquareCount(count));
    }

    let side = match side.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" => BLACK,
        "o" | "w" | "white" => WHITE,
        _ => return Err(GameError::NoSideToMove),
    };
    Ok(Board::from_signs(squares, side))
}

/// Writes a position as its 64 squares, a space and the side to move. `X` is Black and `O` White.
pub fn write(board: &Board) -> String {
    let sign = |seat| if seat == BLACK { 'X' } else { 'O' };

    let mut text: String = Square::all().map(|square| board.at(square).map_or('-', sign)).collect();
    text.push(' ');
    text.push(sign(board.side()));
    text
}
