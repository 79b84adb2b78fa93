//! What a thread does at a split point: offers its moves, searches them, and waits for the rest.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::kernel::Kernel;
use super::ordering::ScoredMove;
use super::searcher::{Searcher, Stopped};
use super::split::{SplitPoint, SplitPoints};

/// An idle thread looks for work this many times in a row before it starts to sleep between looks.
const LOOKS_BEFORE_SLEEPING: u32 = 2000;
const IDLE_SLEEP: Duration = Duration::from_micros(100);

impl<K: Kernel> Searcher<'_, K> {
    /// Searches the moves of other threads' split points until the search halts.
    pub(super) fn help(&mut self, split_points: &SplitPoints) {
        // A helper waits for no outcome of its own, so being stopped is its normal end.
        let no_outcome = || None::<()>;
        self.work_until(split_points, None, no_outcome).ok();
    }

    /// Searches a split point's moves with any threads that help, and returns the best.
    pub(super) fn share(
        &mut self,
        split_points: &SplitPoints,
        split: Arc<SplitPoint>,
    ) -> Result<ScoredMove, Stopped> {
        split_points.offer(&split, || self.work(&split));

        // No move is left to take. Until the helpers have finished theirs, this thread helps them.
        self.work_until(split_points, Some(&split), || split.outcome())
    }

    /// Works at any split point under `below`, or anywhere if that is `None`, until `outcome`
    /// gives a value.
    fn work_until<T>(
        &mut self,
        split_points: &SplitPoints,
        below: Option<&SplitPoint>,
        outcome: impl Fn() -> Option<T>,
    ) -> Result<T, Stopped> {
        let mut idle_looks = 0;
        loop {
            if let Some(outcome) = outcome() {
                return Ok(outcome);
            }
            self.poll()?;

            idle_looks += 1;
            if let Some(split) = split_points.find_work(below) {
                self.work(&split);
                idle_looks = 0;
            } else if idle_looks < LOOKS_BEFORE_SLEEPING {
                thread::yield_now();
            } else {
                thread::sleep(IDLE_SLEEP);
            }
        }
    }

    /// Takes and searches the moves of `split` until none is left.
    fn work(&mut self, split: &Arc<SplitPoint>) {
        let outer_split = self.split.replace(split.clone());

        while let Some((child, alpha)) = split.take() {
            // `enter!` moves what it uses into a closure, so it gets a borrow of its own.
            let searcher = &mut *self;
            let effort = split.effort;
            let beta = split.beta;
            let scouted = enter!(searcher.kernel, searcher.scout(child.node, effort, alpha, beta));

            // A move that is stopped is never reported. Whatever stopped it also ends the wait of
            // the split point's owner.
            let Ok(score) = scouted else { break };
            split.report(child.square, score);
        }

        self.split = outer_split;
    }
}
