//! A position's worth by rules of thumb: corners, mobility and few exposed discs.

use crate::reversi::{Bitboard, Board};

/// Each corner, the square diagonally inside it, and the two beside it.
const CORNERS: [(u64, u64, u64); 4] = [
    (1 << 0, 1 << 9, 1 << 1 | 1 << 8),
    (1 << 7, 1 << 14, 1 << 6 | 1 << 15),
    (1 << 56, 1 << 49, 1 << 48 | 1 << 57),
    (1 << 63, 1 << 54, 1 << 55 | 1 << 62),
];

/// For the side to move. A move's worth of mobility is ten points.
pub fn evaluate(board: &Board) -> i32 {
    merit(board) - merit(&board.swapped())
}

fn merit(board: &Board) -> i32 {
    let (mine, empty) = (board.discs(board.side()), board.empty());
    let held = |squares: u64| (mine & Bitboard(squares)).len();
    let corners = CORNERS.iter().map(|&(corner, inside, beside)| {
        if empty.0 & corner != 0 {
            -45 * held(inside) - 12 * held(beside)
        } else {
            held(corner) * (100 + 15 * held(beside))
        }
    });
    let late_discs = if empty.len() < 16 { 3 * mine.len() } else { 0 };
    corners.sum::<i32>() + 10 * board.moves().len() - 4 * held(neighbours(empty.0)) + late_discs
}

fn neighbours(squares: u64) -> u64 {
    let row = squares | (squares << 1 & !0x0101_0101_0101_0101);
    let row = row | (squares >> 1 & !0x8080_8080_8080_8080);
    row | row << 8 | row >> 8
}
