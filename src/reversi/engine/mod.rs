//! The computer's Reversi play. The rest of Roundel knows only [`LEVELS`], [`reply`] and [`hint`].

mod evaluation;
mod search;

use super::{Board, Square};
use crate::duel::Cancel;
use crate::random::Random;

pub const LEVELS: [u8; 3] = [2, 4, 6];

/// How well the engine plays.
struct Strength {
    depth: i32,
    /// With this few empty squares it searches to the end.
    solves_from: i32,
    /// The standard deviation of its misjudgement of a move, in evaluation points.
    doubt: f64,
}

pub fn reply(board: &Board, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
    let strength = match level {
        ..=2 => Strength { depth: 1, solves_from: 2, doubt: 60.0 },
        3..=4 => Strength { depth: 3, solves_from: 6, doubt: 20.0 },
        _ => Strength { depth: 6, solves_from: 12, doubt: 3.0 },
    };
    choose(board, &strength, random, cancel)
}

pub fn hint(board: &Board, random: &mut Random, cancel: &Cancel) -> Option<Square> {
    choose(board, &Strength { depth: 7, solves_from: 14, doubt: 0.0 }, random, cancel)
}

fn choose(board: &Board, play: &Strength, random: &mut Random, cancel: &Cancel) -> Option<Square> {
    let empties = board.empty().len();
    let depth = if empties <= play.solves_from { empties } else { play.depth };
    let mut best = None;
    let mut best_value = -search::INFINITY;
    for (square, next) in search::ordered_moves(board) {
        let error = (random.normal() * play.doubt) as i32;
        let to_beat = best_value - error;
        let value = -search::value(&next, depth - 1, -search::INFINITY, -to_beat, cancel)?;
        if value > to_beat {
            (best, best_value) = (Some(square), value + error);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::Position;
    use crate::reversi::{BLACK, WHITE};

    fn play_out(black: u8, white: u8, seed: u64) -> Board {
        let (mut board, mut random) = (Board::default(), Random::new(seed, 0));
        while let Some(turn) = board.turn() {
            let level = if turn == BLACK { black } else { white };
            let square = board.reply(level, &mut random, &Cancel::default()).unwrap();
            board = board.play(square).unwrap();
        }
        board
    }

    #[test]
    fn each_level_beats_the_one_below() {
        for (weaker, stronger, games) in [(2, 4, 10), (4, 6, 3)] {
            let won = |&seed: &u64| play_out(weaker, stronger, seed).winner() == Some(WHITE);
            assert!((0..games).filter(won).count() * 3 >= games as usize * 2, "level {stronger}");
        }
    }

    #[test]
    fn games_vary_and_a_seed_repeats_one() {
        assert_eq!(play_out(2, 4, 1), play_out(2, 4, 1));
        assert_ne!(play_out(2, 4, 1), play_out(2, 4, 2));
    }

    #[test]
    fn a_cancelled_search_gives_no_move() {
        let cancel = Cancel::default();
        cancel.cancel();
        assert_eq!(reply(&Board::default(), 6, &mut Random::new(1, 0), &cancel), None);
    }
}
