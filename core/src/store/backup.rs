//! Gathers all that is present in the data folder into one file.

use std::io::{Cursor, Read};
use std::path::Path;

use super::damage::{Damage, FileDamage};
use super::error::FileError;
use super::folder::Folder;
use super::item::{Count, Item, encode_record};
use super::replays::encode_replay;
use super::spool::Spool;
use crate::history::{Event, Ledger, Record};

/// A backup that is ready to be written somewhere.
pub struct Backup {
    /// The bytes of its file.
    pub contents: Box<dyn Read>,
    /// What couldn't be read, and so isn't in it.
    pub left_out: Vec<FileDamage>,
    /// What has failed its check. It is in the backup, and is marked so there.
    pub altered: Vec<FileDamage>,
}

impl Folder {
    /// Whether a file at this path is one that a backup is made from, or would be taken for one.
    pub fn is_own_file(&self, path: &Path) -> bool {
        let own_folders = [self.records_folder(), self.replays_folder(), self.device_folder()];
        own_folders.iter().any(|folder| path.starts_with(folder)) || self.is_old_file(path)
    }

    /// Makes a backup of everything but the bin.
    pub fn back_up(&self, mut spool: Spool) -> Result<Backup, FileError> {
        let mut records = Vec::new();
        let (ledger, mut damage) = self.read_everything(|record| records.push(record))?;
        let records = present(records, &ledger);

        // The first line counts the others, so they wait in a spool.
        let mut count = 0;
        let mut add_line = |line: &str| {
            count += 1;
            spool.add(line)
        };
        for setting in self.stored_settings()?.by_name.into_values() {
            if setting.is_backed_up() {
                add_line(&Item::Setting(setting).encode())?;
            }
        }
        for record in &records {
            add_line(&encode_record(record))?;
        }

        let mut replay_ids = self.replay_ids()?;
        replay_ids
            .extend(self.shared().and_then(|shared| shared.replay_ids().ok()).unwrap_or_default());
        for id in replay_ids.into_iter().filter(|&id| !ledger.is_deleted(id)) {
            // An altered replay would get a good check if it were written again.
            match self.load_replay(id)? {
                (Some(replay), reports) if reports.is_empty() => {
                    add_line(&encode_replay(id, &replay))?;
                }
                (_, reports) => {
                    damage.extend(
                        reports
                            .into_iter()
                            .map(|report| FileDamage { damage: Damage::Damaged, ..report }),
                    );
                }
            }
        }

        let first_line = Item::Backup(Count { records: count }).encode();
        let contents = Box::new(Cursor::new(first_line).chain(spool.into_reader()?));
        let (altered, left_out) =
            damage.into_iter().partition(|report| report.damage == Damage::Altered);
        Ok(Backup { contents, left_out, altered })
    }
}

/// The newest version of each thing that is present, with nothing of the bin. The oldest is first.
pub(super) fn present(mut records: Vec<Record>, ledger: &Ledger) -> Vec<Record> {
    records.retain(|record| {
        let id = record.event.id();
        let is_wanted = match &record.event {
            Event::Binned(_) | Event::Delete(_) | Event::Emptied(_) | Event::Continued(_) => false,
            Event::Save(_) | Event::Study(_) => !ledger.is_deleted(id) && !ledger.is_over(record),
            Event::Helped(_) | Event::Batch(_) => true,
            Event::Result(_)
            | Event::Abandon(_)
            | Event::Review(_)
            | Event::Solved(_)
            | Event::Rounds(_)
            | Event::Player(_)
            | Event::Preference(_)
            | Event::Rename(_) => !ledger.is_deleted(id),
        };
        is_wanted && ledger.version(record.key()) == Some(record.version())
    });

    records.retain_mut(|record| match &mut record.event {
        Event::Batch(batch) => batch.retain(|id| !ledger.is_deleted(id)),
        _ => true,
    });

    for record in &mut records {
        ledger.update_names(record);
        record.event.fit();
        if let Event::Rename(rename) = &mut record.event {
            rename.origins.clear();
        }
    }
    records.sort_by_cached_key(|record| (record.order, record.key()));
    records.dedup_by_key(|record| record.key());
    records
}
