//! Gathers the whole data folder into one file.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::damage::{Damage, FileDamage};
use super::erase::is_deleted;
use super::error::FileError;
use super::folder::Folder;
use super::record::{Manifest, Record};
use super::spool::Spool;
use super::{codec, scanner};
use crate::base::text;
use crate::history::Archive;

/// A backup that is ready to be written somewhere.
pub struct Backup {
    /// The bytes of its file.
    pub contents: Box<dyn Read>,
    /// What was too damaged to go in it.
    pub left_out: Vec<FileDamage>,
}

/// A backup in the making. Its first line counts the others, so they wait in a spool.
struct Gathered {
    lines: Spool,
    records: usize,
    left_out: Vec<FileDamage>,
}

impl Folder {
    /// The files that a backup is made from. Some may be missing.
    pub fn backup_sources(&self) -> Result<Vec<PathBuf>, FileError> {
        let mut sources = self.save_files()?;
        sources.push(self.settings_path());
        sources.push(self.results_path());
        sources.extend(self.json_files(&self.replays_folder())?);
        Ok(sources)
    }

    /// Makes a backup of everything but deleted games.
    pub fn back_up(&self, spool: Spool) -> Result<Backup, FileError> {
        // A replay is written before its result, so each result that is read now has its replay.
        let results = self.read_results()?;
        let (events, _) = scanner::read(&self.results_path(), &results, Record::into_event);
        let archive: Archive = events.into_iter().collect();

        let mut gathered = Gathered { lines: spool, records: 0, left_out: Vec::new() };
        for mark in archive.first_try_marks() {
            gathered.add_line(&codec::encode(&mark))?;
        }
        for source in self.backup_sources()? {
            if source == self.results_path() {
                gathered.add_file(&source, &results, &archive)?;
            } else if let Some(bytes) = self.read(&source)? {
                gathered.add_file(&source, &bytes, &archive)?;
            }
        }

        let manifest = codec::encode(&Record::Backup(Manifest { records: gathered.records }));
        let contents = Cursor::new(manifest).chain(gathered.lines.into_reader()?);
        Ok(Backup { contents: Box::new(contents), left_out: gathered.left_out })
    }
}

impl Gathered {
    fn add_line(&mut self, line: &str) -> Result<(), FileError> {
        self.records += 1;
        self.lines.add(line)
    }

    /// Copies each record as it is written, so that what a newer version wrote goes in too.
    fn add_file(&mut self, path: &Path, bytes: &[u8], archive: &Archive) -> Result<(), FileError> {
        let utf8 = text::from_utf16(bytes);
        let mut is_whole = true;

        for piece in scanner::pieces(&utf8) {
            let written = &utf8[piece.span.clone()];
            if is_deleted(&piece, written, archive) {
                continue;
            }
            if piece.record.is_some() || piece.damage == Some(Damage::Newer) {
                self.add_line(&codec::one_line(written))?;
            } else {
                is_whole = false;
            }
        }

        if !is_whole {
            let (_, mut reports) = scanner::read(path, bytes, Some);
            reports.retain(|report| !matches!(report.damage, Damage::Newer | Damage::Altered));
            self.left_out.extend(reports);
        }
        Ok(())
    }
}
