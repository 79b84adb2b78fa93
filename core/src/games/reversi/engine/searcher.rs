//! One thread of a search: its state, when it stops, and the leaves of its tree.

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
pub struct Stopped;

/// A score, unless the search was stopped.
pub type Searched = Result<Score, Stopped>;

/// What all the threads of one search have in common.
pub struct Shared<'a> {
    pub table: &'a TranspositionTable,
    pub evaluation: Evaluation<'a>,
    pub cancel: &'a Cancel,
    /// `None` for one thread.
    pub split_points: Option<SplitPoints>,
    pub halted: AtomicBool,
}

/// What one thread keeps from one search to the next.
#[derive(Default)]
pub struct Caches {
    pub endgames: EndgameCache,
    evaluations: EvaluationCache,
}

/// One thread of a search.
pub struct Searcher<'a, K> {
    pub kernel: K,
    pub shared: &'a Shared<'a>,
    pub caches: &'a mut Caches,
    pub nodes: u64,
    /// It stops after about this many nodes.
    pub budget: u64,
    /// The shared node whose move it is searching.
    pub split: Option<Arc<SplitPoint>>,
    pub next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, shared: &'a Shared<'a>, caches: &'a mut Caches) -> Self {
        if shared.evaluation.is_network() {
            caches.evaluations.allocate();
        }
        Self { kernel, shared, caches, nodes: 0, budget: u64::MAX, split: None, next_poll: 0 }
    }

    pub fn poll(&mut self) -> Result<(), Stopped> {
        self.next_poll = self.budget.min(self.nodes + POLL_EVERY);
        if self.nodes >= self.budget || self.shared.cancel.is_cancelled() {
            self.shared.halted.store(true, Relaxed);
        }
        let is_needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if is_needless || self.shared.halted.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    // Unoptimised, each inlined copy would take tens of kilobytes of the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate(&mut self, node: Node, moves: Bitboard) -> Score {
        self.evaluate_by(self.shared.evaluation, node, moves)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate_by(&mut self, evaluation: Evaluation<'_>, node: Node, mine: Bitboard) -> Score {
        self.nodes += 1;
        let key = evaluation.is_network().then(|| node.key());
        if let Some(known) = key.and_then(|key| self.caches.evaluations.get(key)) {
            return known;
        }
        let score = evaluation.of(self.kernel, node, mine);
        key.into_iter().for_each(|key| self.caches.evaluations.put(key, score));
        score
    }

    /// Looks one move ahead, or none.
    pub fn shallow_value(&mut self, node: Node, depth: i32, beta: Score) -> Score {
        enter!(self.kernel, {
            let moves = self.kernel.moves(node);
            if depth == 0 || moves.is_empty() && self.kernel.moves(node.passed()).is_empty() {
                return self.evaluate(node, moves);
            } else if moves.is_empty() {
                return -self.shallow_value(node.passed(), 1, INFINITY);
            }
            self.nodes += 1;
            let mut best = -INFINITY;
            for tier in TIERS {
                for square in (moves & tier).squares() {
                    let child = self.kernel.play(node, square);
                    best = best.max(-self.evaluate(child, self.kernel.moves(child)));
                    if best >= beta {
                        return best;
                    }
                }
            }
            best
        })
    }
}

/// A thread that ends, even by a panic, halts the others. They might wait for it for ever.
impl<K> Drop for Searcher<'_, K> {
    fn drop(&mut self) {
        self.shared.halted.store(true, Relaxed);
    }
}
