//! How a session reaches its store.

use std::sync::mpsc::{self, Receiver};

use super::folder::Folder;
use super::job::Request;
use super::report::Report;
use super::settings::Settings;
use super::worker::Store;

/// One end of a connection to a [`Store`], which may be on another thread. Neither method waits.
pub trait StoreLink {
    /// Passes a request on. Requests are dealt with in order.
    fn send(&mut self, request: Request);

    /// The oldest report that hasn't been taken yet.
    fn next_report(&mut self) -> Option<Report>;
}

/// A store on the caller's own thread, which has dealt with a request when `send` returns.
pub struct ImmediateStore {
    store: Store,
    reports: Receiver<Report>,
}

impl ImmediateStore {
    /// Opens a folder, and reads its settings.
    pub fn open(folder: Folder) -> (Self, Settings) {
        let (sender, reports) = mpsc::channel();
        let (store, settings) = Store::open(folder, move |report| {
            sender.send(report).ok();
        });
        (Self { store, reports }, settings)
    }
}

impl StoreLink for ImmediateStore {
    fn send(&mut self, request: Request) {
        self.store.accept(request);
        self.store.flush();
        self.store.tidy();
    }

    fn next_report(&mut self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}
