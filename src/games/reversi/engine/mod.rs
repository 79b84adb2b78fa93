//! The Reversi engine: a learned evaluation, a selective search and an exact endgame solver.

#[macro_use]
mod kernel;

mod crew;
mod endgame;
mod levels;
mod node;
mod ordering;
mod patterns;
mod root;
mod search;
mod stability;
mod table;
#[cfg(test)]
mod tests;
pub mod training;
mod weights;

use std::sync::atomic::Ordering;
use std::thread;

use self::endgame::Memo;
pub use self::kernel::choose_kernel;
use self::kernel::{AnyKernel, Kernel};
pub use self::levels::{EXACT_FROM, LEVELS, hint, judge_at_level, reply};
pub use self::node::DISC;
use self::node::{Node, Score};
use self::search::{Searcher, Shared};
use self::table::Table;
use self::weights::Weights;
use super::bitboard::Bitboard;
use super::board::Board;
use super::square::Square;
use crate::platform::cancel::Cancel;
use crate::platform::cpu;

/// What to ask of a search. By default: the best move and its exact score, however long it takes.
#[derive(Clone)]
pub struct SearchLimits {
    pub among: Bitboard,
    /// The most plies to look ahead.
    pub depth: i32,
    /// It stops after about this many. Only on one thread is that the same on every run.
    pub nodes: u64,
    /// Skips the searches that only serve to have a better answer ready if it is stopped.
    pub only_the_last_matters: bool,
    /// Added to the score of the move on each square.
    pub bias: [Score; 64],
}

impl Default for SearchLimits {
    fn default() -> Self {
        Self {
            among: !Bitboard::default(),
            depth: 64,
            nodes: u64::MAX,
            only_the_last_matters: false,
            bias: [0; 64],
        }
    }
}

impl SearchLimits {
    /// For a search that is expected to finish.
    pub fn to_depth(depth: i32) -> Self {
        Self { depth, only_the_last_matters: true, ..Self::default() }
    }

    pub fn exact() -> Self {
        Self::to_depth(64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchResult {
    pub best: Square,
    pub score: Score,
    pub depth: i32,
    /// The score is the final lead under perfect play.
    pub is_exact: bool,
}

impl SearchResult {
    pub fn discs(&self) -> f64 {
        f64::from(self.score) / f64::from(DISC)
    }
}

/// What it learns in one search speeds up the next.
pub struct Engine<'a> {
    weights: Weights<'a>,
    table: Table,
    /// One for each thread.
    memos: Vec<Memo>,
    is_in_background: bool,
    nodes: u64,
}

impl Engine<'_> {
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        let memos = std::iter::repeat_with(Memo::default).take(threads.max(1)).collect();
        Self {
            weights: weights::SHIPPED,
            table: Table::new(table_bytes),
            memos,
            is_in_background: false,
            nodes: 0,
        }
    }

    /// For hints and reviews: every core, in little memory. It lowers the calling thread's priority.
    pub fn in_background() -> Self {
        cpu::yield_to_others();
        Self { is_in_background: true, ..Self::new(4 << 20, cpu::cores()) }
    }

    /// How many positions it has visited in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best move of [`Board::side`], as far as it has got when it is done or cancelled.
    /// `None` if that side has no move.
    pub fn judge(
        &mut self,
        board: &Board,
        question: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        self.table.grow_older();
        with_kernel!(AnyKernel::best(), |kernel| self.judge_with(
            kernel,
            Node::of(board),
            question,
            cancel
        ))
    }

    fn judge_with(
        &mut self,
        kernel: impl Kernel,
        node: Node,
        question: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let (own_memo, other_memos) = self.memos.split_first_mut()?;
        let crew = (!other_memos.is_empty()).then(crew::Crew::default);
        let shared = &Shared {
            table: &self.table,
            weights: self.weights,
            cancel,
            crew,
            halted: false.into(),
        };
        let is_in_background = self.is_in_background;
        let help = move |memo| {
            if is_in_background {
                cpu::yield_to_others();
            }
            let mut helper = Searcher::new(kernel, shared, memo);
            shared.crew.iter().for_each(|crew| helper.help(crew));
            helper.nodes
        };
        thread::scope(|scope| {
            // The search goes on without a helper that can't be started.
            let start = |memo| thread::Builder::new().spawn_scoped(scope, move || help(memo)).ok();
            let helpers = Vec::from_iter(other_memos.iter_mut().filter_map(start));
            let mut searcher = Searcher::new(kernel, shared, own_memo);
            let judgement = searcher.deepen(node, question);
            shared.halted.store(true, Ordering::Relaxed);
            self.nodes +=
                searcher.nodes + helpers.into_iter().flat_map(|helper| helper.join()).sum::<u64>();
            judgement
        })
    }
}

/// Counts the move sequences from the start. A pass takes a ply, and a finished game is one leaf.
pub fn perft(depth: u32) -> u64 {
    with_kernel!(AnyKernel::best(), |kernel| kernel::perft(
        kernel,
        Node::of(&Board::default()),
        depth
    ))
}
