//! Positions from self-play that have one clearly best move.

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine::{Engine, SearchLimits};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::{Computer, Position, Reviewable};
use crate::games::random::Random;

/// For each level: how many plies the engine must look ahead to find the move, the discs by which it
/// beats every other, and the most moves to choose from.
const LEVELS: [(i32, f64, i32); 8] = [
    (1, 14.0, 5),
    (1, 10.0, 8),
    (1, 6.0, 64),
    (2, 6.0, 64),
    (3, 6.0, 64),
    (4, 5.0, 64),
    (6, 4.0, 64),
    (8, 4.0, 64),
];
/// A level takes this many more puzzles solved at the first try. A miss takes back two.
const PER_LEVEL: u8 = 3;
/// The depth that settles which move is best, and the empty squares from which it is exact.
const DEPTH: i32 = 12;
const EXACT_FROM: i32 = 16;

/// How well a player solves puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill(pub u8);

impl Skill {
    /// From 1.
    pub fn level(self) -> usize {
        usize::from(self.0 / PER_LEVEL + 1).min(LEVELS.len())
    }

    pub fn after(self, is_solved: bool) -> Self {
        let top = PER_LEVEL * LEVELS.len() as u8;
        Self(if is_solved { self.0.min(top - 1) + 1 } else { self.0.min(top).saturating_sub(2) })
    }
}

/// The best move and its value, if it beats every other by `margin` discs.
pub fn clear_best(
    board: &Board,
    depth: i32,
    margin: f64,
    cancel: &Cancel,
) -> Option<(Square, f64)> {
    let (mut engine, limits) = (Engine::new(1 << 18, 1), SearchLimits::to_depth(depth));
    let best = engine.search(board, &limits, cancel)?;
    let next = engine.search(
        board,
        &SearchLimits { among: !Bitboard::from(best.best), ..limits },
        cancel,
    )?;
    (best.discs() - next.discs() >= margin).then_some((best.best, best.discs()))
}

/// The answer, if the position is a puzzle of this level.
fn answer(board: &Board, level: usize, cancel: &Cancel) -> Option<Square> {
    let (sight, margin, most_moves) = LEVELS[level - 1];
    let sees = |depth| {
        Engine::rough(1 << 16)
            .search(board, &SearchLimits::to_depth(depth), cancel)
            .map(|it| it.best)
    };
    (3..=most_moves).contains(&board.moves().len()).then_some(())?;
    // Most positions are ruled out by the quick searches.
    let (likely, _) = clear_best(board, sight.max(4), margin / 2.0, cancel)?;
    (sees(sight) == Some(likely) && (sight == 1 || sees(sight - 1) != Some(likely)))
        .then_some(())?;
    let (best, value) = clear_best(
        board,
        if board.empty().len() <= EXACT_FROM { 64 } else { DEPTH },
        margin,
        cancel,
    )?;
    // The move should matter to the result, and at first it should have a reason that can be told.
    let is_fair = best == likely && value >= -2.0 && value <= margin + 16.0;
    (is_fair && (level > 3 || board.merit(&[best]).is_some())).then_some(best)
}

/// A position and its answer. `None` once cancelled.
pub fn generate(level: usize, seed: u64, cancel: &Cancel) -> Option<(Board, Square)> {
    let mut random = Random::new(seed, 0);
    loop {
        let (mut board, mut boards) = (Board::default(), Vec::new());
        while board.turn().is_some() {
            boards.extend((8..=44).contains(&board.empty().len()).then_some(board));
            board = board.play(board.reply(4, &mut random, cancel)?).ok()?.after_forced_pass();
        }
        random.shuffle(&mut boards);
        if let Some(puzzle) =
            boards.into_iter().find_map(|board| Some((board, answer(&board, level, cancel)?)))
        {
            return Some(puzzle).filter(|_| !cancel.is_cancelled());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_has_one_best_move_and_a_hard_one_is_missed_at_a_glance() {
        let cancel = Cancel::never();
        for level in [1, 4] {
            let (board, best) = generate(level, 7, &cancel).unwrap();
            for other in board.moves().squares().filter(|&it| it != best) {
                assert!(board.assess(other, 1, &cancel).unwrap().loss() >= 3.0, "{board}{other}");
            }
            let glance =
                Engine::rough(0).search(&board, &SearchLimits::to_depth(1), &cancel).unwrap();
            assert_eq!(glance.best == best, level == 1);
        }
    }

    #[test]
    fn the_level_follows_the_player_within_its_limits() {
        let after = |results: &[bool]| {
            results.iter().fold(Skill::default(), |skill, &it| skill.after(it)).level()
        };
        assert_eq!(
            [
                after(&[false]),
                after(&[true; 3]),
                after(&[true, true, true, false]),
                after(&[true; 300])
            ],
            [1, 2, 1, 8]
        );
    }
}
