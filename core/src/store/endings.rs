//! Gives each ending of a game an id of its own.
//!
//! In format 1, a saved game that was finished on two computers had two results with one id. The
//! earlier keeps that id wherever the two meet, so every device ends up with the same records.

use super::error::FileError;
use super::folder::Folder;
use super::log::{Contents, Log};
use crate::history::{Event, EventKind, GameResult, Key, Ledger, Play, Record};

/// Moves each result to its own id, if an earlier one in `records` or in `known` has its id.
pub fn part_endings(records: &mut [Record], known: &Ledger) {
    let mut results = Ledger::default();
    for record in records.iter().filter(|record| matches!(record.event, Event::Result(_))) {
        results.add(record);
    }

    for record in records {
        let Event::Result(result) = &record.event else { continue };

        // The earlier ending may have been erased since this one moved.
        let has_moved = known.version(Key::new(EventKind::Result, result.own_id())).is_some();
        if has_moved || results.is_later_ending(record) || known.is_later_ending(record) {
            record.take_own_id();
        }
    }
}

impl Contents {
    pub fn may_have_later_ending(&self, ledger: &Ledger) -> bool {
        ledger.later_ending_ids().any(|id| self.ids.contains(&id))
    }
}

impl Log {
    /// Reads the later endings again, since a ledger doesn't hold their contents.
    pub fn later_endings(&self, ledger: &Ledger) -> Result<Vec<Record>, FileError> {
        let mut endings = Vec::new();
        for (path, file) in &self.files {
            if file.contents.may_have_later_ending(ledger) {
                self.folder.scan_records(path, |record| {
                    if ledger.is_later_ending(&record) {
                        endings.push(record);
                    }
                })?;
            }
        }
        Ok(endings)
    }
}

impl Folder {
    /// Copies the replay under a later ending's old id to its own id, if it shows that ending.
    pub(super) fn copy_replay_of(&self, ending: &GameResult) -> Result<(), FileError> {
        let Play::Ufo { tally, .. } = ending.play else { return Ok(()) };
        let (Some(replay), damage) = self.load_replay(ending.id)? else { return Ok(()) };

        // An altered replay would get a good check if it were written again.
        if damage.is_empty() && replay.play().is_ok_and(|scene| scene.referee().total() == tally) {
            self.write_replay(ending.own_id(), &replay)?;
        }
        Ok(())
    }
}
