//! Positions as OBF files have them: 64 squares from a1 to h8, then the side to move.

use super::record::GameError;
use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// Fewer squares than this are taken for prose or moves, not for a damaged position.
const RECOGNISED_FROM: usize = 40;

/// What may stand for a square: a disc as [`Board::from_signs`] reads it, or `-` or `.` for none.
const SIGNS: &[u8] = b"XxOoBbWw*-.";

/// A position as a line has it.
pub struct Written<'a> {
    /// Their signs. In a damaged position there aren't 64.
    pub squares: String,
    /// The side that is given right after the squares.
    pub side: Option<Seat>,
    /// The rest of the line.
    pub rest: &'a str,
}

/// The position in a line, if it has one. Its squares are one word, or eight words of eight.
pub fn read(line: &str) -> Option<Written<'_>> {
    if line.len() < RECOGNISED_FROM {
        return None;
    }
    let (mut squares, rest) = find_word(line).or_else(|| find_rows(line))?;

    // The side may touch the last square.
    if squares.len() == 65
        && let Some(side) = read_side(&squares[64..])
    {
        squares.pop();
        return Some(Written { squares, side: Some(side), rest });
    }

    let rest = rest.trim_start_matches(is_separator);
    let (word, after) = rest.split_once(is_separator).unwrap_or((rest, ""));
    let side = read_side(word);
    Some(Written { squares, side, rest: if side.is_some() { after } else { rest } })
}

fn find_word(line: &str) -> Option<(String, &str)> {
    let squares = line.split(is_separator).find(|word| is_board(word))?;
    let (_, rest) = line.split_once(squares)?;
    Some((squares.into(), rest))
}

fn find_rows(line: &str) -> Option<(String, &str)> {
    let mut squares = String::new();
    let mut end = 0;

    for piece in line.split_inclusive(is_separator) {
        end += piece.len();
        let word = piece.trim_end_matches(is_separator);

        if word.len() == 8 && word.bytes().all(|sign| SIGNS.contains(&sign)) {
            squares += word;
        } else if !word.is_empty() {
            squares.clear();
        }

        if squares.len() == 64 && is_board(&squares) {
            return Some((squares, &line[end..]));
        }
    }
    None
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | ',' | '"' | '/' | ':' | '=')
}

/// What follows a position, without the scores of its moves, such as `G5:+2`.
pub fn without_scores(rest: &str) -> String {
    let is_score = |word: &str| {
        let Some((name, score)) = word.split_once(':') else { return false };
        let is_move = name.parse::<Square>().is_ok() || name.eq_ignore_ascii_case("ps");
        is_move && (score.is_empty() || score.parse::<f32>().is_ok())
    };

    let words: Vec<&str> = rest.split([' ', ';']).filter(|word| !is_score(word)).collect();
    words.join(" ")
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

/// Reads the sign or the name of a side.
fn read_side(side: &str) -> Option<Seat> {
    match side.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" => Some(BLACK),
        "o" | "w" | "white" => Some(WHITE),
        _ => None,
    }
}

/// Reads a sign for each square, and the sign or the name of the side to move.
pub fn position(squares: &str, side: &str) -> Result<Board, GameError> {
    board(squares, read_side(side))
}

/// Reads a sign for each square.
pub fn board(squares: &str, side: Option<Seat>) -> Result<Board, GameError> {
    let count = squares.bytes().filter(|sign| SIGNS.contains(sign)).count();
    if count != 64 || squares.len() != 64 {
        return Err(GameError::SquareCount(count));
    }

    // With both signs on one board, a star is no disc.
    if squares.contains('*') && squares.contains(['X', 'x']) {
        return Err(GameError::UnknownMarks);
    }
    Ok(Board::from_signs(squares, side.ok_or(GameError::NoSideToMove)?))
}

/// Writes a position as its 64 squares, a space and the side to move. `X` is Black and `O` White.
pub fn write(board: &Board) -> String {
    let sign = |seat| if seat == BLACK { 'X' } else { 'O' };

    let mut text: String = Square::all().map(|square| board.at(square).map_or('-', sign)).collect();
    text.push(' ');
    text.push(sign(board.side()));
    text
}
