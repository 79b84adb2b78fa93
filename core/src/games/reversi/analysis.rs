//! Values every move of a position, ever more deeply.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::engine::{Engine, SMALL_TABLE, SearchLimits, SearchResult, book};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::Valued;

/// The depths that are searched in turn. They end, so that an open board doesn't drain a battery.
const DEPTHS: [i32; 9] = [2, 6, 10, 14, 16, 18, 20, 22, 24];
/// A search that comes within so many plies of the end takes no longer if it goes all the way.
const NEAR_THE_END: i32 = 4;
/// A depth that reaches the end of any game.
const TO_THE_END: i32 = 64;
/// So many of the best moves have their lines worked out.
pub const LINES: usize = 3;
/// A line has at most so many moves.
const MAX_LINE_PLIES: i32 = 10;

/// Every move of a position, searched to one depth.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Analysis {
    /// Each move with its value in discs, the best first.
    pub moves: Vec<Valued<Square>>,
    /// How many plies the search looked ahead.
    pub depth: i32,
    /// Whether the values are the final leads under perfect play.
    pub is_exact: bool,
}

/// Reports each inexact depth as it is finished, and returns the deepest. `None` once cancelled.
pub fn analyse(board: &Board, cancel: &Cancel, report: &dyn Fn(Analysis)) -> Option<Analysis> {
    let board = board.after_forced_pass();
    let mut engine = Engine::beside_window(SMALL_TABLE);
    let mut analysis = Analysis::default();

    if book::moves(&board).next().is_some() {
        return analyse_to_depth(&mut engine, &board, book::DEPTH, cancel);
    }

    for depth in DEPTHS {
        let depth = if depth + NEAR_THE_END >= board.empty().len() { TO_THE_END } else { depth };
        analysis = analyse_to_depth(&mut engine, &board, depth, cancel)?;
        if analysis.is_exact || cancel.is_cancelled() {
            break;
        }
        report(analysis.clone());
    }

    if cancel.is_cancelled() { None } else { Some(analysis) }
}

fn analyse_to_depth(
    engine: &mut Engine<'_>,
    board: &Board,
    depth: i32,
    cancel: &Cancel,
) -> Option<Analysis> {
    let mut results = search_each_move(engine, board, depth, cancel)?;
    results.sort_by_key(|result| Reverse(result.score));

    let mut moves = Vec::new();
    for (rank, result) in results.iter().enumerate() {
        let plies = if rank < LINES { result.depth.min(MAX_LINE_PLIES) as usize } else { 1 };
        let line = engine.line(board, result, plies, cancel);
        moves.push(Valued { value: result.discs().round() as f32, line });
    }

    let is_exact = results.iter().all(|result| result.is_exact);
    Some(Analysis { moves, depth, is_exact })
}

/// Moves that lead to symmetric positions share one search. A position of the opening book has the
/// book's values, as it has in a review.
fn search_each_move(
    engine: &mut Engine<'_>,
    board: &Board,
    depth: i32,
    cancel: &Cancel,
) -> Option<Vec<SearchResult>> {
    let mut results: Vec<SearchResult> = book::moves(board).collect();
    if !results.is_empty() {
        return Some(results);
    }

    for square in board.moves().squares() {
        let twin = results.iter().find(|earlier| board.are_twins(earlier.best, square));
        let result = if let Some(&twin) = twin {
            twin
        } else {
            let limits = SearchLimits { among: square.into(), ..SearchLimits::to_depth(depth) };
            engine.search(board, &limits, cancel)?
        };
        results.push(SearchResult { best: square, ..result });
    }
    Some(results)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{Position, Reviewable};

    #[test]
    fn the_start_has_the_value_that_a_review_gives_it() {
        let board = Board::default();
        let analysis = analyse(&board, &Cancel::never(), &|_| ()).unwrap();

        assert_eq!(analysis.moves.len(), 4);
        for valued in &analysis.moves {
            let assessment = board.assess(valued.first(), 0, &Cancel::never()).unwrap();
            assert_eq!(valued.value, assessment.played.value);
        }
    }

    #[test]
    fn it_deepens_until_it_is_exact_and_a_line_ends_on_its_value() {
        let position = "--XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXXOXXOXOXXOXXXOOO-XOOOOO-- X";
        let board = Board::set_up(position).unwrap();

        let check_report = |early: Analysis| assert!(!early.is_exact);
        let analysis = analyse(&board, &Cancel::never(), &check_report).unwrap();

        assert!(analysis.is_exact);
        assert_eq!(analysis.moves.len(), board.moves().len() as usize);
        assert!(analysis.moves.is_sorted_by(|a, b| a.value >= b.value));
        for Valued { value, line } in analysis.moves.iter().take(LINES) {
            let end = board.after_line(line).unwrap();
            assert_eq!(end.lead(board.side()), Some(*value as i32));
        }
    }
}
