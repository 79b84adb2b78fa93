//! One file of lines, which is written whole and never changed.

use std::path::{Path, PathBuf};

use super::damage::{Damage, FileDamage};
use super::error::FileError;
use super::folder::Folder;
use super::item::{Count, Item};
use super::scanner;
use crate::history::Record;

/// A file is ended once it is this large, unless its lines must be written all or none.
pub const FULL_BYTES: usize = 8 << 20;

/// What was found in a file, besides its items.
pub struct Scanned {
    /// Whether every line was understood, and none is missing. Only such a file may be removed.
    pub is_whole: bool,
    pub damage: Vec<FileDamage>,
}

impl Folder {
    /// Gives `take` each item of a file. It returns whether that kind belongs there.
    ///
    /// `None` if the file has gone.
    pub(super) fn scan(
        &self,
        path: &Path,
        mut take: impl FnMut(Item) -> bool,
    ) -> Result<Option<Scanned>, FileError> {
        let Some(bytes) = self.read(path)? else { return Ok(None) };

        let mut found = 0;
        let mut promised = None;
        let mut damage = scanner::read(path, bytes, |item| {
            if let Item::End(count) = item {
                promised = Some(count.records);
                return true;
            }
            found += 1;
            take(item)
        });

        if promised.is_none() {
            // A line that is cut in two is no damage of its own.
            damage.retain(|report| report.damage != Damage::Damaged || report.count > 1);
        }
        let mut is_whole = damage.iter().all(|report| report.damage == Damage::Altered);
        if is_whole && promised != Some(found) {
            is_whole = false;
            damage.push(FileDamage::of_file(path, Damage::CutShort));
        }
        Ok(Some(Scanned { is_whole, damage }))
    }

    /// Gives `take` each record of a file. `None` if the file has gone.
    pub(super) fn scan_records(
        &self,
        path: &Path,
        mut take: impl FnMut(Record),
    ) -> Result<Option<Scanned>, FileError> {
        self.scan(path, |item| {
            let Item::Record(record) = item else { return false };
            take(record);
            true
        })
    }

    /// Writes a new file in `folder`. `lines` has `count` lines.
    pub(super) fn write_segment(
        &self,
        folder: &Path,
        mut lines: String,
        count: usize,
    ) -> Result<PathBuf, FileError> {
        lines.push_str(&Item::End(Count { records: count }).encode());

        let path = self.fresh_path(folder);
        self.replace(&path, lines.as_bytes())?;
        Ok(path)
    }
}
