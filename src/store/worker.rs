//! The thread that reads and writes for the window, in order, and retries what fails.

use std::collections::{HashSet, VecDeque};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use super::damage::Damage;
use super::folder::{Folder, Loaded, encode_replay, load_save};
use super::record::Record;
use super::settings::Settings;
use super::{codec, crash};
use crate::platform::files::FileError;
use crate::platform::{Task, Waker};
use roundel_core::games::ufo::Replay;
use roundel_core::history::{Archive, Event, Id, Save};

const RETRY_EVERY: Duration = Duration::from_secs(3);

/// Something to write. A failed append holds back what follows, so that a save is never removed
/// before its result is stored.
#[derive(Debug)]
pub enum Job {
    Append(Vec<Event>),
    Replay(Id, Replay),
    Save(Save),
    RemoveSave(Id),
    Settings(Box<Settings>),
    /// Takes what has been deleted off the disk.
    Erase,
}

impl Job {
    fn run(&self, folder: &Folder) -> Result<(), FileError> {
        match self {
            Self::Append(events) => folder.append(events),
            Self::Replay(id, replay) => folder.write_replay(*id, replay),
            Self::Save(save) => folder.write_save(save),
            Self::RemoveSave(id) => folder.remove_save(*id),
            Self::Settings(settings) => folder.write_settings(settings),
            Self::Erase => folder.erase_deleted(&folder.load_archive()?.0).map(drop),
        }
    }

    fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(new), Self::Save(old)) => new.attempt.id == old.attempt.id,
            // Otherwise a save that failed would be written after its removal.
            (Self::RemoveSave(id), Self::Save(old)) => *id == old.attempt.id,
            (Self::Settings(_), Self::Settings(_)) | (Self::Erase, Self::Erase) => true,
            _ => false,
        }
    }

    /// What would be lost of the player's games if it never ran, as lines of a backup.
    fn lines(&self) -> String {
        match self {
            Self::Append(events) => events.iter().map(codec::encode).collect(),
            Self::Replay(id, replay) => encode_replay(*id, replay),
            Self::Save(save) => codec::encode(&Record::Save(save.clone())),
            Self::RemoveSave(..) | Self::Settings(_) | Self::Erase => String::new(),
        }
    }
}

/// News from the store's thread.
#[derive(Debug)]
pub enum Report {
    /// The answer to [`Store::load`]. No archive means that it hasn't changed, or can't be read;
    /// no saves, that those on disk are out of date because writing fails.
    Loaded {
        archive: Option<Box<Archive>>,
        saves: Option<Vec<Save>>,
    },
    /// The results, which couldn't be read before.
    Reread(Box<Archive>),
    /// Something unreadable was found, and is kept at `place`.
    Kept {
        damage: Damage,
        file: PathBuf,
        place: PathBuf,
    },
    /// Said once for each file.
    Unreadable(FileError),
    /// Said once, until writing works again.
    WriteFailed(FileError),
    WriteRecovered,
    /// An earlier run panicked, and left this log.
    Crashed(PathBuf),
}

enum Request {
    Write(Job),
    Load,
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
}

/// The window's end of the store's thread. Dropping it waits for what is still to be written.
pub struct Store {
    requests: Option<Sender<Request>>,
    reports: Receiver<Report>,
    wake: Waker,
    thread: Option<thread::JoinHandle<()>>,
}

impl Store {
    /// Reads the settings at once, since the window can't open without them. `wake` is called on
    /// the store's thread whenever there is a report.
    pub fn open(folder: Folder, wake: Waker) -> io::Result<(Self, Settings)> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let loaded = folder.load_settings();
        let settings = loaded.as_ref().map(|(settings, _)| settings.clone()).unwrap_or_default();
        let waker = wake.clone();
        let report = Box::new(move |report| _ = outbox.send(report).map(|()| waker()));
        let (backlog, failing, is_unread, seen, told) = Default::default();
        let mut worker = Worker { folder, report, backlog, failing, is_unread, seen, told };
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            worker.inspect(loaded);
            if let Some(log) = worker.folder.take_unread_crash() {
                (worker.report)(Report::Crashed(log));
            }
            worker.serve(&inbox);
        })?;
        Ok((Self { requests: Some(requests), reports, wake, thread: Some(thread) }, settings))
    }

    pub fn write(&self, job: Job) {
        self.send(Request::Write(job));
    }

    /// Asks for the results and the saves, which another window may have changed.
    pub fn load(&self) {
        self.send(Request::Load);
    }

    /// Runs `work` on the store's thread, once every earlier write has been tried. It may write, so
    /// it runs even if its task is dropped.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folder) -> T + Send + 'static,
    ) -> Task<T> {
        self.request(|worker| work(&worker.folder))
    }

    /// Gives `work` those of the replays that can be read.
    pub fn read_replays<T: Send + 'static>(
        &self,
        ids: Vec<Id>,
        work: impl FnOnce(Vec<Replay>) -> T + Send + 'static,
    ) -> Task<T> {
        self.request(|worker| {
            let read = |id| worker.inspect(worker.folder.load_replay(id))?;
            work(ids.into_iter().filter_map(read).collect())
        })
    }

    fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, promise) = Task::promised(self.wake.clone());
        self.send(Request::Run(Box::new(|worker| promise.fulfil(work(worker)))));
        task
    }

    /// Tries every write once more. Gives the games that are still not stored, as lines of a backup.
    pub fn unsaved(&self) -> Task<String> {
        self.request(|worker| worker.unsaved())
    }

    pub fn next_report(&self, patience: Duration) -> Option<Report> {
        self.reports.recv_timeout(patience).ok()
    }

    /// Waits until every earlier request has been tried.
    #[cfg(test)]
    pub fn settle(&self) {
        let (done, settled) = mpsc::channel();
        self.run(move |_| _ = done.send(()));
        settled.recv().ok();
    }

    fn send(&self, request: Request) {
        if self.requests.as_ref().is_none_or(|requests| requests.send(request).is_err()) {
            log::error!("the store's thread has stopped");
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(thread::JoinHandle::join);
    }
}

