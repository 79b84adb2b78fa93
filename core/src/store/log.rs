//! What a long-running process knows of a folder's files of records, so that it reads each once.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{io, mem};

use super::damage::FileDamage;
use super::error::FileError;
use super::folder::Folder;
use super::item::encode_record;
use super::segment::FULL_BYTES;
use super::storage::Stamp;
use crate::history::{Event, Id, Order, Record};

/// The files in one folder's `records`.
pub struct Log {
    pub folder: Folder,
    pub files: BTreeMap<PathBuf, KnownFile>,
}

/// A file that has been read or written.
pub struct KnownFile {
    pub stamp: Stamp,
    /// Whether it was whole, and has never refused to be removed.
    pub is_removable: bool,
    pub contents: Contents,
    /// How many changes had been emptied from the bin when it was last searched for their remains.
    pub searched_for: usize,
    /// Whether a [`Mirror`](super::Mirror) has copied what the other side lacks of it.
    pub is_mirrored: bool,
}

/// Enough of a file's records to tell whether it must be read again.
#[derive(Default)]
pub struct Contents {
    pub fingerprints: Vec<u64>,
    /// The ids of the records that could be erased.
    pub ids: Vec<Id>,
    pub saves: Vec<(Id, Order)>,
}

impl Contents {
    fn add(&mut self, record: &Record) {
        self.fingerprints.push(record.fingerprint());
        if record.event.is_erasable() {
            self.ids.extend(record.event.ids());
        }
        if let Event::Save(save) = &record.event {
            self.saves.push((save.attempt.id, record.order));
        }
    }
}

/// What was wrong with the files that a log has just read.
#[derive(Default)]
pub struct Trouble {
    pub damage: Vec<FileDamage>,
    /// These files are tried again next time.
    pub errors: Vec<FileError>,
}

impl Log {
    pub fn new(folder: Folder) -> Self {
        Self { folder, files: BTreeMap::new() }
    }

    /// Gives `take` each record of each file that is new, or has changed.
    pub fn read_new(&mut self, take: &mut dyn FnMut(Record)) -> Trouble {
        let mut trouble = Trouble::default();

        // Another process may merge files while they are being listed and read. So the folder is
        // listed until a listing holds nothing new.
        let mut missed = BTreeSet::new();
        let mut has_news = true;
        while has_news {
            let paths = match self.folder.list(&self.folder.records_folder(), "jsonl") {
                Ok(paths) => paths,
                Err(error) => {
                    trouble.errors.push(error);
                    break;
                }
            };

            self.files.retain(|path, _| paths.binary_search(path).is_ok());
            has_news = false;
            for path in paths {
                if trouble.errors.iter().any(|error| error.path == path) {
                    continue;
                }
                match self.read_if_changed(&path, take, &mut trouble.damage) {
                    Ok(Some(has_changed)) => has_news |= has_changed,
                    Ok(None) if missed.insert(path.clone()) => has_news = true,
                    // It is still listed, so it hasn't been merged. It just can't be reached.
                    Ok(None) => trouble
                        .errors
                        .push(FileError { path, cause: io::ErrorKind::NotFound.into() }),
                    Err(error) => trouble.errors.push(error),
                }
            }
        }
        trouble
    }

    /// Returns whether the file was new or had changed, or `None` if it has gone.
    fn read_if_changed(
        &mut self,
        path: &Path,
        take: &mut dyn FnMut(Record),
        damage: &mut Vec<FileDamage>,
    ) -> Result<Option<bool>, FileError> {
        let Some(stamp) = self.folder.stamp(path) else { return Ok(None) };
        if self.files.get(path).is_some_and(|known| known.stamp == stamp) {
            return Ok(Some(false));
        }

        let mut contents = Contents::default();
        let scanned = self.folder.scan_records(path, |record| {
            contents.add(&record);
            take(record);
        })?;

        let Some(scanned) = scanned else { return Ok(None) };
        damage.extend(scanned.damage);

        let is_removable = scanned.is_whole;
        let known =
            KnownFile { stamp, is_removable, contents, searched_for: 0, is_mirrored: false };
        self.files.insert(path.into(), known);
        Ok(Some(true))
    }
}

/// Gathers records into new files of a log.
pub struct Writer<'a> {
    log: &'a mut Log,
    file_bytes: usize,
    /// How many changes have been emptied from the bin. The records hold nothing of those.
    emptied: usize,
    lines: String,
    contents: Contents,
}

impl<'a> Writer<'a> {
    /// Starts another file whenever one has `file_bytes` in it.
    pub fn new(log: &'a mut Log, file_bytes: usize, emptied: usize) -> Self {
        Self { log, file_bytes, emptied, lines: String::new(), contents: Contents::default() }
    }

    pub fn add(&mut self, record: &Record) -> Result<(), FileError> {
        self.lines.push_str(&encode_record(record));
        self.contents.add(record);
        if self.lines.len() >= self.file_bytes { self.finish_file() } else { Ok(()) }
    }

    /// Writes what has been added since the last file.
    pub fn finish_file(&mut self) -> Result<(), FileError> {
        if self.lines.is_empty() {
            return Ok(());
        }

        let folder = &self.log.folder;
        let contents = mem::take(&mut self.contents);
        let lines = mem::take(&mut self.lines);
        let path =
            folder.write_segment(&folder.records_folder(), lines, contents.fingerprints.len())?;

        if let Some(stamp) = folder.stamp(&path) {
            let searched_for = self.emptied;
            let known =
                KnownFile { stamp, is_removable: true, contents, searched_for, is_mirrored: false };
            self.log.files.insert(path, known);
        }
        Ok(())
    }
}

impl Folder {
    /// Adds records to the folder, in as many new files as they need.
    pub fn write_records(
        &self,
        records: impl IntoIterator<Item = Record>,
    ) -> Result<(), FileError> {
        let mut log = Log::new(self.clone());
        let mut writer = Writer::new(&mut log, FULL_BYTES, 0);
        for record in records {
            writer.add(&record)?;
        }
        writer.finish_file()
    }
}
