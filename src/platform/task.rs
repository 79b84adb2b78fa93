//! Runs a search on its own thread.

use std::sync::mpsc;
use std::thread;

use super::cancel::Cancel;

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
        ready: impl Fn() + Send + 'static,
    ) -> Option<Self> {
        Self::stream(|cancel, _| think(cancel), ready)
    }

    /// `think` may also give answers along the way, and `ready` is called for each.
    pub fn stream(
        think: impl FnOnce(&Cancel, &dyn Fn(T)) -> Option<T> + Send + 'static,
        ready: impl Fn() + Send + 'static,
    ) -> Option<Self> {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        let flag = cancel.clone();
        let spawned = thread::Builder::new().name("search".into()).spawn(move || {
            let give = |found| _ = sender.send(found).map(|()| ready());
            think(&flag, &give).map(give);
        });
        spawned.inspect_err(|error| log::error!("can't start a search: {error}")).ok()?;
        Some(Self { cancel, answer })
    }

    /// The newest, if there has been one since it was last asked.
    pub fn answer(&self) -> Option<T> {
        self.answer.try_iter().last()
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
