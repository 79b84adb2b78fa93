//! Runs the store on a thread of its own, so that the window never waits for the disk.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use roundel_core::games::ufo::Replay;
use roundel_core::history::Id;
use roundel_core::store::{Folder, Report, Request, Settings, Store, StoreLink};

use super::task::{Task, Waker};
use super::temporary;

const RETRY_EVERY: Duration = Duration::from_secs(3);

enum Message {
    Request(Request),
    Run(Box<dyn FnOnce(&mut Store) + Send>),
}

/// The window's end of the store's thread. Dropping it waits for what is still to be written.
pub struct StoreThread {
    /// The thread ends when this is dropped.
    messages: Option<Sender<Message>>,
    reports: Receiver<Report>,
    /// A report that [`Self::wait_for_report`] has received, and nobody has taken yet.
    awaited: RefCell<Option<Report>>,
    wake: Waker,
    thread: Option<thread::JoinHandle<()>>,
}

impl StoreThread {
    /// Reads the settings, and starts the thread. `wake` is called whenever there is a report.
    pub fn open(folder: Folder, wake: Waker) -> io::Result<(Self, Settings)> {
        let (report_sender, reports) = mpsc::channel();
        let wake_for_report = wake.clone();
        let (store, settings) = Store::open(folder, move |report| {
            if report_sender.send(report).is_ok() {
                wake_for_report();
            }
        });

        let (messages, inbox) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || serve(store, &inbox))?;
        let link = Self {
            messages: Some(messages),
            reports,
            awaited: RefCell::new(None),
            wake,
            thread: Some(thread),
        };
        Ok((link, settings))
    }

    /// Runs `work` on the store's thread, once every earlier write has been tried.
    ///
    /// The work may write, so it runs even if its task is dropped.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folder) -> T + Send + 'static,
    ) -> Task<T> {
        self.run_with_store(|store| work(store.folder()))
    }

    /// Reads replays, and gives `work` those that could be read.
    pub fn read_replays<T: Send + 'static>(
        &self,
        ids: Vec<Id>,
        work: impl FnOnce(Vec<Replay>) -> T + Send + 'static,
    ) -> Task<T> {
        self.run_with_store(|store| {
            let replays = ids.into_iter().filter_map(|id| store.read_replay(id)).collect();
            work(replays)
        })
    }

    /// Tries every write once more. Gives the games that are still not stored, as lines of a backup.
    pub fn unsaved(&self) -> Task<String> {
        self.run_with_store(|store| store.unsaved())
    }

    /// Returns whether there is a report to take, after waiting for at most `timeout`.
    pub fn wait_for_report(&self, timeout: Duration) -> bool {
        let mut awaited = self.awaited.borrow_mut();
        if awaited.is_none() {
            *awaited = self.reports.recv_timeout(timeout).ok();
        }
        awaited.is_some()
    }

    /// Waits until every earlier request has been tried.
    #[cfg(test)]
    pub fn settle(&self) {
        let (sender, settled) = mpsc::channel();
        self.run(move |_| sender.send(()));
        settled.recv().ok();
    }

    fn run_with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, promise) = Task::promised(self.wake.clone());
        self.post(Message::Run(Box::new(|store| promise.fulfil(work(store)))));
        task
    }

    fn post(&self, message: Message) {
        let is_sent = self.messages.as_ref().is_some_and(|sender| sender.send(message).is_ok());
        if !is_sent {
            log::error!("the store's thread has stopped");
        }
    }
}

impl StoreLink for StoreThread {
    fn send(&mut self, request: Request) {
        self.post(Message::Request(request));
    }

    fn next_report(&mut self) -> Option<Report> {
        self.awaited.take().or_else(|| self.reports.try_recv().ok())
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        self.messages = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn serve(mut store: Store, inbox: &Receiver<Message>) {
    loop {
        let timeout = if store.needs_retry() { RETRY_EVERY } else { Duration::MAX };
        let first = match inbox.recv_timeout(timeout) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => break,
        };

        // All that is waiting is queued before any of it is written, so a newer save replaces an older.
        store.retry();
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Request(request) => store.accept(request),
                Message::Run(work) => {
                    store.flush();
                    // A panic fails that one task. The thread must live on, to store the games.
                    panic::catch_unwind(AssertUnwindSafe(|| work(&mut store))).ok();
                }
            }
        }
        store.flush();
    }

    store.flush();
    if store.is_write_failing() {
        log::error!("not everything could be saved in {}", store.folder().root().display());
        rescue(&store.unsaved());
    }
}

/// Roundel is ending, so this is the last chance for the games that couldn't be stored.
fn rescue(unsaved: &str) {
    if unsaved.is_empty() {
        return;
    }
    match temporary::leave_file("-roundel-unsaved.jsonl", unsaved) {
        Ok(path) => log::error!("to get it back, run: roundel-cli restore {}", path.display()),
        Err(error) => log::error!("no copy could be made either: {error}"),
    }
}
