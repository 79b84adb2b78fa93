//! Positions from self-play that have one clearly best move.

use std::ops::RangeInclusive;

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine::{Engine, SearchLimits, SearchResult};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::{Computer, Position, Reviewable};
use crate::games::random::Random;

/// What makes a position a puzzle of one level.
struct Level {
    /// How many plies the engine must look ahead to find the answer.
    sight: i32,
    /// The discs by which the answer beats every other move.
    margin: f64,
    /// The most moves that there may be to choose from.
    max_moves: i32,
}

const ANY_NUMBER: i32 = 64;
const LEVELS: [Level; 8] = [
    Level { sight: 1, margin: 14.0, max_moves: 5 },
    Level { sight: 1, margin: 10.0, max_moves: 8 },
    Level { sight: 1, margin: 6.0, max_moves: ANY_NUMBER },
    Level { sight: 2, margin: 6.0, max_moves: ANY_NUMBER },
    Level { sight: 3, margin: 6.0, max_moves: ANY_NUMBER },
    Level { sight: 4, margin: 5.0, max_moves: ANY_NUMBER },
    Level { sight: 6, margin: 4.0, max_moves: ANY_NUMBER },
    Level { sight: 8, margin: 4.0, max_moves: ANY_NUMBER },
];
/// Up to this level, an answer must have a merit that can be put into words.
const LAST_EXPLAINED_LEVEL: usize = 3;
/// The fewest moves that there may be to choose from.
const MIN_MOVES: i32 = 3;
/// The answer must matter to the result, so it may leave the player at most so many discs behind.
const MAX_DEFICIT: f64 = 2.0;
/// For the same reason, it may leave the player at most so many ahead, beyond the level's margin.
const MAX_SURPLUS: f64 = 16.0;

/// The computer's level in the games that the puzzles come from.
const SELF_PLAY_LEVEL: u8 = 4;
/// How many empty squares a puzzle may have.
const EMPTIES: RangeInclusive<i32> = 8..=44;

/// The least depth of the quick search that rules out most positions.
const QUICK_DEPTH: i32 = 4;
/// The depth that settles which move is best.
const FULL_DEPTH: i32 = 12;
/// With at most so many empty squares, an exact search settles it.
const EXACT_FROM: i32 = 16;
const TABLE_BYTES: usize = 1 << 18;
const ROUGH_TABLE_BYTES: usize = 1 << 16;

const POINTS_PER_LEVEL: u8 = 3;
const POINTS_PER_MISS: u8 = 2;
const MAX_POINTS: u8 = POINTS_PER_LEVEL * LEVELS.len() as u8;

/// How well a player solves puzzles, in points. A puzzle solved at the first try earns one, a miss
/// takes back two, and three make a level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill(pub u8);

impl Skill {
    /// The level of the puzzles that suit the player, counting from 1.
    pub fn level(self) -> usize {
        usize::from(self.0 / POINTS_PER_LEVEL + 1).min(LEVELS.len())
    }

    /// The skill after one more puzzle.
    pub fn after(self, is_solved: bool) -> Self {
        let points = self.0.min(MAX_POINTS);
        if is_solved {
            Self((points + 1).min(MAX_POINTS))
        } else {
            Self(points.saturating_sub(POINTS_PER_MISS))
        }
    }
}

/// A position and its answer, for a level that counts from 1. `None` once cancelled.
pub fn generate(level: usize, seed: u64, cancel: &Cancel) -> Option<(Board, Square)> {
    let mut random = Random::new(seed, 0);
    loop {
        let mut boards = self_play(&mut random, cancel)?;
        random.shuffle(&mut boards);

        for board in boards {
            if let Some(answer) = answer(&board, level, cancel) {
                // A search that was cut short may have found the wrong move.
                return if cancel.is_cancelled() { None } else { Some((board, answer)) };
            }
        }
    }
}

/// Plays a game, and returns the positions that might be puzzles. `None` once cancelled.
fn self_play(random: &mut Random, cancel: &Cancel) -> Option<Vec<Board>> {
    let mut boards = Vec::new();
    let mut board = Board::default();

    while board.turn().is_some() {
        if EMPTIES.contains(&board.empty().len()) {
            boards.push(board);
        }
        let square = board.reply(SELF_PLAY_LEVEL, random, cancel)?;
        board = board.play(square).ok()?.after_forced_pass();
    }
    Some(boards)
}

/// The answer, if the position is a puzzle of this level.
fn answer(board: &Board, level: usize, cancel: &Cancel) -> Option<Square> {
    let Level { sight, margin, max_moves } = LEVELS[level - 1];
    if !(MIN_MOVES..=max_moves).contains(&board.moves().len()) {
        return None;
    }

    // Most positions are ruled out by the quick searches.
    let quick_limits = SearchLimits::to_depth(sight.max(QUICK_DEPTH));
    let likely = clear_best(board, quick_limits, margin / 2.0, cancel)?.best;
    let is_seen_at = |depth| rough_best(board, depth, cancel) == Some(likely);
    if !is_seen_at(sight) || (sight > 1 && is_seen_at(sight - 1)) {
        return None;
    }

    let limits = if board.empty().len() <= EXACT_FROM {
        SearchLimits::exact()
    } else {
        SearchLimits::to_depth(FULL_DEPTH)
    };
    let found = clear_best(board, limits, margin, cancel)?;
    let matters = (-MAX_DEFICIT..=margin + MAX_SURPLUS).contains(&found.discs());
    if found.best != likely || !matters {
        return None;
    }

    if level <= LAST_EXPLAINED_LEVEL && board.merit(&[found.best]).is_none() {
        return None;
    }
    Some(found.best)
}

/// The best move and its score, if it beats every other by `margin` discs.
fn clear_best(
    board: &Board,
    limits: SearchLimits,
    margin: f64,
    cancel: &Cancel,
) -> Option<SearchResult> {
    let mut engine = Engine::new(TABLE_BYTES, 1);
    let first = engine.search(board, &limits, cancel)?;

    let without_first = SearchLimits { among: !Bitboard::from(first.best), ..limits };
    let second = engine.search(board, &without_first, cancel)?;

    if first.discs() - second.discs() >= margin { Some(first) } else { None }
}

/// The choice of the rough engine, which misses more of what people miss.
fn rough_best(board: &Board, depth: i32, cancel: &Cancel) -> Option<Square> {
    let mut engine = Engine::rough(ROUGH_TABLE_BYTES);
    let found = engine.search(board, &SearchLimits::to_depth(depth), cancel)?;
    Some(found.best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_has_one_best_move_and_a_hard_one_is_missed_at_a_glance() {
        let cancel = Cancel::never();
        for level in [1, 4] {
            let (board, best) = generate(level, 7, &cancel).unwrap();
            for other in board.moves().squares().filter(|&square| square != best) {
                let loss = board.assess(other, 1, &cancel).unwrap().loss();
                assert!(loss >= 3.0, "{board}{other}");
            }

            let one_ply = SearchLimits::to_depth(1);
            let glance = Engine::rough(0).search(&board, &one_ply, &cancel).unwrap();
            assert_eq!(glance.best == best, level == 1);
        }
    }

    fn level_after(results: &[bool]) -> usize {
        let mut skill = Skill::default();
        for &is_solved in results {
            skill = skill.after(is_solved);
        }
        skill.level()
    }

    #[test]
    fn the_level_follows_the_player_within_its_limits() {
        assert_eq!(level_after(&[false]), 1);
        assert_eq!(level_after(&[true; 3]), 2);
        assert_eq!(level_after(&[true, true, true, false]), 1);
        assert_eq!(level_after(&[true; 300]), 8);
    }
}
