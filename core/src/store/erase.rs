//! Takes deleted games off the disk. Only the records of their deletion stay.
//!
//! Other processes may be adding to the results, so that file is never replaced. A deleted record
//! is overwritten with spaces, and no other byte is written.

use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::damage::Damage;
use super::error::{AtPath, FileError};
use super::folder::Folder;
use super::scanner::{self, Piece};
use super::storage::{DRAFT_PREFIX, Patch};
use crate::base::text;
use crate::history::{Archive, Id};

impl Folder {
    /// Erases the games that `archive` shows as deleted. Returns whether the results held any.
    ///
    /// The results are done last. If a kill interrupts, the next start finds the work unfinished there.
    pub(super) fn erase_deleted(&self, archive: &Archive) -> Result<bool, FileError> {
        if !archive.has_deletions() {
            return Ok(false);
        }
        self.append(&archive.first_try_marks())?;

        // In these folders, a file with any name may hold a deleted game.
        let with_copies = [self.saves_folder(), self.kept_folder()];
        let others = [self.replays_folder(), self.root().into()];
        for folder in with_copies.iter().chain(&others) {
            for path in self.storage.list(folder).at(folder)? {
                let name = path.file_name().unwrap_or_default().as_encoded_bytes();
                let is_draft = name.starts_with(DRAFT_PREFIX.as_bytes());

                if Id::starting(name).is_some_and(|id| archive.is_deleted(id)) {
                    self.storage.remove(&path).at(&path)?;
                } else if is_draft || with_copies.contains(folder) {
                    self.erase_in_copy(&path, archive)?;
                }
            }
        }
        self.blank_deleted(&self.results_path(), archive)
    }

    /// Removes a file that holds nothing but deleted games, and blanks them in any other.
    fn erase_in_copy(&self, path: &Path, archive: &Archive) -> Result<(), FileError> {
        let utf8 = text::from_utf16(&self.read(path)?.unwrap_or_default());
        let mut has_deleted = false;
        let mut has_others = false;
        for piece in scanner::pieces(&utf8) {
            if is_deleted(&piece, &utf8[piece.span.clone()], archive) {
                has_deleted = true;
            } else {
                has_others = true;
            }
        }

        if has_deleted && has_others {
            self.blank_deleted(path, archive)?;
        } else if has_deleted {
            self.storage.remove(path).at(path)?;
        }
        Ok(())
    }

    /// Writes spaces over a file's deleted games. Returns whether it had any.
    fn blank_deleted(&self, path: &Path, archive: &Archive) -> Result<bool, FileError> {
        let mut has_deleted = false;
        let mut plan = |bytes: &[u8]| {
            let utf8 = text::from_utf16(bytes);
            let mut steps = Vec::new();
            for spans in deleted_spans(&utf8, archive) {
                if !spans.is_empty() {
                    steps.push(spaces_over(&spans, &utf8, bytes));
                }
            }
            has_deleted = !steps.is_empty();
            steps
        };

        self.storage.patch(path, &mut plan).at(path)?;
        Ok(has_deleted)
    }
}

/// The stretches to blank, in two steps.
///
/// What follows each id goes first, so that a half-erased record still says whose it is. Then the
/// rest goes, with its line end, so that every line that is left holds a record.
fn deleted_spans(utf8: &[u8], archive: &Archive) -> [Vec<Range<usize>>; 2] {
    let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut after_ids = Vec::new();
    let mut records = Vec::new();

    for piece in scanner::pieces(utf8) {
        let Range { start, mut end } = piece.span;
        let written = &utf8[start..end];
        if !is_deleted(&piece, written, archive) {
            continue;
        }

        if let Some(offset) = id_offsets(written).next() {
            after_ids.push(end.min(start + offset + Id::DIGITS)..end);
        }

        // Damage runs to the end of its line, so a line that has more on it keeps its end.
        let byte_before = utf8[..start].iter().rfind(|&&byte| byte != b' ');
        if byte_before.is_none_or(is_line_end) {
            end += utf8[end..].iter().take_while(|byte| is_line_end(byte)).count();
        }
        records.push(start..end);
    }
    [after_ids, records]
}

/// The patches that blank `spans` of `utf8`, in the file whose own bytes are `original`.
fn spaces_over(spans: &[Range<usize>], utf8: &[u8], original: &[u8]) -> Vec<Patch> {
    let (encoding, mark_length) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let space = text::encode(" ", encoding);
    let length_in_file = |span: Range<usize>| {
        if encoding == UTF_8 {
            span.len()
        } else {
            text::encode(&String::from_utf8_lossy(&utf8[span]), encoding).len()
        }
    };

    let mut patches = Vec::new();
    let mut offset = mark_length;
    let mut previous_end = 0;
    for span in spans {
        offset += length_in_file(previous_end..span.start);
        let length = length_in_file(span.clone());
        patches.push(Patch { offset, bytes: space.repeat(length / space.len()) });

        offset += length;
        previous_end = span.end;
    }
    patches
}

/// Where the value of each `id` field starts, in a record as Roundel writes it.
fn id_offsets(record: &[u8]) -> impl Iterator<Item = usize> {
    const FIELD: &[u8] = br#""id":""#;
    (FIELD.len()..record.len()).filter(|&offset| record[..offset].ends_with(FIELD))
}

/// Whether a record, or what damage has left of one, belongs to a deleted game.
pub(super) fn is_deleted(piece: &Piece, written: &[u8], archive: &Archive) -> bool {
    let id = match &piece.record {
        Some(record) => record.game_id(),
        None if piece.damage == Some(Damage::Damaged) => only_id_in(written),
        None => None,
    };
    id.is_some_and(|id| archive.is_deleted(id))
}

/// Damage that has run two records together has two ids, and must be left alone.
fn only_id_in(damaged: &[u8]) -> Option<Id> {
    let mut offsets = id_offsets(damaged);
    let first = offsets.next()?;
    if offsets.next().is_some() {
        return None;
    }
    Id::starting(&damaged[first..])
}
