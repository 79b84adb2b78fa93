//! Shares a search among threads. Once a node's first move has failed to settle it, its other
//! moves are on offer, and an idle thread takes the largest piece of work that it finds.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::kernel::Kernel;
use super::node::Score;
use super::ordering::Child;
use super::search::{Effort, Searcher, Stopped};
use crate::games::reversi::square::Square;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A node whose moves any thread may search.
pub struct Split {
    parent: Option<Arc<Split>>,
    children: Vec<Child>,
    effort: Effort,
    window: (Score, Score),
    /// One of its moves has reached beta.
    is_cut: AtomicBool,
    progress: Mutex<Progress>,
}

struct Progress {
    taken: usize,
    searched: usize,
    best: (Score, Square),
}

impl Split {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.is_cut.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        lock(&self.progress).taken < self.children.len() && !self.is_needless()
    }

    /// The next move, and the score that it has to beat.
    fn take(&self) -> Option<(Child, Score)> {
        let mut progress = lock(&self.progress);
        let child = self.children.get(progress.taken).filter(|_| !self.is_cut.load(Relaxed))?;
        progress.taken += 1;
        Some((*child, progress.best.0.max(self.window.0)))
    }

    fn report(&self, square: Square, score: Score) {
        let mut progress = lock(&self.progress);
        progress.searched += 1;
        if score > progress.best.0 {
            progress.best = (score, square);
            self.is_cut.store(score >= self.window.1, Relaxed);
        }
    }

    fn outcome(&self) -> Option<(Score, Square)> {
        let progress = lock(&self.progress);
        (self.is_cut.load(Relaxed) || progress.searched == self.children.len())
            .then_some(progress.best)
    }
}

#[derive(Default)]
pub struct Crew {
    on_offer: Mutex<Vec<Arc<Split>>>,
}

impl Crew {
    /// A thread that waits for a node may work only below it, so that it is free when that ends.
    fn find_work(&self, below: Option<&Split>) -> Option<Arc<Split>> {
        let is_below =
            |split: &Split| below.is_none_or(|top| split.lineage().any(|at| std::ptr::eq(at, top)));
        let on_offer = lock(&self.on_offer);
        let open = on_offer.iter().filter(|split| is_below(split) && split.has_work());
        open.max_by_key(|split| split.effort.depth).cloned()
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A helper's whole life.
    pub fn help(&mut self, crew: &Crew) {
        self.work_until(crew, None, || None::<()>).ok();
    }

    /// Searches `children` with whoever helps. Returns the best of them and `best`.
    pub fn share(
        &mut self,
        crew: &Crew,
        children: &[Child],
        effort: Effort,
        window: (Score, Score),
        best: (Score, Square),
    ) -> Result<(Score, Square), Stopped> {
        let split = Arc::new(Split {
            parent: self.split.clone(),
            children: children.into(),
            effort,
            window,
            is_cut: AtomicBool::new(false),
            progress: Mutex::new(Progress { taken: 0, searched: 0, best }),
        });
        lock(&crew.on_offer).push(split.clone());
        self.work(&split);
        lock(&crew.on_offer).retain(|other| !Arc::ptr_eq(other, &split));
        self.work_until(crew, Some(&split), || split.outcome())
    }

    fn work_until<T>(
        &mut self,
        crew: &Crew,
        below: Option<&Split>,
        done: impl Fn() -> Option<T>,
    ) -> Result<T, Stopped> {
        let mut idle_looks = 0;
        loop {
            if let Some(outcome) = done() {
                return Ok(outcome);
            }
            self.poll()?;
            idle_looks += 1;
            match crew.find_work(below) {
                Some(split) => {
                    self.work(&split);
                    idle_looks = 0;
                }
                None if idle_looks < 2000 => thread::yield_now(),
                None => thread::sleep(Duration::from_micros(100)),
            }
        }
    }

    /// A move that is stopped is never reported. What stopped it stops the node's owner too.
    fn work(&mut self, split: &Arc<Split>) {
        let outer = self.split.replace(split.clone());
        while let Some((child, alpha)) = split.take() {
            let searcher = &mut *self;
            let scouted = enter!(
                searcher.kernel,
                searcher.scout(child.node, split.effort, alpha, split.window.1)
            );
            let Ok(score) = scouted else { break };
            split.report(child.square, score);
        }
        self.split = outer;
    }
}
