//! Reads and writes for a session, in order, and keeps what fails for another try.

use std::collections::{BTreeSet, VecDeque};
use std::mem;
use std::path::PathBuf;

use super::damage::{Damage, FileDamage};
use super::error::FileError;
use super::folder::Folder;
use super::job::{Request, WriteJob};
use super::keeper::Keeper;
use super::log::{Trouble, Writer};
use super::report::{Alert, Report};
use super::settings::Settings;
use super::storage::MAX_FILE_BYTES;
use crate::games::ufo::Replay;
use crate::history::{Archive, DefaultNames, Id, Ledger};

/// One job's records go in one file, unless that would come near the limit for reading it.
const JOB_FILE_BYTES: usize = MAX_FILE_BYTES as usize / 2;

/// A [`Folder`] with a queue of writes.
///
/// It starts no thread and reads no clock. Its owner decides when to [flush](Self::flush), and calls
/// [`Self::look_for_news`] when the folder changes, and now and then while [`Self::needs_retry`] holds.
pub struct Store {
    keeper: Keeper,
    /// What is known of all that has been read or written.
    ledger: Ledger,
    report: Box<dyn Fn(Report) + Send>,
    backlog: VecDeque<WriteJob>,
    /// The names that came with the last request to load. `None` until the first.
    names: Option<DefaultNames>,
    is_write_failing: bool,
    /// The files that couldn't be read at the last try.
    unreadable: BTreeSet<PathBuf>,
}

impl Store {
    /// Reads the settings at once, since nothing can be shown without them.
    pub fn open(folder: Folder, report: impl Fn(Report) + Send + 'static) -> (Self, Settings) {
        let loaded = folder.load_settings();
        let store = Self {
            keeper: Keeper::new(folder),
            ledger: Ledger::default(),
            report: Box::new(report),
            backlog: VecDeque::new(),
            names: None,
            is_write_failing: false,
            unreadable: BTreeSet::new(),
        };

        let settings = store.report_trouble_with(loaded).unwrap_or_default();
        (store, settings)
    }

    /// The folder that it reads and writes.
    pub fn folder(&self) -> &Folder {
        self.keeper.folder()
    }

    /// Queues a write, or answers a load. Sharing is for its owner to see to.
    pub fn accept(&mut self, request: Request) {
        match request {
            Request::Write(job) => self.queue(job),
            Request::Load(names) => self.load(names),
            Request::Share(_) => (),
        }
    }

    fn queue(&mut self, job: WriteJob) {
        match (self.backlog.back_mut(), job) {
            (Some(WriteJob::Records(waiting)), WriteJob::Records(new)) => {
                // While writing fails, the saves of one game mustn't pile up.
                let new_keys: BTreeSet<_> = new.iter().map(|record| record.key()).collect();
                waiting
                    .retain(|record| !record.event.is_save() || !new_keys.contains(&record.key()));
                waiting.extend(new);
            }
            (Some(WriteJob::Settings(waiting)), WriteJob::Settings(new)) => {
                waiting.retain(|old| new.iter().all(|setting| setting.name != old.name));
                waiting.extend(new);
            }
            (_, job) => self.backlog.push_back(job),
        }
    }

    /// Tries each queued write. Those that fail stay in the queue.
    pub fn flush(&mut self) {
        let mut first_error = None;
        let mut have_records_failed = false;

        for job in mem::take(&mut self.backlog) {
            // Later records may end a save that earlier ones carry on, so they must wait their turn.
            let has_records = matches!(job, WriteJob::Records(_));
            if has_records && have_records_failed {
                self.queue(job);
            } else if let Err(error) = self.run(&job) {
                first_error.get_or_insert(error);
                have_records_failed |= has_records;
                self.queue(job);
            }
        }

        let was_failing = mem::replace(&mut self.is_write_failing, first_error.is_some());
        match first_error {
            Some(error) if !was_failing => self.alert(Alert::WriteFailed(error)),
            None if was_failing => self.alert(Alert::WriteRecovered),
            Some(_) | None => (),
        }
    }