struct Worker {
    folder: Folder,
    report: Box<dyn Fn(Report) + Send>,
    backlog: VecDeque<Job>,
    failing: bool,
    /// Reading the results has failed, and is to be tried again.
    is_unread: bool,
    /// The results file as the window knows it.
    seen: Option<(u64, SystemTime)>,
    /// The files whose damage has been reported without a copy to show for it.
    told: HashSet<PathBuf>,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let is_idle = self.backlog.is_empty() && !self.is_unread;
            let patience = if is_idle { Duration::MAX } else { RETRY_EVERY };
            let first = match inbox.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => break,
                received => received.ok(),
            };
            if self.is_unread
                && let Some(archive) = self.read_archive()
            {
                (self.report)(Report::Reread(archive));
            }
            for request in first.into_iter().chain(inbox.try_iter()) {
                match request {
                    Request::Write(job) => {
                        self.backlog.retain(|earlier| !job.supersedes(earlier));
                        self.backlog.push_back(job);
                    }
                    Request::Load => self.load(),
                    Request::Run(work) => {
                        self.flush();
                        // A panic fails that one task. The thread must live on, to store the player's games.
                        panic::catch_unwind(AssertUnwindSafe(|| work(&mut self))).ok();
                    }
                }
            }
            self.flush();
        }
        self.flush();
        if self.failing {
            log::error!("not everything could be saved in {}", self.folder.root().display());
            self.rescue();
        }
    }

    fn unsaved(&self) -> String {
        self.backlog.iter().map(Job::lines).collect()
    }

    /// Roundel is ending, so this is the last chance for the games that couldn't be stored.
    fn rescue(&self) {
        let unsaved = self.unsaved();
        if !unsaved.is_empty() {
            match crash::leave_among_temporary_files("-roundel-unsaved.jsonl", &unsaved) {
                Ok(path) => {
                    log::error!("to get it back, run: roundel-cli restore {}", path.display())
                }
                Err(error) => log::error!("no copy could be made either: {error}"),
            }
        }
    }

    fn flush(&mut self) {
        let mut failure = None;
        let mut holds_back = false;
        for job in std::mem::take(&mut self.backlog) {
            let before = self.folder.results_stamp();
            match if holds_back { None } else { Some(job.run(&self.folder)) } {
                Some(Ok(())) if before == self.seen => self.seen = self.folder.results_stamp(),
                Some(Ok(())) => (),
                Some(Err(error)) => {
                    // A save or settings file that can't be replaced mustn't cost any results.
                    holds_back = matches!(job, Job::Append(_));
                    failure.get_or_insert(error);
                    self.backlog.push_back(job);
                }
                None => self.backlog.push_back(job),
            }
        }
        match (std::mem::replace(&mut self.failing, failure.is_some()), failure) {
            (false, Some(error)) => (self.report)(Report::WriteFailed(error)),
            (true, None) => (self.report)(Report::WriteRecovered),
            _ => (),
        }
    }

    fn load(&mut self) {
        self.flush();
        // Saves are read first: one that is finished meanwhile is then found among the results.
        let files = self.inspect(self.folder.save_files().map(|paths| (paths, Vec::new())));
        let saves = Vec::from_iter(
            files.into_iter().flatten().filter_map(|path| self.inspect(load_save(path))?),
        );
        let stamp = self.folder.results_stamp();
        let is_known = stamp == self.seen && stamp.is_some() && !self.is_unread;
        let archive = if is_known { None } else { self.read_archive() };
        let saves = (!self.failing).then_some(saves);
        (self.report)(Report::Loaded { archive, saves });
    }

    fn read_archive(&mut self) -> Option<Box<Archive>> {
        self.seen = self.folder.results_stamp();
        let mut loaded = self.folder.load_archive();
        // An older version only hid what was deleted, and a kill can leave half a record unerased.
        if let Ok((archive, damage)) = &loaded
            && (archive.has_remains() || !damage.is_empty())
            && self.folder.erase_deleted(archive).unwrap_or(false)
        {
            loaded = self.folder.load_archive();
        }
        self.is_unread = loaded.is_err();
        self.inspect(loaded).map(Box::new)
    }

    /// Keeps and reports whatever couldn't be read, unless that has been done before.
    fn inspect<T>(&mut self, loaded: Loaded<T>) -> Option<T> {
        let (value, reports) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => {
                if self.told.insert(error.path.clone()) {
                    (self.report)(Report::Unreadable(error));
                }
                return None;
            }
        };
        for report in reports {
            let place = match self.folder.copy_to_kept(&report) {
                Ok(true) => self.folder.kept_path(&report),
                Err(_) if self.told.insert(report.file.clone()) => report.file.clone(),
                _ => continue,
            };
            (self.report)(Report::Kept { damage: report.damage, file: report.file, place });
        }
        Some(value)
    }
}
