//! Shares a search among threads, by Young Brothers Wait. Once a node's first move has caused no
//! cut-off, the node becomes a split point, and idle threads may search its other moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::limits::Effort;
use super::node::Score;
use super::ordering::Child;
use crate::games::reversi::square::Square;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A node whose moves any thread may search.
pub struct SplitPoint {
    parent: Option<Arc<SplitPoint>>,
    children: Vec<Child>,
    pub effort: Effort,
    pub window: (Score, Score),
    /// One of its moves has reached beta.
    is_cut: AtomicBool,
    state: Mutex<State>,
}

struct State {
    taken: usize,
    searched: usize,
    best: (Score, Square),
}

impl SplitPoint {
    /// `best` is the score and the square of the node's first move.
    pub fn new(
        parent: Option<Arc<Self>>,
        children: &[Child],
        effort: Effort,
        window: (Score, Score),
        best: (Score, Square),
    ) -> Self {
        let state = Mutex::new(State { taken: 0, searched: 0, best });
        Self { parent, children: children.into(), effort, window, is_cut: false.into(), state }
    }

    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.is_cut.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        lock(&self.state).taken < self.children.len() && !self.is_needless()
    }

    /// The next move, and the score that it has to beat.
    pub fn take(&self) -> Option<(Child, Score)> {
        let mut state = lock(&self.state);
        let child = self.children.get(state.taken).filter(|_| !self.is_cut.load(Relaxed))?;
        state.taken += 1;
        Some((*child, state.best.0.max(self.window.0)))
    }

    pub fn report(&self, square: Square, score: Score) {
        let mut state = lock(&self.state);
        state.searched += 1;
        if score > state.best.0 {
            state.best = (score, square);
            self.is_cut.store(score >= self.window.1, Relaxed);
        }
    }

    pub fn outcome(&self) -> Option<(Score, Square)> {
        let state = lock(&self.state);
        (self.is_cut.load(Relaxed) || state.searched == self.children.len()).then_some(state.best)
    }
}

/// The split points that may have moves left to search.
#[derive(Default)]
pub struct SplitPoints(Mutex<Vec<Arc<SplitPoint>>>);

impl SplitPoints {
    /// Lets other threads find `split` for as long as `work` runs.
    pub fn offer(&self, split: &Arc<SplitPoint>, work: impl FnOnce()) {
        lock(&self.0).push(split.clone());
        work();
        lock(&self.0).retain(|other| !Arc::ptr_eq(other, split));
    }
    /// A thread that waits for a node may work only below it, so that it is free when that ends.
    pub fn find_work(&self, below: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let leads_to = |top, split: &SplitPoint| split.lineage().any(|at| std::ptr::eq(at, top));
        let is_below = |split: &SplitPoint| below.is_none_or(|top| leads_to(top, split));
        let all = lock(&self.0);
        let open = all.iter().filter(|split| is_below(split) && split.has_work());
        open.max_by_key(|split| split.effort.depth).cloned()
    }
}
