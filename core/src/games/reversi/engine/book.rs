//! The opening book: the value of every move in the positions that good games pass through.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::limits::SearchResult;
use super::node::{DISC, Score};
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::{board::Board, square::Square};

/// What `roundel-cli reversi book` writes. A line has the moves that lead to a position, a colon,
/// and then a word for each of its moves: the square, followed at once by the score.
const TEXT: &str = include_str!("../../../../../assets/reversi-book.txt");
/// How many plies were searched beyond the book's last positions.
pub const DEPTH: i32 = 20;
/// A top level plays any move that is this near the best, so that its openings vary.
const LEEWAY: Score = DISC;
/// The leeway never takes it further behind than this. Otherwise the small losses would add up.
const FLOOR: Score = -2 * DISC;

/// A position's moves and their scores, the best first.
type RankedMoves = Vec<(Square, Score)>;

/// Each position and its moves, both in the canonical orientation.
static BOOK: LazyLock<HashMap<Board, RankedMoves>> =
    LazyLock::new(|| TEXT.lines().filter_map(parse_entry).collect());

/// Parses one line of [`TEXT`], and turns it to the canonical orientation.
fn parse_entry(line: &str) -> Option<(Board, RankedMoves)> {
    let (opening, scored_moves) = line.split_once(':')?;

    let mut squares = Vec::new();
    for word in opening.split_whitespace() {
        squares.push(word.parse().ok()?);
    }
    let board = Board::default().after_line(&squares)?;
    let (canonical, mut symmetries) = board.canonical_by();
    let symmetry = symmetries.next()?;

    let mut ranked = RankedMoves::new();
    for word in scored_moves.split_whitespace() {
        let (square, score) = word.split_at_checked(2)?;
        let square: Square = square.parse().ok()?;
        ranked.push((square.images()[symmetry], score.parse().ok()?));
    }
    Some((canonical, ranked))
}

/// Every move of the position, the best first, or none if it isn't in the book.
pub(crate) fn moves(board: &Board) -> impl Iterator<Item = SearchResult> + use<> {
    // The symmetry that leads to the canonical orientation also leads back.
    let (canonical, mut symmetries) = board.canonical_by();
    let symmetry = symmetries.next().unwrap_or_default();

    let ranked = BOOK.get(&canonical).map(Vec::as_slice).unwrap_or_default();
    ranked.iter().map(move |&(square, score)| SearchResult {
        best: square.images()[symmetry],
        score,
        depth: DEPTH,
        is_exact: false,
    })
}

/// Picks one of the position's sound moves at random. Returns `None` if it isn't in the book.
pub(super) fn choose(board: &Board, random: &mut Random) -> Option<SearchResult> {
    let best = moves(board).next()?.score;
    let least = FLOOR.clamp(best - LEEWAY, best);

    let sound: Vec<_> = moves(board).take_while(|listed| listed.score >= least).collect();
    random.pick(&sound)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::reversi::bitboard::Bitboard;

    #[test]
    fn every_position_lists_its_legal_moves_in_order_and_agrees_with_those_that_follow() {
        assert_eq!(BOOK.len(), TEXT.lines().count());
        assert!(BOOK.contains_key(&Board::default().canonical()));

        for (canonical, symmetry) in BOOK.keys().zip((0..4).cycle()) {
            let board = canonical.mapped(|square| square.images()[symmetry]);

            let squares: Bitboard = moves(&board).map(|listed| listed.best).collect();
            assert_eq!(squares, board.moves());
            assert!(moves(&board).is_sorted_by_key(|listed| -listed.score));

            for listed in moves(&board) {
                if let Some(reply) = moves(&board.after(listed.best)).next() {
                    assert_eq!(reply.score, -listed.score, "{board}{}", listed.best);
                }
            }
        }
    }

    #[test]
    fn its_games_vary_and_leave_the_book_level() {
        let mut last_positions = HashSet::new();
        for seed in 0..100 {
            let mut board = Board::default();
            let mut random = Random::new(seed, 0);
            while let Some(chosen) = choose(&board, &mut random) {
                assert!(chosen.score.abs() <= 4 * DISC, "{board}");
                board = board.after(chosen.best);
            }
            last_positions.insert(board.canonical());
        }

        assert!(last_positions.len() >= 15);
    }
}
