//! The files that hold the settings.
//!
//! A change is written as a new file with every setting in it, and the files that it was merged
//! from are removed. So two windows that change different settings both have their way.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::damage::FileDamage;
use super::error::FileError;
use super::folder::Folder;
use super::item::Item;
use super::settings::Setting;

/// The latest value of each setting that has one.
#[derive(Default)]
pub struct StoredSettings {
    pub by_name: BTreeMap<String, Setting>,
    pub damage: Vec<FileDamage>,
    whole_files: Vec<PathBuf>,
}

impl StoredSettings {
    pub fn add(&mut self, new: Setting) {
        let rank = |setting: &Setting| (setting.order, setting.value.to_string());
        if self.by_name.get(&new.name).is_none_or(|old| rank(&new) > rank(old)) {
            self.by_name.insert(new.name.clone(), new);
        }
    }
}

impl Folder {
    pub(super) fn read_device_files(&self) -> Result<StoredSettings, FileError> {
        let mut stored = StoredSettings::default();
        let mut tried = Vec::new();

        // Another window may replace a file before it is read, so the folder is listed again.
        while let Some(path) = self.untried_device_file(&tried)? {
            let scanned = self.scan(&path, |item| {
                let Item::Setting(setting) = item else { return false };
                stored.add(setting);
                true
            })?;

            if let Some(scanned) = scanned {
                stored.damage.extend(scanned.damage);
                if scanned.is_whole {
                    stored.whole_files.push(path.clone());
                }
            }
            tried.push(path);
        }
        Ok(stored)
    }

    fn untried_device_file(&self, tried: &[PathBuf]) -> Result<Option<PathBuf>, FileError> {
        let paths = self.list(&self.device_folder(), "jsonl")?;
        Ok(paths.into_iter().find(|path| !tried.contains(path)))
    }

    /// Stores settings that have just been chosen. Each beats what is there, whatever the clocks say.
    pub fn change_settings(&self, changes: &[Setting]) -> Result<(), FileError> {
        let mut stored = self.read_device_files()?;
        for change in changes {
            let old_order =
                stored.by_name.get(&change.name).map(|old| old.order).unwrap_or_default();
            stored
                .add(Setting { order: change.order.max(old_order.just_after()), ..change.clone() });
        }
        self.write_device_file(stored)
    }

    /// Stores the settings that have no value here yet.
    pub(super) fn fill_in_settings(&self, settings: &[Setting]) -> Result<(), FileError> {
        let mut stored = self.read_device_files()?;
        let known = stored.by_name.len();
        for setting in settings {
            stored.by_name.entry(setting.name.clone()).or_insert_with(|| setting.clone());
        }
        if stored.by_name.len() == known { Ok(()) } else { self.write_device_file(stored) }
    }

    fn write_device_file(&self, stored: StoredSettings) -> Result<(), FileError> {
        let count = stored.by_name.len();
        let lines = stored.by_name.into_values().map(|setting| Item::Setting(setting).encode());
        self.write_segment(&self.device_folder(), lines.collect(), count)?;

        for path in stored.whole_files {
            self.remove(&path)?;
        }
        Ok(())
    }
}