    fn run(&mut self, job: &WriteJob) -> Result<(), FileError> {
        match job {
            WriteJob::Replay(id, replay) => self.folder().write_replay(*id, replay),
            WriteJob::Settings(changes) => self.folder().change_settings(changes),
            WriteJob::Records(records) => {
                let mut writer =
                    Writer::new(&mut self.keeper.log, JOB_FILE_BYTES, self.ledger.emptied_count());
                for record in records {
                    writer.add(record)?;
                }
                writer.finish_file()?;

                // Until they are safe, they mustn't cause an older record to be dropped.
                for record in records {
                    self.ledger.add(record);
                }
                Ok(())
            }
        }
    }

    /// Migrates old files, erases and merges. Nothing is lost if that fails, so it is only logged.
    pub fn tidy(&mut self) {
        // A file that hasn't been read may restore what would otherwise be erased.
        if self.names.is_none() || self.needs_retry() {
            return;
        }

        let folder = self.folder().clone();
        let migrated = self.keeper.migrate(&self.ledger, &folder);
        if let Err(error) = migrated.and_then(|()| self.keeper.tidy(&self.ledger)) {
            log::warn!("the data folder can't be tidied: {error}");
        }
    }

    /// Whether a write or a read has failed, and is waiting for another try.
    pub fn needs_retry(&self) -> bool {
        self.is_write_failing || !self.unreadable.is_empty()
    }

    /// Whether the last flush left anything unwritten.
    pub fn is_write_failing(&self) -> bool {
        self.is_write_failing
    }

    /// What the player has done that is still waiting to be written, as lines of a backup.
    ///
    /// It is empty if nothing but settings is waiting.
    pub fn unsaved(&self) -> String {
        if self.backlog.iter().all(|job| matches!(job, WriteJob::Settings(_))) {
            return String::new();
        }
        self.backlog.iter().map(WriteJob::backup_lines).collect()
    }

    /// Reads a result's replay, and reports any damage to it.
    pub fn read_replay(&mut self, id: Id) -> Option<Replay> {
        self.report_trouble_with(self.folder().load_replay(id)).flatten()
    }

    fn load(&mut self, names: DefaultNames) {
        if self.names.replace(names.clone()).is_some() {
            self.look_for_news();
            return;
        }

        let mut archive = Archive::default();
        let trouble = archive.add_all(|add| self.keeper.read_new(&mut self.ledger, &names, add));
        (self.report)(Report::Loaded(Box::new(archive)));
        self.report_trouble(trouble);
    }

    /// Reports what other writers have stored. It does nothing before the first load.
    pub fn look_for_news(&mut self) {
        let Some(names) = &self.names else { return };

        let mut records = Vec::new();
        let trouble =
            self.keeper.read_new(&mut self.ledger, names, &mut |record| records.push(record));
        if !records.is_empty() {
            (self.report)(Report::Arrived(records));
        }
        self.report_trouble(trouble);
    }

    fn report_trouble(&mut self, trouble: Trouble) {
        self.report_damage(trouble.damage);

        let unreadable = trouble.errors.iter().map(|error| error.path.clone()).collect();
        let were_unreadable = mem::replace(&mut self.unreadable, unreadable);
        if self.unreadable.is_empty() && !were_unreadable.is_empty() {
            self.alert(Alert::ReadRecovered);
        }
        for error in trouble.errors {
            if !were_unreadable.contains(&error.path) {
                self.alert(Alert::Unreadable(error));
            }
        }
    }

    /// Returns what was read, and reports whatever wasn't.
    fn report_trouble_with<T>(&self, loaded: Result<(T, Vec<FileDamage>), FileError>) -> Option<T> {
        match loaded {
            Ok((value, damage)) => {
                self.report_damage(damage);
                Some(value)
            }
            Err(error) => {
                self.alert(Alert::Unreadable(error));
                None
            }
        }
    }

    fn report_damage(&self, reports: Vec<FileDamage>) {
        // The rest of a file that is cut short is most likely on its way.
        for report in reports.into_iter().filter(|report| report.damage != Damage::CutShort) {
            self.alert(Alert::Damaged { damage: report.damage, file: report.file });
        }
    }

    fn alert(&self, alert: Alert) {
        (self.report)(Report::Alert(alert));
    }
}
