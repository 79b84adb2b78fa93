//! Reads a folder as it changes, moves its old files into today's format, and keeps it tidy.

use std::path::PathBuf;

use super::error::FileError;
use super::folder::Folder;
use super::log::{Log, Trouble, Writer};
use super::segment::FULL_BYTES;
use super::settings::Setting;
use super::storage::Stamp;
use crate::history::{DefaultNames, Event, GameResult, Ledger, Record};

/// One folder, as a long-running process looks after it.
pub struct Keeper {
    pub log: Log,
    /// The files of format 1 as they were when they were last read.
    old_files: Vec<(PathBuf, Stamp)>,
    migration: Migration,
    /// How many changes had been emptied from the bin at the last sweep. `None` before the first.
    swept_for: Option<usize>,
    /// How many later endings the ledger knew of when they were last looked for.
    parted_for: usize,
}

/// What has been made from old files and from later endings, and has yet to be written.
#[derive(Default)]
struct Migration {
    records: Vec<Record>,
    settings: Vec<Setting>,
    /// These still have their old ids, under which their replays are stored.
    later_endings: Vec<GameResult>,
    /// These are removed once the rest is safe.
    whole_files: Vec<(PathBuf, Stamp)>,
}

impl Keeper {
    pub fn new(folder: Folder) -> Self {
        Self {
            log: Log::new(folder),
            old_files: Vec::new(),
            migration: Migration::default(),
            swept_for: None,
            parted_for: 0,
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.log.folder
    }

    /// Adds what is new in the folder to `ledger`, and gives `take` each record that is news to it.
    pub fn read_new(
        &mut self,
        ledger: &mut Ledger,
        names: &DefaultNames,
        take: &mut dyn FnMut(Record),
    ) -> Trouble {
        let mut trouble = self.log.read_new(&mut |record| {
            if ledger.add(&record).is_news() {
                take(record);
            }
        });

        if let Err(error) = self.read_old_files(ledger, names, take, &mut trouble) {
            trouble.errors.push(error);
        }
        if let Err(error) = self.part_later_endings(ledger, take) {
            trouble.errors.push(error);
        }
        trouble
    }

    fn read_old_files(
        &mut self,
        ledger: &mut Ledger,
        names: &DefaultNames,
        take: &mut dyn FnMut(Record),
        trouble: &mut Trouble,
    ) -> Result<(), FileError> {
        let files = self.folder().old_files()?;
        if files.iter().all(|file| self.old_files.contains(file)) {
            return Ok(());
        }

        // The old files are read together, since a rename or a deletion in one applies to them all.
        let old = self.folder().read_old_files(&files)?;
        let converted = old.data.convert(names, ledger);
        for record in converted.records {
            if ledger.add(&record).is_news() {
                self.migration.records.push(record.clone());
                take(record);
            }
        }

        self.migration.settings = converted.settings;
        self.migration.whole_files = old.whole_files;
        self.old_files = files;
        trouble.damage.extend(old.damage);
        Ok(())
    }

    /// Gives its own id to each stored result whose id has turned out to be an earlier result's.
    fn part_later_endings(
        &mut self,
        ledger: &mut Ledger,
        take: &mut dyn FnMut(Record),
    ) -> Result<(), FileError> {
        let count = ledger.later_ending_ids().len();
        if count == self.parted_for {
            return Ok(());
        }

        for ending in self.log.later_endings(ledger)? {
            if let Some(parted) = ledger.parted(&ending) {
                ledger.add(&parted);
                self.migration.records.push(parted.clone());
                take(parted);
            }
            if let Event::Result(result) = ending.event {
                self.migration.later_endings.push(result);
            }
        }

        self.parted_for = count;
        Ok(())
    }

    /// Writes what the old files hold, and then removes them. Their settings go to `device`.
    ///
    /// It also writes the later endings under their own ids.
    pub fn migrate(&mut self, ledger: &Ledger, device: &Folder) -> Result<(), FileError> {
        let mut writer = Writer::new(&mut self.log, FULL_BYTES, ledger.emptied_count());
        for record in &self.migration.records {
            if let Some(record) = ledger.renewed(record.clone()) {
                writer.add(&record)?;
            }
        }
        writer.finish_file()?;
        self.migration.records = Vec::new();

        for ending in &self.migration.later_endings {
            if !ledger.is_erased(ending.own_id()) {
                self.folder().copy_replay_of(ending)?;
            }
        }
        if !self.migration.settings.is_empty() {
            device.fill_in_settings(&self.migration.settings)?;
        }
        self.folder().remove_old_files(&self.migration.whole_files)?;
        self.migration = Migration::default();
        Ok(())
    }

    /// Erases what has been emptied from the bin, and merges small files.
    pub fn tidy(&mut self, ledger: &Ledger) -> Result<(), FileError> {
        let emptied = ledger.emptied_count();
        let has_just_emptied = self.swept_for.is_some_and(|before| before != emptied);
        if self.swept_for != Some(emptied) {
            self.sweep(ledger)?;
        }
        self.log.erase(ledger, has_just_emptied)?;
        self.swept_for = Some(emptied);

        self.log.compact(ledger)
    }

    /// Removes the drafts that kills have left, and the other files that erased games have.
    fn sweep(&self, ledger: &Ledger) -> Result<(), FileError> {
        let folder = self.folder();
        folder.remove_drafts(&folder.records_folder())?;
        folder.remove_drafts(&folder.device_folder())?;

        if ledger.emptied_count() > 0 {
            folder.remove_drafts(&folder.replays_folder())?;
            folder.erase_replays(ledger)?;
            folder.erase_old_copies(ledger)?;
        }
        Ok(())
    }
}
