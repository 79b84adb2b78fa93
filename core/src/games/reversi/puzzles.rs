//! Positions from self-play that have one clearly best move, or only one that wins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine::{Engine, SearchLimits, SearchResult};
use super::features::ENDING_EMPTIES;
use super::goals::Goal;
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::{BestMove, Computer, Examiner, Judgement, Position, Reason, praise};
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
/// The fewest moves that there may be to choose from.
const MIN_MOVES: i32 = 3;
/// The answer must matter to the result, so it may leave the player at most so many discs behind.
const MAX_DEFICIT: f64 = 2.0;
/// For the same reason, it may leave the player at most so many ahead, beyond the level's margin.
const MAX_SURPLUS: f64 = 16.0;

/// The computer's level in the games that the puzzles come from.
const SELF_PLAY_LEVEL: u8 = 4;
/// How many empty squares a puzzle of the midgame may have.
const MIDGAME_EMPTIES: RangeInclusive<i32> = ENDING_EMPTIES + 1..=44;
/// An endgame has so many more empty squares than its level.
const EMPTIES_OVER_LEVEL: i32 = 3;
/// The themes to draw from when none is chosen. `None` is any puzzle of the midgame.
const MIXTURE: [Option<Theme>; 4] = [None, None, None, Some(Theme::Endgames)];
/// A theme can be rare at a level. After so many games without a puzzle, an easier one will do.
const GAMES_PER_LEVEL: usize = 12;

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

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Theme {
    /// Winning a corner, or keeping one from the opponent.
    Corners,
    /// The best move is on an edge.
    Edges,
    /// Leaving the opponent few moves.
    Mobility,
    /// Keeping discs off the outside.
    QuietMoves,
    /// Winning an ending, move by move.
    Endgames,
}

impl Theme {
    /// Whether a puzzle of the midgame with this answer has the theme. `None` once cancelled.
    fn fits(self, board: &Board, answer: Square, cancel: &Cancel) -> Option<bool> {
        let merits: &[Reason] = match self {
            Self::Corners => &[Reason::TakesCorner, Reason::WinsCorner, Reason::GuardsCorners],
            Self::Edges => &[Reason::Wedges, Reason::GainsStable, Reason::TakesSquare],
            Self::Mobility => &[Reason::LimitsMoves, Reason::ForcesPass],
            Self::QuietMoves => &[Reason::Quiet, Reason::KeepsInside],
            Self::Endgames => &[],
        };

        let is_on_edge = Bitboard::EDGES.iter().any(|edge| edge.contains(answer));
        if self == Self::Edges && !is_on_edge {
            return Some(false);
        }
        Some(merits.contains(&praise(board, answer, cancel)?.reason?))
    }
}

/// A position to solve.
#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    /// The side to move is the player's.
    pub board: Board,
    /// How hard it is, counting from 1.
    pub level: usize,
    /// Judges the player's moves.
    pub examiner: Solution,
}

/// What solves a puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub enum Solution {
    /// One move, or any other that is as good.
    Move(BestMove<Square>),
    /// Winning the ending against the best defence.
    Win,
}

impl Examiner<Board> for Solution {
    fn answer(&self, board: &Board) -> Option<Square> {
        match self {
            Self::Move(best) => best.answer(board),
            Self::Win => Goal::Win.answer(board),
        }
    }

    fn accepts(&self, board: &Board, chosen: Square) -> bool {
        match self {
            Self::Move(best) => best.accepts(board, chosen),
            Self::Win => Goal::Win.accepts(board, chosen),
        }
    }

    fn judge(&self, board: &Board, chosen: Square, cancel: &Cancel) -> Option<Judgement<Square>> {
        match self {
            Self::Move(best) => best.judge(board, chosen, cancel),
            Self::Win => Goal::Win.judge(board, chosen, cancel),
        }
    }

    fn is_played_out(&self) -> bool {
        matches!(self, Self::Win)
    }

    fn defence(&self, board: &Board) -> Option<Square> {
        if self.is_played_out() { Goal::Win.defence(board) } else { None }
    }
}

/// A puzzle of a level that counts from 1, and of any theme if none is given. `None` once cancelled.
pub fn generate(level: usize, theme: Option<Theme>, seed: u64, cancel: &Cancel) -> Option<Puzzle> {
    let mut random = Random::new(seed, 0);
    let drawn_theme = random.pick(&MIXTURE)?;

    for games in 0.. {
        let eased_by = if theme.is_some() { games / GAMES_PER_LEVEL } else { 0 };
        let level = level.saturating_sub(eased_by).max(1);

        let mut boards = self_play(&mut random, cancel)?;
        random.shuffle(&mut boards);

        for board in boards {
            if let Some(examiner) = examiner(&board, level, theme.or(drawn_theme), cancel) {
                // A search that was cut short may have found the wrong move.
                return (!cancel.is_cancelled()).then_some(Puzzle { board, level, examiner });
            }
        }
    }
    None
}

