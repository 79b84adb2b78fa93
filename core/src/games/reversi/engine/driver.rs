//! Runs searches on their threads, and keeps what they learn.

use std::sync::atomic::AtomicBool;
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

/// The bytes of transposition table that are enough for hints and analysis.
pub(crate) const SMALL_TABLE: usize = 4 << 20;
/// The deepest search for a later move of a line that isn't exact.
const LINE_DEPTH: i32 = 12;

/// Finds the best move. What it learns in one search speeds up the next.
///
/// ```
/// use roundel_core::base::Cancel;
/// use roundel_core::games::reversi::Board;
/// use roundel_core::games::reversi::engine::{Engine, SearchLimits};
///
/// let board = Board::default();
/// let cancel = Cancel::never();
///
/// // Look four plies ahead, with a table of 64 KiB and one thread.
/// let mut engine = Engine::new(1 << 16, 1);
/// let found = engine.search(&board, &SearchLimits::to_depth(4), &cancel).unwrap();
/// assert!(board.moves().contains(found.best));
/// assert_eq!(found.depth, 4);
/// assert!(!found.is_exact);
///
/// // Ask how it expects the game to go on.
/// let line = engine.line(&board, &found, 3, &cancel);
/// assert_eq!(line.len(), 3);
/// assert_eq!(line[0], found.best);
/// ```
pub struct Engine<'a> {
    pub(super) evaluation: Evaluation<'a>,
    table: TranspositionTable,
    /// The caches of each thread. There is always at least one.
    caches: Vec<Caches>,
    pub(super) nodes: u64,
}

impl Engine<'_> {
    /// An engine that evaluates with the network. It has a transposition table of about
    /// `table_bytes`, and at least one thread.
    pub fn new(table_bytes: usize, threads: usize) -> Self {
        let caches = std::iter::repeat_with(Caches::default).take(threads.max(1)).collect();
        let table = TranspositionTable::new(table_bytes);
        Self { evaluation: Evaluation::network(), table, caches, nodes: 0 }
    }

    /// An engine with one thread and the linear evaluation, whose mistakes are more like people's.
    pub fn rough(table_bytes: usize) -> Self {
        Self { evaluation: Evaluation::linear(), ..Self::new(table_bytes, 1) }
    }

    /// An engine with as many threads as leave a window its frames.
    pub fn beside_window(table_bytes: usize) -> Self {
        Self::new(table_bytes, cpu::cores_beside_window())
    }

    /// How many positions it has visited in all of its searches.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Finds the best move of [`Board::side`], or `None` if that side has no move.
    ///
    /// A search that is cancelled, or runs out of nodes, returns the best move so far.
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

    /// The principal variation: the move in `found` and the best play after it, for at most `plies`
    /// moves. Passes are left out.
    pub fn line(
        &mut self,
        board: &Board,
        found: &SearchResult,
        plies: usize,
        cancel: &Cancel,
    ) -> Vec<Square> {
        let mut line = vec![found.best];
        let mut board = board.after(found.best).after_forced_pass();

        while line.len() < plies {
            // The table has most of the answers. Where it hasn't, an estimate needn't be deep.
            let depth_left = found.depth - line.len() as i32;
            let depth = if found.is_exact { depth_left } else { depth_left.clamp(2, LINE_DEPTH) };
            let limits = SearchLimits::to_depth(depth);

            let from_book = book::moves(&board).next();
            let Some(next) = from_book.or_else(|| self.search(&board, &limits, cancel)) else {
                break;
            };
            line.push(next.best);
            board = board.after(next.best).after_forced_pass();
        }
        line
    }

    /// Searches on this thread, with a helper thread for each of the other caches.
    pub(super) fn search_with(
        &mut self,
        kernel: impl Kernel,
        node: Node,
        limits: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let (own_caches, helpers_caches) = self.caches.split_first_mut()?;
        let has_helpers = !helpers_caches.is_empty();
        let shared = &Shared {
            table: &self.table,
            evaluation: self.evaluation,
            cancel,
            split_points: has_helpers.then(SplitPoints::default),
            halted: AtomicBool::new(false),
        };

        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for caches in helpers_caches {
                let help = move || run_helper(kernel, shared, caches);
                // The search goes on without a helper that can't be started.
                if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, help) {
                    helpers.push(helper);
                }
            }

            let mut searcher = Searcher::new(kernel, shared, own_caches);
            let found = searcher.deepen(node, limits);
            self.nodes += searcher.nodes;

            // Dropping the searcher tells the helpers to stop.
            drop(searcher);
            for helper in helpers {
                self.nodes += cpu::joined(helper);
            }
            found
        })
    }
}

/// Helps with a search until it halts. Returns how many nodes this thread has visited.
fn run_helper(kernel: impl Kernel, shared: &Shared<'_>, caches: &mut Caches) -> u64 {
    let mut helper = Searcher::new(kernel, shared, caches);
    if let Some(split_points) = &shared.split_points {
        helper.help(split_points);
    }
    helper.nodes
}
