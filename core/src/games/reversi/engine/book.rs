//! The opening book: the value of every move in the positions that good games pass through.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::limits::SearchResult;
use super::node::{DISC, Score};
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::{board::Board, square::Square};

/// What `roundel-cli reversi book` writes. A line has the moves that lead to a position, a colon,
/// and then each of its moves and that move's score.
const TEXT: &str = include_str!("../../../../../assets/reversi-book.txt");
/// The plies that were searched beyond the book's last positions.
pub const DEPTH: i32 = 20;
/// A top level plays any move that is this near the best, so that its openings vary.
const LEEWAY: Score = DISC;
/// It never does so to fall further behind than this, or such small losses would add up.
const FLOOR: Score = -2 * DISC;

/// Each position in its standard orientation, and its moves, the best first.
static BOOK: LazyLock<HashMap<Board, Vec<(Square, Score)>>> =
    LazyLock::new(|| TEXT.lines().filter_map(entry).collect());

fn entry(line: &str) -> Option<(Board, Vec<(Square, Score)>)> {
    let (moves, values) = line.split_once(':')?;
    let moves = moves.split_whitespace().map(|square| square.parse().ok());
    let board = Board::default().after_line(&moves.collect::<Option<Vec<_>>>()?)?;
    let (standard, mut symmetries) = board.canonical_by();
    let symmetry = symmetries.next()?;
    let value = |word: &str| {
        let (square, score) = word.split_at_checked(2)?;
        Some((square.parse::<Square>().ok()?.images()[symmetry], score.parse().ok()?))
    };
    Some((standard, values.split_whitespace().map(value).collect::<Option<_>>()?))
}

/// Every move of the position, the best first, or none if it isn't in the book.
pub fn moves(board: &Board) -> impl Iterator<Item = SearchResult> + use<> {
    let (standard, mut symmetries) = board.canonical_by();
    let symmetry = symmetries.next().unwrap_or_default();
    BOOK.get(&standard).into_iter().flatten().map(move |&(square, score)| SearchResult {
        best: square.images()[symmetry],
        score,
        depth: DEPTH,
        is_exact: false,
    })
}

/// One of the position's sound moves.
pub fn choose(board: &Board, random: &mut Random) -> Option<SearchResult> {
    let best = moves(board).next()?.score;
    let least = FLOOR.clamp(best - LEEWAY, best);
    random.pick(&Vec::from_iter(moves(board).take_while(|it| it.score >= least)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::reversi::bitboard::Bitboard;

    #[test]
    fn every_position_lists_its_legal_moves_in_order_and_agrees_with_those_that_follow() {
        assert!(
            BOOK.len() == TEXT.lines().count() && BOOK.contains_key(&Board::default().canonical())
        );
        for (standard, symmetry) in BOOK.keys().zip((0..4).cycle()) {
            let board = standard.mapped(|square| square.images()[symmetry]);
            assert_eq!(Bitboard::from_iter(moves(&board).map(|it| it.best)), board.moves());
            assert!(moves(&board).is_sorted_by_key(|it| -it.score));
            for own in moves(&board) {
                let reply = moves(&board.after(own.best)).next();
                assert!(reply.is_none_or(|reply| reply.score == -own.score), "{board}{}", own.best);
            }
        }
    }

    #[test]
    fn its_games_vary_and_leave_the_book_level() {
        let leave = |seed| {
            let (mut board, mut random) = (Board::default(), Random::new(seed, 0));
            while let Some(chosen) = choose(&board, &mut random) {
                assert!(chosen.score.abs() <= 4 * DISC, "{board}");
                board = board.after(chosen.best);
            }
            board.canonical()
        };
        assert!(HashSet::<Board>::from_iter((0..100).map(leave)).len() >= 15);
    }
}
