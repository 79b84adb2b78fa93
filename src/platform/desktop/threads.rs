//! Runs each task on a thread of its own.

use std::thread;

use roundel_core::base::Cancel;
use roundel_core::jobs::{self, Job};

use crate::platform::clock;
use crate::platform::task::{Task, Waker};

impl<T: Send + 'static> Task<T> {
    /// Runs work that ends by itself, and soon. A browser has to run it on the page's thread.
    pub fn start(wake: Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::spawn(wake, |_, _| Some(work()))
    }

    /// Runs a job, which may take any time.
    pub fn run<J: Job<Output = T>>(wake: Waker, job: J) -> Self {
        // A browser's worker must know every job, but for those with a game that a test has made up.
        debug_assert!(jobs::runner(J::name()).is_some() || J::name().contains("<roundel::"));

        Self::spawn(wake, |cancel, report| job.run(cancel, report))
    }

    /// `work` can report values along the way. If it returns `None`, the task has failed.
    pub(super) fn spawn(
        wake: Waker,
        work: impl FnOnce(&Cancel, &dyn Fn(T)) -> Option<T> + Send + 'static,
    ) -> Self {
        let (task, promise) = Self::promised(wake);
        let cancel = clock::timed_cancel();
        let threads_cancel = cancel.clone();
        let run = move || {
            if let Some(value) = work(&threads_cancel, &|value| promise.report(value)) {
                promise.fulfil(value);
            }
        };

        // If the thread can't start, the promise is dropped with `run`, and the task fails.
        if let Err(error) = thread::Builder::new().name("task".into()).spawn(run) {
            log::error!("can't start a thread: {error}");
        }
        task.stopped_by(move || cancel.cancel())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;
    use crate::platform::task::Update;

    /// Runs `work` as a task, and polls it once its waker has been called.
    fn outcome(work: fn(&Cancel) -> Option<i32>) -> Option<Update<i32>> {
        let (ready, announced) = mpsc::channel();
        let task =
            Task::spawn(Arc::new(move || ready.send(()).unwrap()), move |cancel, _| work(cancel));

        announced.recv().unwrap();
        task.poll()
    }

    #[test]
    fn an_answer_is_announced() {
        assert_eq!(outcome(|_| Some(7)), Some(Update::Done(7)));
    }

    #[test]
    fn work_that_panics_or_gives_up_is_announced_as_a_failure() {
        assert_eq!(outcome(|_| panic!("on purpose")), Some(Update::Failed));
        assert_eq!(outcome(|_| None), Some(Update::Failed));
    }

    #[test]
    fn dropping_a_task_stops_it() {
        let (stopped, heard) = mpsc::channel();
        let work = move |cancel: &Cancel| {
            while !cancel.is_cancelled() {
                thread::yield_now();
            }
            stopped.send(()).ok()
        };

        let task = Task::spawn(Arc::new(|| ()), move |cancel, _| work(cancel));
        drop(task);
        assert_eq!(heard.recv(), Ok(()));
    }
}
