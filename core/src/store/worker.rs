//! Reads and writes for a session, in order, and keeps what fails for another try.

use std::collections::HashSet;
use std::mem;
use std::path::PathBuf;

use super::damage::FileDamage;
use super::folder::{Folder, Loaded};
use super::job::{Job, Request};
use super::report::{Alert, Report};
use super::settings::Settings;
use super::storage::Stamp;
use crate::games::ufo::Replay;
use crate::history::{Archive, Id, Save};

/// A [`Folder`] with a queue of writes.
///
/// It starts no thread and reads no clock. Its owner decides when to [flush](Self::flush), and
/// calls [`Self::retry`] now and then while [`Self::needs_retry`] holds.
pub struct Store {
    folder: Folder,
    report: Box<dyn Fn(Report) + Send>,
    backlog: Vec<Job>,
    is_write_failing: bool,
    is_read_failing: bool,
    /// The state of the results file that the session knows.
    known_results: Option<Stamp>,
    /// The files that have been reported with no copy to show for it. Each is reported once.
    reported_files: HashSet<PathBuf>,
}

impl Store {
    /// Reads the settings at once, since nothing can be shown without them.
    pub fn open(folder: Folder, report: impl Fn(Report) + Send + 'static) -> (Self, Settings) {
        let mut store = Self {
            folder,
            report: Box::new(report),
            backlog: Vec::new(),
            is_write_failing: false,
            is_read_failing: false,
            known_results: None,
            reported_files: HashSet::new(),
        };

        let settings = store.report_damage(store.folder.load_settings());
        (store, settings.unwrap_or_default())
    }

    /// The folder that it reads and writes.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Queues a write, or answers a load.
    pub fn accept(&mut self, request: Request) {
        match request {
            Request::Write(job) => {
                self.backlog.retain(|earlier| !job.supersedes(earlier));
                self.backlog.push(job);
            }
            Request::Load => self.load(),
        }
    }

    /// Tries each queued write. Those that fail stay in the queue.
    pub fn flush(&mut self) {
        let mut first_error = None;
        let mut jobs = mem::take(&mut self.backlog).into_iter();

        while let Some(job) = jobs.next() {
            let was_known = self.folder.results_stamp() == self.known_results;
            let Err(error) = job.run(&self.folder) else {
                // The session knows its own writes, but not those of another window.
                if was_known {
                    self.known_results = self.folder.results_stamp();
                }
                continue;
            };

            // A save must outlast a result that couldn't be stored, so a failed append holds back
            // all that follows. No other failure may delay a result.
            let holds_back_the_rest = matches!(job, Job::Append(_));
            first_error.get_or_insert(error);
            self.backlog.push(job);
            if holds_back_the_rest {
                self.backlog.extend(&mut jobs);
            }
        }

        let was_failing = mem::replace(&mut self.is_write_failing, first_error.is_some());
        match first_error {
            Some(error) if !was_failing => self.alert(Alert::WriteFailed(error)),
            None if was_failing => self.alert(Alert::WriteRecovered),
            Some(_) | None => (),
        }
    }

    /// Whether a write or a read has failed, and is waiting for another try.
    pub fn needs_retry(&self) -> bool {
        self.is_write_failing || self.is_read_failing
    }

    /// Tries again to read results that couldn't be read. A flush tries the writes again.
    pub fn retry(&mut self) {
        if self.is_read_failing
            && let Some(archive) = self.read_archive()
        {
            (self.report)(Report::Reread(archive));
        }
    }

    /// Whether the last flush left anything unwritten.
    pub fn is_write_failing(&self) -> bool {
        self.is_write_failing
    }

    /// The games that are still waiting to be written, as lines of a backup.
    pub fn unsaved(&self) -> String {
        self.backlog.iter().map(Job::backup_lines).collect()
    }

    /// Reads a result's replay, and reports any damage to it.
    pub fn read_replay(&mut self, id: Id) -> Option<Replay> {
        self.report_damage(self.folder.load_replay(id)).flatten()
    }

    fn load(&mut self) {
        self.flush();

        // Saves are read first. A game that is finished meanwhile is then found among the results.
        let saves = self.read_saves();
        let stamp = self.folder.results_stamp();
        let is_known = stamp.is_some() && stamp == self.known_results && !self.is_read_failing;
        let archive = if is_known { None } else { self.read_archive() };

        let saves = if self.is_write_failing { None } else { Some(saves) };
        (self.report)(Report::Loaded { archive, saves });
    }

    /// One file that can't be read costs no other save.
    fn read_saves(&mut self) -> Vec<Save> {
        let listed = self.folder.save_files().map(|paths| (paths, Vec::new()));
        let mut saves = Vec::new();
        for path in self.report_damage(listed).unwrap_or_default() {
            saves.extend(self.report_damage(self.folder.load_save_file(&path)).flatten());
        }
        saves
    }

    fn read_archive(&mut self) -> Option<Box<Archive>> {
        self.known_results = self.folder.results_stamp();
        let mut loaded = self.folder.load_archive();

        // The first release only hid what was deleted, and a kill can leave half a record unerased.
        if let Ok((archive, damage)) = &loaded
            && (archive.has_remains() || !damage.is_empty())
            && self.folder.erase_deleted(archive).unwrap_or(false)
        {
            loaded = self.folder.load_archive();
        }

        self.is_read_failing = loaded.is_err();
        self.report_damage(loaded).map(Box::new)
    }

    /// Returns what was read, and reports whatever wasn't, unless that has been reported before.
    fn report_damage<T>(&mut self, loaded: Loaded<T>) -> Option<T> {
        match loaded {
            Ok((value, reports)) => {
                for report in reports {
                    self.keep_and_report(report);
                }
                Some(value)
            }
            Err(error) => {
                if self.reported_files.insert(error.path.clone()) {
                    self.alert(Alert::Unreadable(error));
                }
                None
            }
        }
    }

    fn keep_and_report(&mut self, report: FileDamage) {
        let (is_new, place) = match self.folder.copy_to_kept(&report) {
            Ok(is_new) => (is_new, self.folder.kept_path(&report)),
            Err(_) => (self.reported_files.insert(report.file.clone()), report.file.clone()),
        };
        if is_new {
            self.alert(Alert::Kept { damage: report.damage, file: report.file, place });
        }
    }

    fn alert(&self, alert: Alert) {
        (self.report)(Report::Alert(alert));
    }
}
