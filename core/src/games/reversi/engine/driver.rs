//! Runs searches on their threads, and keeps what they learn.

use std::thread;

use super::book;
use super::evaluation::Evaluation;
use super::kernel::{AnyKernel, Kernel};
use super::limits::{SearchLimits, SearchResult};
use super::node::Node;
use super::searcher::{Caches, Searcher, Shared};
use super::split::SplitPoints;
use super::transposition::TranspositionTable;
use crate::base::{Cancel, cpu};
use crate::games::reversi::{board::Board, square::Square};

/// Enough for hints and analysis.
pub const SMALL_TABLE: usize = 4 << 20;
const LINE_DEPTH: i32 = 12;

/// Finds the best move. What it learns in one search speeds up the next.
pub struct Engine<'a> {
    pub(super) evaluation: Evaluation<'a>,
    table: TranspositionTable,
    /// One for each thread.
    caches: Vec<Caches>,
    is_in_background: bool,
    pub(super) nodes: u64,
}

impl Engine<'_> {
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        let caches = std::iter::repeat_with(Caches::default).take(threads.max(1)).collect();
        let table = TranspositionTable::new(table_bytes);
        Self { evaluation: Evaluation::NETWORK, table, caches, is_in_background: false, nodes: 0 }
    }

    /// On one thread, with the linear evaluation, which misses more of what people miss.
    pub fn rough(table_bytes: usize) -> Self {
        Self { evaluation: Evaluation::LINEAR, ..Self::new(table_bytes, 1) }
    }

    /// On every core. It lowers the calling thread's priority.
    pub fn in_background(table_bytes: usize) -> Self {
        cpu::yield_to_others();
        Self { is_in_background: true, ..Self::new(table_bytes, cpu::cores()) }
    }

    /// How many positions it has visited in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best move of [`Board::side`], as far as it has got when it is done or cancelled.
    /// `None` if that side has no move.
    pub fn search(
        &mut self,
        board: &Board,
        limits: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        self.table.start_search();
        let node = Node::of(board);
        with_kernel!(AnyKernel::best(), |kernel| self.search_with(kernel, node, limits, cancel))
    }

    /// `found`'s move and the best play after it, for at most `plies` moves. Passes are left out.
    pub fn line(
        &mut self,
        board: &Board,
        found: &SearchResult,
        plies: usize,
        cancel: &Cancel,
    ) -> Vec<Square> {
        let (mut line, mut board) = (vec![found.best], board.after(found.best).after_forced_pass());
        while line.len() < plies {
            // The table has most of the answers. Where it hasn't, an estimate needn't be deep.
            let left = found.depth - line.len() as i32;
            let limits = SearchLimits::to_depth(if found.is_exact {
                left
            } else {
                left.clamp(2, LINE_DEPTH)
            });
            let known = book::moves(&board).next();
            let Some(next) = known.or_else(|| self.search(&board, &limits, cancel)) else { break };
            line.push(next.best);
            board = board.after(next.best).after_forced_pass();
        }
        line
    }

    pub(super) fn search_with(
        &mut self,
        kernel: impl Kernel,
        node: Node,
        limits: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let (own_cache, other_caches) = self.caches.split_first_mut()?;
        let split_points = (!other_caches.is_empty()).then(SplitPoints::default);
        let (table, evaluation) = (&self.table, self.evaluation);
        let shared = &Shared { table, evaluation, cancel, split_points, halted: false.into() };
        let is_in_background = self.is_in_background;
        let help = move |cache| {
            if is_in_background {
                cpu::yield_to_others();
            }
            let mut helper = Searcher::new(kernel, shared, cache);
            shared.split_points.iter().for_each(|split_points| helper.help(split_points));
            helper.nodes
        };
        thread::scope(|scope| {
            // The search goes on without a helper that can't be started.
            let start =
                |cache| thread::Builder::new().spawn_scoped(scope, move || help(cache)).ok();
            let helpers = Vec::from_iter(other_caches.iter_mut().filter_map(start));
            let mut searcher = Searcher::new(kernel, shared, own_cache);
            let found = searcher.deepen(node, limits);
            self.nodes += searcher.nodes;
            drop(searcher);
            self.nodes += helpers.into_iter().map(cpu::joined).sum::<u64>();
            found
        })
    }
}
