//! The one way to work in the background. Each system adds `Task::start` and `Task::run`.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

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

/// Work in the background, which ends in a value or a failure. Dropping the task cancels the work,
/// and no late value can arrive.
pub struct Task<T> {
    stop: Option<Box<dyn FnOnce()>>,
    updates: Receiver<Update<T>>,
}

/// The worker's end of a [`Task`]. Dropping it ends the task, so even a panic is reported.
pub struct Promise<T> {
    updates: Sender<Update<T>>,
    wake: Waker,
    /// What is sent when this is dropped.
    outcome: Update<T>,
}

impl<T> Task<T> {
    /// A task that ends when its promise is fulfilled or dropped.
    pub fn promised(wake: Waker) -> (Self, Promise<T>) {
        let (sender, receiver) = mpsc::channel();
        let task = Self { stop: None, updates: receiver };
        let promise = Promise { updates: sender, wake, outcome: Update::Failed };
        (task, promise)
    }

    /// Has `stop` called when the task is dropped.
    pub(super) fn stopped_by(mut self, stop: impl FnOnce() + 'static) -> Self {
        self.stop = Some(Box::new(stop));
        self
    }

    /// The newest of the updates that have come since the last call. The others are discarded.
    pub fn poll(&self) -> Option<Update<T>> {
        self.updates.try_iter().last()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Some(stop) = self.stop.take() {
            stop();
        }
    }
}

impl<T> Promise<T> {
    /// Ends the task with `value`.
    pub fn fulfil(mut self, value: T) {
        self.outcome = Update::Done(value);
    }

    /// Reports a value that a later one will improve on.
    pub(super) fn report(&self, value: T) {
        self.send(Update::Partial(value));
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
