//! Shortcuts to what a data folder holds, for tests.

use std::io::Read;
use std::path::Path;

use super::error::{BackupError, FileError};
use super::folder::{Folder, Loaded};
use super::restore::Restored;
use super::settings::Settings;
use super::spool::Spool;
use crate::games::Game;
use crate::history::testing::minute;
use crate::history::{Event, GameResult, Order, PlayerKey, Preference, Profile, Record, Save};
use crate::testing::fresh_id;

impl Folder {
    /// The text of every file of records, one after another.
    pub fn record_files_text(&self) -> String {
        let paths = self.list(&self.records_folder(), "jsonl").unwrap();
        let bytes = paths.iter().flat_map(|path| self.read(path).unwrap().unwrap()).collect();
        String::from_utf8(bytes).unwrap()
    }

    /// Stores events, each in the order that its own time gives it.
    pub fn append(&self, events: &[Event]) -> Result<(), FileError> {
        self.write_records(events.iter().cloned().map(Record::from))
    }

    /// Stores a game in progress, as the latest record.
    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        let order = self.load_archive()?.0.latest_order().next(save.at, 0);
        self.write_records([Record::new(Event::Save(Box::new(save.clone())), order)])
    }

    /// Stores a player's profile.
    pub fn write_profile(&self, player: &str, profile: &Profile) -> Result<(), FileError> {
        let order = self.load_archive()?.0.latest_order().just_after();
        let values = profile.changes_since(&Profile::default()).into_iter();
        let preferences =
            values.map(|value| Preference { id: fresh_id(), player: player.into(), value });
        self.write_records(
            preferences.map(|preference| Record::new(Event::Preference(preference), order)),
        )
    }

    /// Stores the settings.
    pub fn write_settings(&self, settings: &Settings) -> Result<(), FileError> {
        let (old, _) = self.load_settings()?;
        self.change_settings(&settings.changes_since(&old, Order::FIRST))
    }

    /// Restores a backup in one step.
    pub fn restore(&self, backup: impl Read) -> Result<Restored, BackupError> {
        Ok(self.plan_restore(backup, Path::new("backup"), Spool::in_memory())?.apply(minute(0))?)
    }

    /// The text of a new backup.
    pub fn backup_text(&self) -> String {
        std::io::read_to_string(self.back_up(Spool::in_memory()).unwrap().contents).unwrap()
    }

    /// Reads anyone's latest save of a game.
    pub fn load_save(&self, game: Game) -> Loaded<Option<Save>> {
        let (archive, damage) = self.load_archive()?;
        Ok((archive.saves().iter().rfind(|save| save.game() == game).cloned(), damage))
    }

    /// Reads a player's profile.
    pub fn stored_profile(&self, player: &str) -> Profile {
        self.load_archive().unwrap().0.profile(PlayerKey::of(player)).clone()
    }

    /// Reads the results, oldest first.
    pub fn stored_results(&self) -> Vec<GameResult> {
        let (archive, _) = self.load_archive().unwrap();
        archive.results().map(|result| GameResult::clone(result)).collect()
    }

    /// Copies a data folder under the repository's `tests/` into this one.
    #[cfg(test)]
    pub fn with_fixture(self, path: &str) -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path);
        for entry in walkdir::WalkDir::new(&source) {
            let file = entry.unwrap().into_path();
            if file.is_file() {
                let copy = self.root().join(file.strip_prefix(&source).unwrap());
                self.replace(&copy, &std::fs::read(&file).unwrap()).unwrap();
            }
        }
        self
    }
}
