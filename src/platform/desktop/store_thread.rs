//! Runs the store on a thread of its own, so that the window never waits for the disk.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use roundel_core::games::ufo::Replay;
use roundel_core::history::Id;
use roundel_core::store::{DRAFT_PREFIX, Folder, Report, Request, Settings, Store, StoreLink};

use super::data_folder;
use super::mirror_thread::MirrorThread;
use super::rescue::Rescue;
use crate::platform::task::{Task, Waker};

const RETRY_EVERY: Duration = Duration::from_secs(3);

/// A folder with more in it than this can't be read before the first frame.
const LARGE_FOLDER_BYTES: u64 = 256 << 10;
/// Reading such a folder would slow the window's start, so it waits this long.
const HEAD_START: Duration = Duration::from_millis(60);

enum Message {
    Request(Request),
    Run(Box<dyn FnOnce(&mut Store) + Send>),
    /// Something in the data folder has changed.
    Changed,
    Stop,
}

/// The window's end of the store's thread. Dropping it waits for what is still to be written.
pub struct StoreThread {
    messages: Sender<Message>,
    folder: Folder,
    is_large: bool,
    /// The mirror reports through this.
    report_sender: Sender<Report>,
    mirror: Option<MirrorThread>,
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
        let (store, settings) = Store::open(folder.clone(), reporter(&report_sender, &wake));

        let (messages, inbox) = mpsc::channel();
        let changes = messages.clone();
        let is_large = folder.bytes_to_load() > LARGE_FOLDER_BYTES;
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            if is_large {
                thread::sleep(HEAD_START);
            }
            serve(store, &inbox, &changes);
        })?;
        let link = Self {
            messages,
            folder,
            is_large,
            report_sender,
            mirror: None,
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

    /// Tries every write once more. Gives what is still not stored, as lines of a backup.
    pub fn unsaved(&self) -> Task<String> {
        self.run_with_store(|store| store.unsaved())
    }

    /// Whether the folder had so much in it at the start that the first frame shouldn't wait for it.
    pub fn is_large(&self) -> bool {
        self.is_large
    }

    /// Returns whether there is a report to take, after waiting for at most `timeout`.
    pub fn wait_for_report(&self, timeout: Duration) -> bool {
        let mut awaited = self.awaited.borrow_mut();
        if awaited.is_none() {
            *awaited = self.reports.recv_timeout(timeout).ok();
        }
        awaited.is_some()
    }

    /// Waits until every earlier request has been tried, and the folder has been read and tidied.
    #[cfg(test)]
    pub fn settle(&self) {
        let (sender, settled) = mpsc::channel();
        self.run_with_store(move |store| {
            store.look_for_news();
            store.tidy();
            sender.send(())
        });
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
        if self.messages.send(message).is_err() {
            log::error!("the store's thread has stopped");
        }
    }

    /// The mirror has a thread of its own, so that a network share that hangs can't hold up a save.
    fn share(&mut self, shared_root: Option<String>) {
        self.mirror = None;
        let Some(shared_root) = shared_root else { return };
        if !data_folder::can_share() {
            return;
        }

        let report = reporter(&self.report_sender, &self.wake);
        match MirrorThread::start(&self.folder, shared_root.as_ref(), report) {
            Ok(mirror) => self.mirror = Some(mirror),
            Err(error) => log::error!("the shared folder can't be kept in step: {error}"),
        }
    }
}

impl StoreLink for StoreThread {
    fn send(&mut self, request: Request) {
        match request {
            Request::Share(shared_root) => self.share(shared_root),
            Request::Write(_) | Request::Load(_) => self.post(Message::Request(request)),
        }
    }

    fn next_report(&mut self) -> Option<Report> {
        self.awaited.take().or_else(|| self.reports.try_recv().ok())
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        self.post(Message::Stop);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
        if let Some(mirror) = self.mirror.take() {
            mirror.finish();
        }
    }
}

fn reporter(sender: &Sender<Report>, wake: &Waker) -> impl Fn(Report) + Send + use<> {
    let sender = sender.clone();
    let wake = wake.clone();
    move |report| {
        if sender.send(report).is_ok() {
            wake();
        }
    }
}

fn serve(mut store: Store, inbox: &Receiver<Message>, changes: &Sender<Message>) {
    let mut rescue = Rescue::of(store.folder());
    rescue.take_in_earlier_copies();
    let mut watcher = None;

    let mut is_stopping = false;
    while !is_stopping {
        let timeout =
            if store.needs_retry() || watcher.is_none() { RETRY_EVERY } else { Duration::MAX };
        let first = inbox.recv_timeout(timeout).ok();
        let mut may_have_news = first.is_none();

        // All that is waiting is queued before any of it is written, so that it goes in one file.
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Request(request) => store.accept(request),
                Message::Changed => may_have_news = true,
                Message::Stop => is_stopping = true,
                Message::Run(work) => {
                    store.flush();
                    // A panic fails that one task. The thread must live on, to store the games.
                    panic::catch_unwind(AssertUnwindSafe(|| work(&mut store))).ok();
                }
            }
        }

        store.flush();
        rescue.keep(&store.unsaved());
        if watcher.is_none() && !is_stopping {
            watcher = watch(store.folder(), changes.clone())
                .inspect_err(|error| log::debug!("{error}"))
                .ok();
            may_have_news |= watcher.is_some();
        }
        if may_have_news {
            store.look_for_news();
        }
        store.tidy();
    }

    if store.is_write_failing() {
        log::error!("not everything could be saved in {}", store.folder().root().display());
    }
}

/// Has the system say when another writer changes the folder, so that a still window needs no timer.
fn watch(folder: &Folder, changes: Sender<Message>) -> notify::Result<RecommendedWatcher> {
    fs::create_dir_all(folder.records_folder())?;

    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| is_no_news(&event)) {
            changes.send(Message::Changed).ok();
        }
    })?;
    watcher.watch(&folder.records_folder(), RecursiveMode::NonRecursive)?;
    watcher.watch(folder.root(), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

/// Reading the folder is an event too, and so is each draft of a write that fails.
fn is_no_news(event: &notify::Event) -> bool {
    let is_draft = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes()))
    };
    event.kind.is_access() || (!event.paths.is_empty() && event.paths.iter().all(is_draft))
}
