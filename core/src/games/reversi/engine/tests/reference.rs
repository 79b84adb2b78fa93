//! Slow solvers that are plainly right, to check the engine against. They give leads in discs.

use crate::games::reversi::Board;

/// The final lead under perfect play, from every line of play.
pub(super) fn minimax(board: &Board) -> i32 {
    let leads = board.moves().squares().map(|square| -minimax(&board.after(square)));
    if let Some(best) = leads.max() {
        return best;
    }

    match board.pass() {
        Ok(passed) => -minimax(&passed),
        Err(_) => board.final_lead(),
    }
}

/// Minimax with nothing but alpha-beta cutoffs, for positions that are too large without them.
pub(super) fn alpha_beta(board: &Board) -> i32 {
    alpha_beta_within(board, -65, 65)
}

fn alpha_beta_within(board: &Board, mut alpha: i32, beta: i32) -> i32 {
    if board.moves().is_empty() {
        return match board.pass() {
            Ok(passed) => -alpha_beta_within(&passed, -beta, -alpha),
            Err(_) => board.final_lead(),
        };
    }

    for square in board.moves().squares() {
        alpha = alpha.max(-alpha_beta_within(&board.after(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
