//! Computes the opening book. It grows, a position at a time, where play has cost the least so far.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use crate::base::Cancel;
use crate::games::duel::{Position, spelt};
use crate::games::reversi::engine::node::{DISC, Score};
use crate::games::reversi::engine::{driver::Engine, limits::SearchLimits};
use crate::games::reversi::{board::Board, square::Square};

/// A ply counts as this much of a loss, so that the book is broad as well as deep.
const PLY_COST: Score = DISC / 3;

/// A book that is being computed. Positions are kept in their standard orientation.
pub struct Book {
    engine: Engine<'static>,
    depth: i32,
    /// The positions whose every move has been searched, and the moves that lead to them.
    opened: HashMap<Board, Vec<Square>>,
    /// What a search made of the position after each of those moves.
    searched: HashMap<Board, Score>,
}

impl Book {
    pub fn new(depth: i32) -> Self {
        Self {
            engine: Engine::new(64 << 20, 1),
            depth,
            opened: <_>::default(),
            searched: <_>::default(),
        }
    }

    /// Adds one position.
    pub fn grow(&mut self) {
        let Some((board, line)) = self.cheapest_unopened() else { return };
        for square in board.moves().squares() {
            self.searched.entry(board.after(square).canonical()).or_insert_with(|| {
                let limits =
                    SearchLimits { among: square.into(), ..SearchLimits::to_depth(self.depth) };
                self.engine
                    .search(&board, &limits, &Cancel::never())
                    .map_or(0, |found| -found.score)
            });
        }
        self.opened.insert(board.canonical(), line);
    }

    /// Each move's score by minimax over the book, the best first.
    fn moves(&self, board: &Board, known: &mut HashMap<Board, Score>) -> Vec<(Square, Score)> {
        let mut moves = Vec::new();
        for square in board.moves().squares() {
            let next = board.after(square).canonical();
            if !known.contains_key(&next) {
                let is_open = self.opened.contains_key(&next);
                let score =
                    if is_open { self.moves(&next, known)[0].1 } else { self.searched[&next] };
                known.insert(next, score);
            }
            moves.push((square, -known[&next]));
        }
        moves.sort_by_key(|&(_, score)| -score);
        moves
    }

    fn cheapest_unopened(&self) -> Option<(Board, Vec<Square>)> {
        let mut queue = BinaryHeap::from([Reverse((0, Vec::new()))]);
        let (mut known, mut seen) = (HashMap::new(), HashSet::new());
        while let Some(Reverse((cost, line))) = queue.pop() {
            let board = Board::default().after_line(&line)?;
            // The book holds no passes.
            if board.moves().is_empty() || !seen.insert(board.canonical()) {
                continue;
            } else if !self.opened.contains_key(&board.canonical()) {
                return Some((board, line));
            }
            let moves = self.moves(&board, &mut known);
            for &(square, score) in &moves {
                queue.push(Reverse((
                    cost + PLY_COST + moves[0].1 - score,
                    [&line[..], &[square]].concat(),
                )));
            }
        }
        None
    }

    /// The contents of `assets/reversi-book.txt`.
    pub fn text(&self) -> String {
        let (mut lines, mut known, mut text) =
            (Vec::from_iter(self.opened.values()), HashMap::new(), String::new());
        lines.sort();
        for (line, board) in
            lines.into_iter().filter_map(|line| Some((line, Board::default().after_line(line)?)))
        {
            let values = self
                .moves(&board, &mut known)
                .into_iter()
                .map(|(square, score)| format!(" {square}{score:+}"));
            text += &format!("{}:{}\n", spelt(line), String::from_iter(values));
        }
        text
    }
}
