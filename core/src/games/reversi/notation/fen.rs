//! A position in FEN: the rows from 8 to 1, and then the side to move.
//!
//! In a row, `p` is black, `P` is white and a digit is so many empty squares.

use super::obf;
use super::record::GameError;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

pub fn read(fen: &str) -> Result<Board, GameError> {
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

pub fn write(board: &Board) -> String {
    let rows: Vec<String> = (0..8).rev().map(|row| write_row(board, row)).collect();
    let side = if board.side() == BLACK { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", rows.join("/"))
}

fn write_row(board: &Board, row: i32) -> String {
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
