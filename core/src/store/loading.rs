//! Reads all of a folder at once, and writes nothing.

use super::device::StoredSettings;
use super::error::FileError;
use super::folder::{Folder, Loaded};
use super::format1::OldFolder;
use super::log::Log;
use super::settings::Settings;
use crate::history::{Archive, DefaultNames, Ledger, Record};

impl Folder {
    /// Reads all that the household has done.
    pub fn load_archive(&self) -> Loaded<Archive> {
        let old = self.read_old_folder()?;
        let mut archive = Archive::default();
        let (logs, mut damage) = archive.add_all(|add| self.read_records(add))?;

        damage.extend(old.damage);
        archive.extend(old.data.convert(&DefaultNames::default(), archive.ledger()).records);
        archive.extend(parted_endings(&logs, archive.ledger())?);
        Ok((archive, damage))
    }

    /// About how many bytes a load has to read. What can't be listed counts for nothing.
    pub fn bytes_to_load(&self) -> u64 {
        let paths = self.list(&self.records_folder(), "jsonl").unwrap_or_default();
        let old_stamps = self.old_files().unwrap_or_default().into_iter().map(|(_, stamp)| stamp);
        paths
            .iter()
            .filter_map(|path| self.stamp(path))
            .chain(old_stamps)
            .map(|stamp| stamp.length)
            .sum()
    }

    /// Reads the settings. Any that is missing or invalid has its default.
    pub fn load_settings(&self) -> Loaded<Settings> {
        let stored = self.stored_settings()?;
        let mut settings = Settings::default();
        settings.apply(stored.by_name.values());
        Ok((settings, stored.damage))
    }

    pub(super) fn stored_settings(&self) -> Result<StoredSettings, FileError> {
        // The old file is read first. If it is migrated meanwhile, the new one is then found.
        let old_settings = self.read_old_settings()?.device_settings();
        let mut stored = self.read_device_files()?;
        for setting in old_settings {
            stored.by_name.entry(setting.name.clone()).or_insert(setting);
        }
        Ok(stored)
    }

    /// Gives `take` every record of every format, and returns the ledger of them all.
    pub(super) fn read_everything(&self, take: impl FnMut(Record)) -> Loaded<Ledger> {
        self.read_along_with(self.read_old_folder()?, take)
    }

    /// Like [`Self::read_everything`], where the old files have been read already.
    pub(super) fn read_along_with(
        &self,
        old: OldFolder,
        mut take: impl FnMut(Record),
    ) -> Loaded<Ledger> {
        let mut ledger = Ledger::default();
        let (logs, mut damage) = self.read_records(&mut |record| {
            ledger.add(&record);
            take(record);
        })?;

        damage.extend(old.damage);
        for record in old.data.convert(&DefaultNames::default(), &ledger).records {
            ledger.add(&record);
            take(record);
        }
        for record in parted_endings(&logs, &ledger)? {
            ledger.add(&record);
            take(record);
        }
        Ok((ledger, damage))
    }

    /// Returns the logs that were read: this folder's, and any shared folder's.
    fn read_records(&self, take: &mut dyn FnMut(Record)) -> Loaded<Vec<Log>> {
        let mut own = Log::new(self.clone());
        let mut trouble = own.read_new(take);
        if !trouble.errors.is_empty() {
            return Err(trouble.errors.swap_remove(0));
        }

        // What is here is whole without the shared folder, which may be away.
        let mut logs = vec![own];
        if let Some(mut shared) = self.shared().map(Log::new) {
            for error in shared.read_new(take).errors {
                log::warn!("{error}");
            }
            logs.push(shared);
        }
        Ok((logs, trouble.damage))
    }

    /// This comes before the records are read. If a window migrates meanwhile, they are then found.
    pub(super) fn read_old_folder(&self) -> Result<OldFolder, FileError> {
        self.read_old_files(&self.old_files()?)
    }
}

/// The later endings that no window has stored under their own ids yet, as a window will store them.
fn parted_endings(logs: &[Log], ledger: &Ledger) -> Result<Vec<Record>, FileError> {
    let mut parted = Vec::new();
    for log in logs {
        let endings = log.later_endings(ledger)?;
        parted.extend(endings.iter().filter_map(|ending| ledger.parted(ending)));
    }
    Ok(parted)
}
