//! The one way to work in the background.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::clock;
use roundel_core::base::Cancel;

/// Tells the window, from any thread, that a task has an update.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What a [`Task`] reports.
#[derive(Debug, PartialEq)]
pub enum Update<T> {
    /// A value that a later one will improve on.
    Partial(T),
    /// The final value.
    Done(T),
    /// The work ended with no value: it panicked, gave up, or could not be started.
    Failed,
}

/// Work on another thread, which ends in a value or a failure. Dropping the task cancels the work,
/// and no late value can arrive.
pub struct Task<T> {
    cancel: Cancel,
    updates: Receiver<Update<T>>,
}

/// The worker's end of a [`Task`]. Dropping it ends the task, so even a panic is reported.
pub struct Promise<T> {
    updates: Sender<Update<T>>,
    wake: Waker,
    /// What is sent when this is dropped.
    outcome: Update<T>,
}

impl<T: Send + 'static> Task<T> {
    /// Runs `work` on a thread of its own. If it returns `None`, the task has failed.
    pub fn start(wake: Waker, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        Self::stream(wake, |cancel, _| work(cancel))
    }

    /// Like [`Self::start`], but `work` can also report values along the way.
    pub fn stream(
        wake: Waker,
        work: impl FnOnce(&Cancel, &dyn Fn(T)) -> Option<T> + Send + 'static,
    ) -> Self {
        let (task, promise) = Self::promised(wake);
        let cancel = task.cancel.clone();
        let run = move || {
            let report = |value| promise.send(Update::Partial(value));
            if let Some(value) = work(&cancel, &report) {
                promise.fulfil(value);
            }
        };

        // If the thread can't start, the promise is dropped with `run`, and the task fails.
        if let Err(error) = thread::Builder::new().name("task".into()).spawn(run) {
            log::error!("can't start a thread: {error}");
        }
        task
    }

    /// A task whose work is done by a thread that already exists. That thread gets the promise.
    pub fn promised(wake: Waker) -> (Self, Promise<T>) {
        let (sender, receiver) = mpsc::channel();
        let task = Self { cancel: clock::timed_cancel(), updates: receiver };
        let promise = Promise { updates: sender, wake, outcome: Update::Failed };
        (task, promise)
    }
}

impl<T> Task<T> {
    /// The newest of the updates that have come since the last call. The others are discarded.
    pub fn poll(&self) -> Option<Update<T>> {
        self.updates.try_iter().last()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Promise<T> {
    /// Ends the task with `value`.
    pub fn fulfil(mut self, value: T) {
        self.outcome = Update::Done(value);
    }

    fn send(&self, update: Update<T>) {
        if self.updates.send(update).is_ok() {
            (self.wake)();
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        let outcome = std::mem::replace(&mut self.outcome, Update::Failed);
        self.send(outcome);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs `work` as a task, and polls it once its waker has been called.
    fn outcome(work: fn(&Cancel) -> Option<i32>) -> Option<Update<i32>> {
        let (ready, announced) = mpsc::channel();
        let task = Task::start(Arc::new(move || ready.send(()).unwrap()), work);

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

        let task = Task::start(Arc::new(|| ()), work);
        drop(task);
        assert_eq!(heard.recv(), Ok(()));
    }
}
