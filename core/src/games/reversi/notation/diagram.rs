//! Boards that are drawn in eight rows: a position, or a score sheet with each move's number.

use super::obf;
use super::record::{GameError, GameRecord, Token};
use super::transcript::from_start;
use crate::games::reversi::square::Square;

#[derive(Clone, Copy)]
pub enum Cell {
    /// As OBF has it.
    Sign(char),
    Number(usize),
}

/// The cells of a line that draws one row, with or without its number and a frame.
pub fn row(line: &str) -> Option<[Cell; 8]> {
    let sign = |sign: char| match sign {
        'X' | 'x' | '*' | 'B' | 'b' | '#' | '●' | '⚫' => Some(Cell::Sign('X')),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Cell::Sign('O')),
        '-' | '.' | '_' | '+' | '·' | '・' | '□' => Some(Cell::Sign('-')),
        _ => None,
    };
    let mut cells = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || "|│┃".contains(c)).take(100) {
        let signs = word.trim_matches(|c: char| c.is_ascii_digit());
        match word.parse() {
            Ok(number) => cells.push(Cell::Number(number)),
            Err(_) => cells.extend(signs.chars().take(9).map(sign).collect::<Option<Vec<_>>>()?),
        }
    }
    let is_labelled = cells.len() > 8 && matches!(cells[0], Cell::Number(1..=8));
    let is_labelled_twice =
        is_labelled && cells.len() == 10 && matches!(cells[9], Cell::Number(1..=8));
    cells[usize::from(is_labelled)..cells.len() - usize::from(is_labelled_twice)].try_into().ok()
}

/// The side that a line beside a diagram says is to move.
pub fn side(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let words = Vec::from_iter(
        line.split(|c: char| !c.is_alphanumeric() && c != '*').filter(|it| !it.is_empty()),
    );
    let is_about_the_turn = words.len() == 1
        || words.iter().any(|it| ["move", "moves", "play", "plays", "turn"].contains(it));
    let side = |word: &&str| match *word {
        "black" | "x" | "b" | "*" | "黒番" | "黑先" => Some("X"),
        "white" | "o" | "w" | "白番" | "白先" => Some("O"),
        _ => None,
    };
    // After a pass, the side that moves is named last.
    words.iter().rev().find_map(side).filter(|_| is_about_the_turn)
}

pub fn is_score_sheet(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| matches!(cell, Cell::Number(_)))
}

/// `cells` are all 64.
pub fn read(cells: &[Cell], side: Option<&str>) -> GameRecord {
    if !is_score_sheet(cells) {
        let signs = String::from_iter(
            cells
                .iter()
                .filter_map(|cell| if let Cell::Sign(sign) = cell { Some(sign) } else { None }),
        );
        return obf::position(&signs, side.unwrap_or_default())
            .map_or_else(GameRecord::refused, GameRecord::starting_at);
    }
    let number = |(cell, square): (&Cell, Square)| {
        if let Cell::Number(number @ 1..) = cell { Some((*number, square)) } else { None }
    };
    let mut moves = Vec::from_iter(cells.iter().zip(Square::all()).filter_map(number));
    moves.sort_by_key(|&(number, _)| number);
    let in_order = (1..).zip(&moves).take_while(|&(at, &(number, _))| {
        number == at && moves.get(at).is_none_or(|next| next.0 != at)
    });
    let tokens = Vec::from_iter(in_order.map(|(_, &(_, square))| Token::Move(square)));
    let mut game = from_start(&tokens);
    if tokens.len() < moves.len() {
        game.error.get_or_insert(GameError::Numbering(tokens.len() + 1).into());
    }
    game
}
