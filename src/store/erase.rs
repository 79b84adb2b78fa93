//! Takes deleted games off the disk. Only the records of their deletion stay.

use std::fs;
use std::ops::Range;
use std::path::Path;

use super::codec::{self, Piece};
use super::damage::Damage;
use super::folder::Folder;
use crate::platform::files::{self, AtPath, FileError};
use crate::platform::journal;
use roundel_core::base::text;
use roundel_core::history::{Archive, Id};

impl Folder {
    /// `archive` is this folder's. Returns whether the results held anything to erase.
    ///
    /// The results are done last, so what is left there tells the next start to finish the work.
    pub(super) fn erase_deleted(&self, archive: &Archive) -> Result<bool, FileError> {
        if !archive.has_deletions() {
            return Ok(false);
        }
        self.append(&archive.first_try_marks())?;
        let copies = [self.saves_folder(), self.kept_folder()];
        for folder in copies.iter().chain([&self.replays_folder(), &self.root().into()]) {
            for path in files::list(folder)? {
                let name = path.file_name().unwrap_or_default().as_encoded_bytes();
                if Id::starting(name).is_some_and(|id| archive.is_deleted(id)) {
                    files::unless_missing(fs::remove_file(&path)).at(&path)?;
                } else if copies.contains(folder) || name.starts_with(files::DRAFT.as_bytes()) {
                    erase_in_copy(&path, archive)?;
                }
            }
        }
        let path = self.results_path();
        journal::blank(&path, |bytes| deleted_spans(bytes, archive)).at(&path)
    }
}

/// Removes a file that holds nothing but deleted games, and blanks them in any other.
fn erase_in_copy(path: &Path, archive: &Archive) -> Result<(), FileError> {
    let bytes = text::from_utf16(&files::read_if_present(path)?.unwrap_or_default());
    let deleted =
        codec::pieces(&bytes).map(|piece| is_deleted(&piece, &bytes[piece.span.clone()], archive));
    match deleted.fold((false, true), |(any, all), it| (any || it, all && it)) {
        (false, _) => Ok(()),
        (true, true) => files::unless_missing(fs::remove_file(path)).map(drop),
        (true, false) => journal::blank(path, |bytes| deleted_spans(bytes, archive)).map(drop),
    }
    .at(path)
}

/// What follows each id is blanked first, so that half an erased record still says whose it is. Then
/// the rest goes, with its line end, so that every line that is left holds a record.
fn deleted_spans(bytes: &[u8], archive: &Archive) -> [Vec<Range<usize>>; 2] {
    let (mut tails, mut wholes) = (Vec::new(), Vec::new());
    for piece in codec::pieces(bytes).filter(|it| is_deleted(it, &bytes[it.span.clone()], archive))
    {
        let Range { start, end } = piece.span;
        let id = id_places(&bytes[start..end]).next();
        tails.extend(id.map(|at| end.min(start + at + Id::DIGITS)..end));
        // Damage runs to the end of its line, so a line that has more on it keeps its end.
        let is_alone =
            bytes[..start].iter().rfind(|&&it| it != b' ').is_none_or(|it| b"\r\n".contains(it));
        let line_end = bytes[end..].iter().take_while(|byte| is_alone && b"\r\n".contains(byte));
        wholes.push(start..end + line_end.count());
    }
    [tails, wholes]
}

/// Where each `id` field's value starts, in a record as Roundel writes it.
fn id_places(bytes: &[u8]) -> impl Iterator<Item = usize> {
    const FIELD: &[u8] = br#""id":""#;
    (FIELD.len()..bytes.len()).filter(|&at| bytes[..at].ends_with(FIELD))
}

/// Whether a record, or what damage has left of one, is of a deleted game.
pub(super) fn is_deleted(piece: &Piece, bytes: &[u8], archive: &Archive) -> bool {
    let id = match (&piece.record, piece.damage) {
        (Some(record), _) => record.game_id(),
        // Damage that has run two records together is left alone.
        (None, Some(Damage::Damaged)) => match Vec::from_iter(id_places(bytes))[..] {
            [only] => Id::starting(&bytes[only..]),
            _ => None,
        },
        _ => None,
    };
    id.is_some_and(|id| archive.is_deleted(id))
}
