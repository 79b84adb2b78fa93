//! Split points, the nodes at which threads divide a search between them.
//!
//! The rule is Young Brothers Wait. One thread searches a node's first move alone, because a cutoff
//! there would waste any work on the others. If there is none, the node becomes a split point, and
//! idle threads may search its other moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::limits::Effort;
use super::node::Score;
use super::ordering::{Child, ScoredMove};
use crate::games::reversi::square::Square;

/// Locks even a poisoned mutex. The thread that panicked halts the search anyway.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A node whose moves any thread may search.
pub(super) struct SplitPoint {
    /// The nearest split point above it in the tree.
    parent: Option<Arc<SplitPoint>>,
    children: Vec<Child>,
    /// The effort with which to search each child.
    pub effort: Effort,
    alpha: Score,
    /// The score at which a move causes a cutoff.
    pub beta: Score,
    /// Whether one of its moves has reached beta.
    is_cut_off: AtomicBool,
    progress: Mutex<Progress>,
}

struct Progress {
    /// How many children have been handed out.
    taken: usize,
    /// How many children's scores have been reported.
    searched: usize,
    best: ScoredMove,
}

impl SplitPoint {
    /// `first` is the move that has been searched already, and `children` are the others.
    pub fn new(
        parent: Option<Arc<Self>>,
        children: &[Child],
        effort: Effort,
        alpha: Score,
        beta: Score,
        first: ScoredMove,
    ) -> Self {
        Self {
            parent,
            children: children.to_vec(),
            effort,
            alpha,
            beta,
            is_cut_off: AtomicBool::new(false),
            progress: Mutex::new(Progress { taken: 0, searched: 0, best: first }),
        }
    }

    /// This split point, and then each one above it.
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether it is `top`, or lies under `top` in the tree.
    fn descends_from(&self, top: &Self) -> bool {
        self.lineage().any(|split| std::ptr::eq(split, top))
    }

    /// Whether a cutoff, here or above, has made further work here pointless.
    pub fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.is_cut_off.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        lock(&self.progress).taken < self.children.len() && !self.is_needless()
    }

    /// Hands out the next move, with the score that it has to beat.
    pub fn take(&self) -> Option<(Child, Score)> {
        let mut progress = lock(&self.progress);
        let child = *self.children.get(progress.taken)?;
        if self.is_cut_off.load(Relaxed) {
            return None;
        }

        progress.taken += 1;
        Some((child, progress.best.score.max(self.alpha)))
    }

    /// Records the score of a move that was taken.
    pub fn report(&self, square: Square, score: Score) {
        let mut progress = lock(&self.progress);
        progress.searched += 1;
        if score > progress.best.score {
            progress.best = ScoredMove { score, square };
            self.is_cut_off.store(score >= self.beta, Relaxed);
        }
    }

    /// The best move, once one has caused a cutoff or all have been reported.
    pub fn outcome(&self) -> Option<ScoredMove> {
        let progress = lock(&self.progress);
        let is_done = self.is_cut_off.load(Relaxed) || progress.searched == self.children.len();
        if is_done { Some(progress.best) } else { None }
    }
}

/// The split points that may have moves left to search.
#[derive(Default)]
pub(super) struct SplitPoints(Mutex<Vec<Arc<SplitPoint>>>);

impl SplitPoints {
    /// Lets other threads find `split` for as long as `work` runs.
    pub fn offer(&self, split: &Arc<SplitPoint>, work: impl FnOnce()) {
        lock(&self.0).push(split.clone());
        work();
        lock(&self.0).retain(|other| !Arc::ptr_eq(other, split));
    }

    /// The split point with the most depth left, among those that have a move to search.
    ///
    /// A thread that is waiting for a split point passes it as `below`. It then gets only work
    /// under that one, so that it is free again when its wait ends.
    pub fn find_work(&self, below: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let offered = lock(&self.0);
        offered
            .iter()
            .filter(|split| below.is_none_or(|top| split.descends_from(top)))
            .filter(|split| split.has_work())
            .max_by_key(|split| split.effort.depth)
            .cloned()
    }
}
