//! Values every move of a position, ever more deeply.

use super::board::Board;
use super::engine::{Engine, SMALL_TABLE, SearchLimits, SearchResult};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::Valued;

/// It stops at the last, so that a board that is left open doesn't drain a battery.
const DEPTHS: [i32; 9] = [2, 6, 10, 14, 16, 18, 20, 22, 24];
/// A search that comes this near the end takes no longer if it reaches it.
const NEAR_THE_END: i32 = 4;
/// So many of the best moves have their lines worked out.
pub const LINES: usize = 3;

/// Every move of a position, searched to one depth.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// The best first, in discs.
    pub moves: Vec<Valued<Square>>,
    pub depth: i32,
    pub is_exact: bool,
}

/// Reports each depth as it is finished. `None` once cancelled.
pub fn analyse(board: &Board, cancel: &Cancel, report: &dyn Fn(Analysis)) -> Option<Analysis> {
    let (board, mut engine, mut analysis) =
        (board.after_forced_pass(), Engine::in_background(SMALL_TABLE), Analysis::default());
    for depth in DEPTHS {
        let depth = if depth + NEAR_THE_END >= board.empty().len() { 64 } else { depth };
        let mut found = Vec::<SearchResult>::new();
        for square in board.moves().squares() {
            let twin = found
                .iter()
                .find(|it| board.after(it.best).canonical() == board.after(square).canonical());
            let limits = SearchLimits { among: square.into(), ..SearchLimits::to_depth(depth) };
            let result = twin.copied().or_else(|| engine.search(&board, &limits, cancel))?;
            found.push(SearchResult { best: square, ..result });
        }
        found.sort_by_key(|it| -it.score);
        let moves = found.iter().enumerate().map(|(rank, it)| Valued {
            value: it.discs().round() as f32,
            line: engine.line(
                &board,
                it,
                if rank < LINES { it.depth.min(10) as usize } else { 1 },
                cancel,
            ),
        });
        analysis = Analysis {
            moves: moves.collect(),
            depth,
            is_exact: found.iter().all(|it| it.is_exact),
        };
        if analysis.is_exact || cancel.is_cancelled() {
            break;
        }
        report(analysis.clone());
    }
    (!cancel.is_cancelled()).then_some(analysis)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::Position;

    #[test]
    fn it_deepens_until_it_is_exact_and_a_line_ends_on_its_value() {
        let board =
            Board::set_up("--XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXXOXXOXOXXOXXXOOO-XOOOOO-- X")
                .unwrap();
        let analysis =
            analyse(&board, &Cancel::never(), &|early| assert!(!early.is_exact)).unwrap();
        assert!(analysis.is_exact && analysis.moves.len() == board.moves().len() as usize);
        assert!(analysis.moves.is_sorted_by(|a, b| a.value >= b.value));
        for Valued { value, line } in analysis.moves.iter().take(LINES) {
            assert_eq!(board.after_line(line).unwrap().lead(board.side()), Some(*value as i32));
        }
    }
}
