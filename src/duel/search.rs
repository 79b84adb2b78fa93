//! Runs a search on its own thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

/// Tells a search to stop.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A search under way. Its answer can only be had from here, so dropping this, which also cancels
/// the search, is all it takes to keep a late answer off the board.
pub struct Search<T> {
    cancel: Cancel,
    answer: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Search<T> {
    /// Calls `ready` on the search's thread once there is an answer.
    pub fn start(
        think: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        ready: impl FnOnce() + Send + 'static,
    ) -> Option<Self> {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        let flag = cancel.clone();
        let spawned = thread::Builder::new().name("search".into()).spawn(move || {
            if think(&flag).is_some_and(|found| sender.send(found).is_ok()) {
                ready();
            }
        });
        spawned.inspect_err(|error| log::error!("can't start a search: {error}")).ok()?;
        Some(Self { cancel, answer })
    }

    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_announced() {
        let (ready, announced) = mpsc::channel();
        let search = Search::start(|_| Some(7), move || ready.send(()).unwrap()).unwrap();
        announced.recv().unwrap();
        assert_eq!(search.answer(), Some(7));
    }

    #[test]
    fn dropping_a_search_stops_it() {
        let (stopped, heard) = mpsc::channel();
        let think = move |cancel: &Cancel| {
            while !cancel.is_cancelled() {
                thread::yield_now();
            }
            stopped.send(()).ok()
        };
        drop(Search::start(think, || ()).unwrap());
        assert_eq!(heard.recv(), Ok(()));
    }
}
