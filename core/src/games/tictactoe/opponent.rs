//! The computer's four levels. They differ only in how far ahead they see.

use super::board::{Board, Cell};
use crate::base::Cancel;
use crate::games::duel::{Computer, Position};
use crate::games::random::Random;

/// The depth, in plies, at which the computer sees its own win.
const SEES_WINS: u32 = 1;
/// The depth at which it also blocks.
const SEES_BLOCKS: u32 = 2;
/// The depth at which it also makes forks.
const SEES_OWN_FORKS: u32 = 3;
/// The depth at which it also stops forks.
const SEES_ALL_FORKS: u32 = 4;
/// The depth at which it plays perfectly.
const SEES_EVERYTHING: u32 = 9;

/// How often level 1 doesn't look for a block.
const MISSED_BLOCK_CHANCE: f64 = 0.7;
/// How often level 3 doesn't look for the opponent's fork.
const MISSED_FORK_CHANCE: f64 = 0.25;

/// A win is worth this, less the number of marks on the board. No value reaches it.
const WIN: i32 = 10;

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4];

    fn reply(&self, level: u8, random: &mut Random, _: &Cancel) -> Option<Cell> {
        let depth = match level {
            ..=1 if random.chance(MISSED_BLOCK_CHANCE) => SEES_WINS,
            ..=2 => SEES_BLOCKS,
            3 if random.chance(MISSED_FORK_CHANCE) => SEES_OWN_FORKS,
            3 => SEES_ALL_FORKS,
            4.. => SEES_EVERYTHING,
        };
        random.pick(&best_moves(self, depth))
    }
}

/// The moves that look equally best, `depth` plies ahead.
fn best_moves(board: &Board, depth: u32) -> Vec<Cell> {
    let mut best_value = -WIN;
    let mut best = Vec::new();
    for (cell, next) in board.successors() {
        let value = -negamax(&next, depth - 1, -WIN, WIN);
        if value > best_value {
            best_value = value;
            best.clear();
        }
        if value == best_value {
            best.push(cell);
        }
    }
    best
}

/// The value of the move that led to `after`, if both sides then play perfectly. A win is above 0,
/// and a quicker win is worth more.
pub(super) fn perfect_value(after: &Board) -> i32 {
    -negamax(after, SEES_EVERYTHING, -WIN, WIN)
}

/// The value for the side to move. A quicker win is worth more, and a slower loss costs less.
fn negamax(board: &Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if board.winner().is_some() {
        return board.filled() as i32 - WIN;
    }
    if depth == 0 || board.turn().is_none() {
        return 0;
    }

    for (_, next) in board.successors() {
        alpha = alpha.max(-negamax(&next, depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::duel::Seat;
    use crate::games::duel::testing::play_out;

    fn choose(board: &Board, level: u8, random: &mut Random) -> Cell {
        board.reply(level, random, &Cancel::never()).unwrap()
    }

    /// Whether some moves of a person beat some choices of a computer that searches to `depth`.
    fn can_lose(board: Board, computer: Seat, depth: u32, seen: &mut HashSet<Board>) -> bool {
        let Some(turn) = board.turn() else { return board.winner() == Some(computer.other()) };
        if !seen.insert(board) {
            return false;
        }

        let moves =
            if turn == computer { best_moves(&board, depth) } else { Cell::all().collect() };
        let mut successors = moves.into_iter().filter_map(|cell| board.play(cell).ok());
        successors.any(|next| can_lose(next, computer, depth, seen))
    }

    /// How many of 150 games `level` loses when it moves second against level 3.
    fn losses(level: u8) -> usize {
        let is_lost = |&seed: &u64| {
            let end = play_out(seed, |board, turn, random| match turn {
                Seat::First => choose(board, 3, random),
                Seat::Second => choose(board, level, random),
            });
            end.winner() == Some(Seat::First)
        };
        (0..150).filter(is_lost).count()
    }

    #[test]
    fn perfect_loses_to_no_sequence_of_moves() {
        for seat in Seat::BOTH {
            assert!(!can_lose(Board::default(), seat, SEES_EVERYTHING, &mut HashSet::new()));
            assert!(can_lose(Board::default(), seat, SEES_BLOCKS, &mut HashSet::new()));
        }
    }

    #[test]
    fn perfect_takes_the_quickest_win_and_varies_among_equals() {
        let cells = [0, 1, 4, 2].map(|index| Cell::new(index).unwrap());
        let board = Board::default().after_line(&cells).unwrap();
        assert_eq!(best_moves(&board, SEES_EVERYTHING), [Cell::new(8).unwrap()]);

        let opening = |seed| choose(&Board::default(), 4, &mut Random::new(seed, 0));
        assert!((1..10).any(|seed| opening(seed) != opening(0)));
    }

    #[test]
    fn each_level_is_harder_to_beat_and_only_perfect_never_loses() {
        let losses = [1, 2, 3, 4].map(losses);
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
        assert_eq!(losses[3], 0);
    }
}
