//! Alpha-beta search.

use super::evaluation::evaluate;
use crate::duel::Cancel;
use crate::reversi::{Board, Square};

pub const INFINITY: i32 = 1_000_000;
/// A disc of final lead outweighs any evaluation.
const FINAL_DISC: i32 = 2_000;

/// The value for the side to move, within `alpha..=beta`. `None` once cancelled.
pub fn value(board: &Board, depth: i32, mut alpha: i32, beta: i32, cancel: &Cancel) -> Option<i32> {
    if cancel.is_cancelled() {
        return None;
    }
    if board.moves().is_empty() {
        return match board.pass() {
            Ok(next) => value(&next, depth, -beta, -alpha, cancel).map(|value| -value),
            Err(_) => Some(board.final_lead() * FINAL_DISC),
        };
    }
    if depth == 0 {
        return Some(evaluate(board));
    }
    for (_, next) in ordered_moves(board) {
        alpha = alpha.max(-value(&next, depth - 1, -beta, -alpha, cancel)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// Each move with its result, those that leave the fewest replies first.
pub fn ordered_moves(board: &Board) -> Vec<(Square, Board)> {
    let mut moves: Vec<_> = board.moves().squares().map(|at| (at, board.after(at))).collect();
    moves.sort_by_cached_key(|(_, next)| next.moves().len());
    moves
}
