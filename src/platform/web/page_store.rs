//! Runs the store on the page's thread. It works on files in memory, so it never waits.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use roundel_core::games::ufo::Replay;
use roundel_core::history::Id;
use roundel_core::store::{Alert, FileError, Folder, Report, Request, Settings, Store, StoreLink};
use slint::{Timer, TimerMode};
use wasm_bindgen_futures::spawn_local;

use super::database::Database;
use super::{data_folder, scripts};
use crate::platform::task::{Task, Waker};

const RETRY_EVERY: Duration = Duration::from_secs(3);

/// The session's end of the store.
pub struct PageStore {
    shared: Rc<Shared>,
    reports: Receiver<Report>,
}

/// What the session's end shares with the commits that are under way.
struct Shared {
    store: RefCell<Store>,
    reports: Sender<Report>,
    wake: Waker,
    is_committing: Cell<bool>,
    /// The last commit has failed, and the player has been told.
    is_failing: Cell<bool>,
    retry: Timer,
}

impl PageStore {
    /// Reads the settings. `wake` is called whenever there is a report.
    pub fn open(folder: Folder, wake: Waker) -> io::Result<(Self, Settings)> {
        let (sender, reports) = mpsc::channel();
        let stores_sender = sender.clone();
        let stores_wake = wake.clone();
        let (store, settings) = Store::open(folder, move |report| {
            stores_sender.send(report).ok();
            stores_wake();
        });

        let shared = Rc::new(Shared {
            store: store.into(),
            reports: sender,
            wake,
            is_committing: Cell::new(false),
            is_failing: Cell::new(false),
            retry: Timer::default(),
        });

        let listener = shared.clone();
        scripts::on_changes(scripts::lasting(move |paths: Vec<String>| {
            spawn_local(listener.clone().read_news(paths));
        }));
        Ok((Self { shared, reports }, settings))
    }

    /// Runs `work` once every earlier write has been made.
    pub fn run<T: 'static>(&self, work: impl FnOnce(&Folder) -> T) -> Task<T> {
        self.run_with_store(|store| {
            let value = work(store.folder());
            // No watcher tells the store what the work has written.
            store.look_for_news();
            value
        })
    }

    /// Reads replays, and gives `work` those that could be read.
    pub fn read_replays<T: 'static>(
        &self,
        ids: Vec<Id>,
        work: impl FnOnce(Vec<Replay>) -> T,
    ) -> Task<T> {
        self.run_with_store(|store| {
            work(ids.into_iter().filter_map(|id| store.read_replay(id)).collect())
        })
    }

    /// What the store couldn't write, as lines of a backup.
    pub fn unsaved(&self) -> Task<String> {
        self.run_with_store(|store| store.unsaved())
    }

    /// The folder is in memory, so the first frame can always wait for it.
    pub fn is_large(&self) -> bool {
        false
    }

    /// Nothing can come while the page waits. Each report is there before `send` returns.
    pub fn wait_for_report(&self, _timeout: Duration) -> bool {
        false
    }

    fn run_with_store<T: 'static>(&self, work: impl FnOnce(&mut Store) -> T) -> Task<T> {
        let (task, promise) = Task::promised(self.shared.wake.clone());
        let mut store = self.shared.store.borrow_mut();
        store.flush();
        promise.fulfil(work(&mut store));

        self.shared.commit_soon();
        task
    }
}

impl StoreLink for PageStore {
    fn send(&mut self, request: Request) {
        self.shared.store.borrow_mut().accept(request);
        self.shared.commit_soon();
    }

    fn next_report(&mut self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Shared {
    /// Commits as soon as the current event has been dealt with, so that its writes share one file.
    fn commit_soon(self: &Rc<Self>) {
        if !self.is_committing.replace(true) {
            spawn_local(self.clone().commit_all());
        }
    }

    async fn commit_all(self: Rc<Self>) {
        let files = data_folder::own_files();
        let database = data_folder::database();

        // More can be written while a commit is under way.
        loop {
            self.store.borrow_mut().flush();
            self.store.borrow_mut().tidy();

            let Some(database) = &database else { break };
            if !files.has_changes() || !self.commit(database).await {
                break;
            }
        }
        self.is_committing.set(false);
        scripts::set_unsaved(self.is_failing.get());

        if self.is_failing.get() {
            let shared = self.clone();
            self.retry.start(TimerMode::SingleShot, RETRY_EVERY, move || shared.commit_soon());
            scripts::wake_event_loop();
        }
    }

    /// Returns whether it has worked. The player is told when that changes.
    async fn commit(&self, database: &Database) -> bool {
        let outcome = database.commit(&data_folder::own_files()).await;
        let was_failing = self.is_failing.replace(outcome.is_err());

        match outcome {
            Ok(()) if was_failing => self.alert(Alert::WriteRecovered),
            Err(cause) if !was_failing => self.alert(Alert::WriteFailed(self.about_folder(cause))),
            Ok(()) | Err(_) => (),
        }
        !self.is_failing.get()
    }

    async fn read_news(self: Rc<Self>, paths: Vec<String>) {
        let Some(database) = data_folder::database() else { return };
        match database.read_again(&data_folder::own_files(), &paths).await {
            Ok(()) => self.store.borrow_mut().look_for_news(),
            Err(cause) => self.alert(Alert::Unreadable(self.about_folder(cause))),
        }
    }

    fn about_folder(&self, cause: io::Error) -> FileError {
        FileError { path: self.store.borrow().folder().root().into(), cause }
    }

    fn alert(&self, alert: Alert) {
        self.reports.send(Report::Alert(alert)).ok();
        (self.wake)();
    }
}
