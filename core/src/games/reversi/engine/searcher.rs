//! One thread of a search: its state, when it stops, and the leaves of its tree.
//!
//! The rest of [`Searcher`]'s methods are in `root`, `search`, `probcut` and `sharing`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::endgame::EndgameCache;
use super::evaluation::{Evaluation, cache::EvaluationCache};
use super::kernel::Kernel;
use super::node::{INFINITY, Node, Score};
use super::ordering::TIERS;
use super::split::{SplitPoint, SplitPoints};
use super::transposition::TranspositionTable;
use crate::base::Cancel;
use crate::games::reversi::bitboard::Bitboard;

/// How many nodes go by between checks of whether to stop.
const POLL_EVERY: u64 = 1024;

/// The search was told to stop, or another thread has made its work needless.
#[derive(Debug)]
pub(super) struct Stopped;

/// A score, unless the search was stopped.
pub(super) type Searched = Result<Score, Stopped>;

/// What all the threads of one search have in common.
pub(super) struct Shared<'a> {
    /// The results of this search and of earlier ones.
    pub table: &'a TranspositionTable,
    /// What values the leaves.
    pub evaluation: Evaluation<'a>,
    /// The caller's way to stop the search.
    pub cancel: &'a Cancel,
    /// The work that is on offer to idle threads. It is `None` if there is only one thread.
    pub split_points: Option<SplitPoints>,
    /// Once this is set, every thread stops at its next poll.
    pub halted: AtomicBool,
}

/// What one thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct Caches {
    /// The solver's results.
    pub endgames: EndgameCache,
    evaluations: EvaluationCache,
}

/// One thread of a search.
pub(super) struct Searcher<'a, K> {
    /// Finds moves and flips.
    pub kernel: K,
    /// What it has in common with the other threads.
    pub shared: &'a Shared<'a>,
    /// What it alone uses.
    pub caches: &'a mut Caches,
    /// How many positions it has searched or evaluated.
    pub nodes: u64,
    /// It halts the search after about this many nodes.
    pub budget: u64,
    /// The innermost split point, one of whose moves it is searching.
    pub split: Option<Arc<SplitPoint>>,
    /// The count of nodes at which [`Self::poll`] is due.
    pub next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    /// A searcher with no limit on its nodes.
    pub fn new(kernel: K, shared: &'a Shared<'a>, caches: &'a mut Caches) -> Self {
        if shared.evaluation.is_network() {
            caches.evaluations.allocate();
        }
        Self { kernel, shared, caches, nodes: 0, budget: u64::MAX, split: None, next_poll: 0 }
    }

    /// Checks whether this thread should stop, and sets the time of the next check.
    pub fn poll(&mut self) -> Result<(), Stopped> {
        self.next_poll = self.budget.min(self.nodes + POLL_EVERY);
        if self.nodes >= self.budget || self.shared.cancel.is_cancelled() {
            self.shared.halted.store(true, Relaxed);
        }

        let is_needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if is_needless || self.shared.halted.load(Relaxed) {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Evaluates `node`, whose legal moves are `moves`.
    ///
    /// A debug build doesn't force this inline. Unoptimised, each copy would take tens of kilobytes
    /// of the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate(&mut self, node: Node, moves: Bitboard) -> Score {
        self.evaluate_by(self.shared.evaluation, node, moves)
    }

    /// Like [`Self::evaluate`], but by an evaluation that needn't be the search's own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate_by(
        &mut self,
        evaluation: Evaluation<'_>,
        node: Node,
        moves: Bitboard,
    ) -> Score {
        self.nodes += 1;

        // Only the network is slow enough to be worth caching.
        let cache_key = if evaluation.is_network() { Some(node.key()) } else { None };
        if let Some(key) = cache_key
            && let Some(known) = self.caches.evaluations.get(key)
        {
            return known;
        }

        let score = evaluation.of(self.kernel, node, moves);
        if let Some(key) = cache_key {
            self.caches.evaluations.put(key, score);
        }
        score
    }

    /// Searches to a `depth` of 0 or 1, without the table. It stops at a move that reaches `beta`.
    pub fn shallow_value(&mut self, node: Node, depth: i32, beta: Score) -> Score {
        enter!(self.kernel, {
            let moves = self.kernel.moves(node);
            if depth == 0 || (moves.is_empty() && self.kernel.moves(node.passed()).is_empty()) {
                return self.evaluate(node, moves);
            }
            if moves.is_empty() {
                return -self.shallow_value(node.passed(), 1, INFINITY);
            }

            self.nodes += 1;
            let mut best = -INFINITY;
            for tier in TIERS {
                for square in (moves & tier).squares() {
                    let child = self.kernel.play(node, square);
                    let score = -self.evaluate(child, self.kernel.moves(child));
                    best = best.max(score);
                    if best >= beta {
                        return best;
                    }
                }
            }
            best
        })
    }
}

/// A thread that ends, even by a panic, halts the others. Otherwise they might wait for it for ever.
impl<K> Drop for Searcher<'_, K> {
    fn drop(&mut self) {
        self.shared.halted.store(true, Relaxed);
    }
}
