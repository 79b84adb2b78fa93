//! The computer's four levels. They differ only in how far ahead they see.

use super::board::{Board, Cell};
use crate::base::Cancel;
use crate::games::duel::{Computer, Position};
use crate::games::random::Random;

/// How many plies ahead it must look to see its own win.
const WINS: u32 = 1;
/// Also blocks.
const BLOCKS: u32 = 2;
/// Also makes forks, and stops them.
const FORKS: u32 = 4;
const EVERYTHING: u32 = 9;

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4];

    fn reply(&self, level: u8, random: &mut Random, _: &Cancel) -> Option<Cell> {
        let sight = match level {
            ..=1 if random.chance(0.7) => WINS,
            ..=2 => BLOCKS,
            3 if random.chance(0.25) => FORKS - 1,
            3 => FORKS,
            _ => EVERYTHING,
        };
        random.pick(&best_moves(self, sight))
    }
}

/// The moves that look equally best, `sight` plies ahead.
fn best_moves(board: &Board, sight: u32) -> Vec<Cell> {
    let valued: Vec<(Cell, i32)> =
        board.successors().map(|(cell, next)| (cell, -value(&next, sight - 1, -10, 10))).collect();
    let best = valued.iter().map(|&(_, value)| value).max();
    valued.into_iter().filter(|&(_, value)| Some(value) == best).map(|(cell, _)| cell).collect()
}

/// What a move leads to when both sides then play perfectly: above 0 for a win, and the more the
/// quicker.
pub fn perfect_value(after: &Board) -> i32 {
    -value(after, EVERYTHING, -10, 10)
}

/// For the side to move. A quicker win is worth more, and a slower loss costs less.
fn value(board: &Board, sight: u32, mut alpha: i32, beta: i32) -> i32 {
    if board.winner().is_some() {
        return board.filled() as i32 - 10;
    }
    if sight == 0 || board.turn().is_none() {
        return 0;
    }
    for (_, next) in board.successors() {
        alpha = alpha.max(-value(&next, sight - 1, -beta, -alpha));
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

    fn choose(board: &Board, level: u8, random: &mut Random) -> Option<Cell> {
        board.reply(level, random, &Cancel::never())
    }

    /// Whether any of a person's moves, against any of the computer's choices, can win.
    fn can_lose(board: Board, computer: Seat, sight: u32, seen: &mut HashSet<Board>) -> bool {
        let Some(turn) = board.turn() else { return board.winner() == Some(computer.other()) };
        if !seen.insert(board) {
            return false;
        }
        let moves =
            if turn == computer { best_moves(&board, sight) } else { Cell::all().collect() };
        let mut next = moves.into_iter().filter_map(|cell| board.play(cell).ok());
        next.any(|next| can_lose(next, computer, sight, seen))
    }

    #[test]
    fn perfect_loses_to_no_sequence_of_moves() {
        for seat in [Seat::First, Seat::Second] {
            assert!(!can_lose(Board::default(), seat, EVERYTHING, &mut HashSet::new()));
            assert!(can_lose(Board::default(), seat, BLOCKS, &mut HashSet::new()));
        }
    }

    #[test]
    fn perfect_takes_the_quickest_win_and_varies_among_equals() {
        let cells = [0, 1, 4, 2].map(|index| Cell::new(index).unwrap());
        let board = cells.iter().fold(Board::default(), |board, &cell| board.play(cell).unwrap());
        assert_eq!(best_moves(&board, EVERYTHING), [Cell::new(8).unwrap()]);
        let opening = |seed| choose(&Board::default(), 4, &mut Random::new(seed, 0)).unwrap();
        assert!((1..10).any(|seed| opening(seed) != opening(0)));
    }

    #[test]
    fn each_level_is_harder_to_beat_and_only_perfect_never_loses() {
        let losses = [1, 2, 3, 4].map(|level| {
            let lost = |&seed: &u64| {
                let (mut board, mut random) = (Board::default(), Random::new(seed, 0));
                while let Some(turn) = board.turn() {
                    let level = if turn == Seat::First { 3 } else { level };
                    board = board.play(choose(&board, level, &mut random).unwrap()).unwrap();
                }
                board.winner() == Some(Seat::First)
            };
            (0..150).filter(lost).count()
        });
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
        assert_eq!(losses[3], 0);
    }
}
