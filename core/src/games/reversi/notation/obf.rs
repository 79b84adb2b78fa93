//! Positions: 64 squares from a1 to h8, then the side to move.

use super::record::GameError;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// Fewer squares than this are taken for prose or moves, not for a damaged position.
const RECOGNISED_FROM: usize = 40;

const SIGNS: &[u8] = b"XxOoBbWw*-.";

/// The position in a line, if it has one, and what follows it.
pub fn read(line: &str) -> Option<(Result<Board, GameError>, &str)> {
    let is_separator = |c: char| c.is_whitespace() || ";,\"".contains(c);
    let squares = line.split(is_separator).find(|word| is_board(word))?;
    let rest = line.split_once(squares)?.1.trim_start_matches(is_separator);
    let (side, rest) = rest.split_once(is_separator).unwrap_or((rest, ""));
    Some((position(squares, side), rest))
}

/// A rule of dashes or stars under a title is not a board.
fn is_board(word: &str) -> bool {
    word.len() >= RECOGNISED_FROM
        && word.bytes().all(|sign| SIGNS.contains(&sign))
        && word.bytes().any(|sign| sign.is_ascii_alphabetic() || sign != word.as_bytes()[0])
}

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

/// The squares, a space and the side to move.
pub fn write(board: &Board) -> String {
    let sign = |seat| if seat == BLACK { 'X' } else { 'O' };
    let squares = Square::all().map(|square| board.at(square).map_or('-', sign));
    squares.chain([' ', sign(board.side())]).collect()
}