/// What judges the moves, if the position is a puzzle of this level and theme.
fn examiner(
    board: &Board,
    level: usize,
    theme: Option<Theme>,
    cancel: &Cancel,
) -> Option<Solution> {
    if theme != Some(Theme::Endgames) {
        Some(Solution::Move(BestMove(answer(board, level, theme, cancel)?)))
    } else if is_endgame_puzzle(board, level) {
        Some(Solution::Win)
    } else {
        None
    }
}

/// Whether the position has the level's number of empty squares, and only one move that wins.
fn is_endgame_puzzle(board: &Board, level: usize) -> bool {
    let moves = board.moves();
    if board.empty().len() != level as i32 + EMPTIES_OVER_LEVEL || moves.len() < MIN_MOVES {
        return false;
    }
    moves.squares().filter(|&square| Goal::Win.accepts(board, square)).count() == 1
}

/// Plays a game, and returns its positions. `None` once cancelled.
fn self_play(random: &mut Random, cancel: &Cancel) -> Option<Vec<Board>> {
    let mut boards = Vec::new();
    let mut board = Board::default();

    while board.turn().is_some() {
        boards.push(board);
        let square = board.reply(SELF_PLAY_LEVEL, random, cancel)?;
        board = board.play(square).ok()?.after_forced_pass();
    }
    Some(boards)
}

/// The answer, if the position is a puzzle of the midgame, at this level and with this theme.
fn answer(board: &Board, level: usize, theme: Option<Theme>, cancel: &Cancel) -> Option<Square> {
    let Level { sight, margin, max_moves } = LEVELS[level - 1];
    let has_choice = (MIN_MOVES..=max_moves).contains(&board.moves().len());
    if !has_choice || !MIDGAME_EMPTIES.contains(&board.empty().len()) {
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

    if let Some(theme) = theme
        && !theme.fits(board, found.best, cancel)?
    {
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
    use crate::games::duel::Reviewable;
    use crate::games::reversi::lessons::Topic;

    #[test]
    fn a_puzzle_has_one_best_move_and_a_hard_one_is_missed_at_a_glance() {
        let cancel = Cancel::never();
        for level in [1, 4] {
            let Puzzle { board, examiner, .. } = generate(level, None, 8, &cancel).unwrap();
            assert!(!examiner.is_played_out());
            let best = examiner.answer(&board).unwrap();
            for other in board.moves().squares().filter(|&square| square != best) {
                let loss = board.assess(other, 1, &cancel).unwrap().loss();
                assert!(loss >= 3.0, "{board}{other}");
            }

            let one_ply = SearchLimits::to_depth(1);
            let glance = Engine::rough(0).search(&board, &one_ply, &cancel).unwrap();
            assert_eq!(glance.best == best, level == 1);
        }
    }

    #[test]
    fn the_answer_to_a_puzzle_with_a_theme_is_praised_for_that_theme() {
        let cancel = Cancel::never();
        for (theme, topic) in [
            (Theme::Corners, [Topic::Corners, Topic::BesideCorners].as_slice()),
            (Theme::Edges, &[Topic::Edges, Topic::StableDiscs, Topic::KeySquares]),
            (Theme::Mobility, &[Topic::Mobility]),
            (Theme::QuietMoves, &[Topic::QuietMoves]),
        ] {
            let Puzzle { board, examiner, .. } = generate(3, Some(theme), 1, &cancel).unwrap();
            let answer = examiner.answer(&board).unwrap();
            let judgement = examiner.judge(&board, answer, &cancel).unwrap();

            let taught = judgement.explanation.reason.and_then(Topic::of).unwrap();
            assert!(judgement.is_right && topic.contains(&taught), "{theme:?} {judgement:?}");
        }
    }

    #[test]
    fn an_endgame_is_won_by_its_answers_against_the_best_defence_and_by_no_other_start() {
        let cancel = Cancel::never();
        for level in [1, 5] {
            let puzzle = generate(level, Some(Theme::Endgames), 2, &cancel).unwrap();
            let Puzzle { mut board, examiner, .. } = puzzle;
            let player = board.turn();
            assert!(examiner.is_played_out());

            for square in board.moves().squares() {
                let wins = board.assess(square, 0, &cancel).unwrap().played.value > 0.0;
                assert_eq!(wins, Some(square) == examiner.answer(&board));
            }

            while board.turn().is_some() {
                let is_players = board.turn() == player;
                let next =
                    if is_players { examiner.answer(&board) } else { examiner.defence(&board) };
                board = board.play(next.unwrap()).unwrap();
            }
            assert_eq!(board.winner(), player);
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
