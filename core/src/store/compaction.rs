//! Merges small files, and erases what has been emptied from the bin.
//!
//! Both write first, and then remove only files that they have read whole. So a kill loses nothing,
//! and any number of processes may do this at once.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::error::FileError;
use super::log::{Log, Writer};
use super::segment::FULL_BYTES;
use crate::history::Ledger;

/// With more small files than this, some are merged.
const MOST_SMALL_FILES: usize = 16;
/// A file this large is left as it is.
const LARGE_BYTES: u64 = FULL_BYTES as u64 / 2;
/// A file this small is merged with any others, since that costs no more than a write of its own.
const TINY_BYTES: u64 = 64 << 10;

impl Log {
    /// Merges the smallest files, if there are too many.
    ///
    /// A file joins in only if it isn't much larger than all the smaller ones together. So a record
    /// is rewritten just a few times before it is in a large file.
    pub fn compact(&mut self, ledger: &Ledger) -> Result<(), FileError> {
        let mut small = Vec::new();
        for (path, file) in &self.files {
            if file.is_removable && file.stamp.length < LARGE_BYTES {
                small.push((file.stamp.length, path.clone()));
            }
        }
        if small.len() <= MOST_SMALL_FILES {
            return Ok(());
        }

        small.sort();
        let mut total = 0;
        let mut chosen = Vec::new();
        for (length, path) in small {
            let is_enough = chosen.len() >= MOST_SMALL_FILES / 2;
            if is_enough && length > TINY_BYTES.max(2 * total) {
                break;
            }
            total += length;
            chosen.push(path);
        }
        self.merge(&chosen, ledger)
    }

    /// Rewrites each file that still holds something of a change that has been emptied.
    ///
    /// A thorough search reads every file, and so also finds a name that was replaced long ago.
    pub fn erase(&mut self, ledger: &Ledger, is_thorough: bool) -> Result<(), FileError> {
        let emptied = ledger.emptied_count();
        let unsearched = self.files.iter().filter(|(_, file)| file.searched_for < emptied);
        let unsearched: Vec<PathBuf> = unsearched.map(|(path, _)| path.clone()).collect();

        let mut with_remains = Vec::new();
        for path in unsearched {
            if self.has_remains(&path, ledger, is_thorough)? {
                with_remains.push(path);
            } else if let Some(file) = self.files.get_mut(&path) {
                file.searched_for = emptied;
            }
        }
        self.merge(&with_remains, ledger)
    }

    fn has_remains(
        &self,
        path: &Path,
        ledger: &Ledger,
        is_thorough: bool,
    ) -> Result<bool, FileError> {
        let Some(file) = self.files.get(path).filter(|file| file.is_removable) else {
            return Ok(false);
        };
        let contents = &file.contents;

        if contents.ids.iter().any(|&id| ledger.is_erased(id)) {
            return Ok(true);
        }

        // The earlier saves of an erased game hold its moves and its players, under other ids.
        let has_old_save = contents.saves.iter().any(|&(id, order)| ledger.is_save_over(id, order));
        let had_erased_name = contents.ids.iter().any(|&id| ledger.has_erased_name(id));
        // A later ending may have been erased under its own id.
        let may_have_ending = contents.may_have_later_ending(ledger);
        if !is_thorough && !has_old_save && !had_erased_name && !may_have_ending {
            return Ok(false);
        }

        let mut is_outdated = false;
        self.folder.scan_records(path, |record| {
            is_outdated |= ledger.renewed(record.clone()) != Some(record);
        })?;
        Ok(is_outdated)
    }

    /// Writes what some files still have to say to new ones, and then removes them.
    fn merge(&mut self, paths: &[PathBuf], ledger: &Ledger) -> Result<(), FileError> {
        let folder = self.folder.clone();
        let mut merged = Vec::new();
        let mut written = FxHashSet::default();

        // A file that has changed since it was read may hold what the ledger doesn't know.
        let is_as_read =
            |path: &&PathBuf| self.files.get(*path).map(|file| file.stamp) == folder.stamp(path);
        let paths: Vec<&PathBuf> = paths.iter().filter(is_as_read).collect();

        let mut writer = Writer::new(self, FULL_BYTES, ledger.emptied_count());
        for path in paths {
            let mut records = Vec::new();
            let scanned =
                folder.scan_records(path, |record| records.extend(ledger.renewed(record)))?;
            if !scanned.is_some_and(|scanned| scanned.is_whole) {
                continue;
            }

            for record in records {
                if written.insert(record.fingerprint()) {
                    writer.add(&record)?;
                }
            }
            merged.push(path);
        }
        writer.finish_file()?;

        for path in merged {
            // Trying again would write yet another copy each time. The next start will try once more.
            if let Err(error) = folder.remove(path) {
                log::warn!("{error}");
                self.files.entry(path.clone()).and_modify(|file| file.is_removable = false);
            } else {
                self.files.remove(path);
            }
        }
        Ok(())
    }
}
