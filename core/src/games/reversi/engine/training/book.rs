//! Computes the opening book. It grows a position at a time, at the end of the line whose moves
//! have lost the least.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use crate::base::Cancel;
use crate::games::duel::{Position, join_moves};
use crate::games::reversi::engine::node::{DISC, Score};
use crate::games::reversi::engine::{driver::Engine, limits::SearchLimits};
use crate::games::reversi::{board::Board, square::Square};

/// A ply counts as this much of a loss, so that the book is broad as well as deep.
const PLY_COST: Score = DISC / 3;
/// The size of the search's transposition table.
const TABLE_BYTES: usize = 64 << 20;

/// Positions in their standard orientation, and their scores for the side to move.
type Scores = HashMap<Board, Score>;

/// A book that is being computed.
///
/// ```
/// use roundel_core::games::reversi::engine::training::book::Book;
///
/// let mut book = Book::new(2);
/// book.grow();
/// book.grow();
///
/// // There is a line for the start, and one for the position after the first move.
/// assert_eq!(book.text().lines().count(), 2);
/// ```
pub struct Book {
    engine: Engine<'static>,
    depth: i32,
    /// The book's positions in their standard orientation, and the line that leads to each.
    lines: HashMap<Board, Vec<Square>>,
    /// What a search gave for the position after each move from one of the book's positions.
    searched: Scores,
}

impl Book {
    /// An empty book, whose moves will be searched `depth` plies deep.
    pub fn new(depth: i32) -> Self {
        Self {
            engine: Engine::new(TABLE_BYTES, 1),
            depth,
            lines: HashMap::new(),
            searched: Scores::new(),
        }
    }

    /// Adds one position, and searches each of its moves.
    pub fn grow(&mut self) {
        let Some((board, line)) = self.cheapest_new_position() else { return };

        for square in board.moves().squares() {
            let next = board.after(square).canonical();
            if !self.searched.contains_key(&next) {
                let score = self.search_move(&board, square);
                self.searched.insert(next, -score);
            }
        }
        self.lines.insert(board.canonical(), line);
    }

    /// The contents of `assets/reversi-book.txt`.
    pub fn text(&self) -> String {
        let mut lines: Vec<_> = self.lines.values().collect();
        lines.sort();

        let mut known = Scores::new();
        let mut text = String::new();
        for line in lines {
            let Some(board) = Board::default().after_line(line) else { continue };
            text += &join_moves(line);
            text.push(':');
            for (square, score) in self.ranked_moves(&board, &mut known) {
                text += &format!(" {square}{score:+}");
            }
            text.push('\n');
        }
        text
    }

    /// One move's score for the mover.
    fn search_move(&mut self, board: &Board, square: Square) -> Score {
        let limits = SearchLimits { among: square.into(), ..SearchLimits::to_depth(self.depth) };
        let found = self.engine.search(board, &limits, &Cancel::never());
        found.map_or(0, |found| found.score)
    }

    /// The moves of one of the book's positions and their scores, the best first.
    fn ranked_moves(&self, board: &Board, known: &mut Scores) -> Vec<(Square, Score)> {
        let mut moves = Vec::new();
        for square in board.moves().squares() {
            let next = board.after(square).canonical();
            moves.push((square, -self.minimax(next, known)));
        }
        moves.sort_by_key(|&(_, score)| -score);
        moves
    }

    /// A position's score by minimax over the book. `known` caches the answers.
    fn minimax(&self, canonical: Board, known: &mut Scores) -> Score {
        if let Some(&score) = known.get(&canonical) {
            return score;
        }

        let score = if self.lines.contains_key(&canonical) {
            let (_, best) = self.ranked_moves(&canonical, known)[0];
            best
        } else {
            self.searched[&canonical]
        };
        known.insert(canonical, score);
        score
    }

    /// The cheapest position that isn't in the book, and its line, by Dijkstra's algorithm.
    ///
    /// A move costs what it loses against the best move, plus [`PLY_COST`].
    fn cheapest_new_position(&self) -> Option<(Board, Vec<Square>)> {
        let mut queue = BinaryHeap::from([Reverse((0, Vec::new()))]);
        let mut known = Scores::new();
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, line))) = queue.pop() {
            let board = Board::default().after_line(&line)?;
            let canonical = board.canonical();
            // The book holds no passes.
            if board.moves().is_empty() || !seen.insert(canonical) {
                continue;
            }
            if !self.lines.contains_key(&canonical) {
                return Some((board, line));
            }

            let moves = self.ranked_moves(&board, &mut known);
            let (_, best) = moves[0];
            for (square, score) in moves {
                let mut longer = line.clone();
                longer.push(square);
                queue.push(Reverse((cost + PLY_COST + best - score, longer)));
            }
        }
        None
    }
}
