//! The files of the data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::damage::{Damage, FileDamage};
use super::error::{AtPath, FileError};
use super::memory::Memory;
use super::record::{Record, encode_replay, encode_save};
use super::settings::Settings;
use super::settings_file::{SettingsFile, read_settings};
use super::storage::{Stamp, Storage};
use super::{codec, scanner};
use crate::games::ufo::Replay;
use crate::history::{Archive, Event, Id, Save};

/// What was read, and what was wrong with the rest of the file.
pub type Loaded<T> = Result<(T, Vec<FileDamage>), FileError>;

/// The place where results, saves, replays and settings are stored.
///
/// Each write is complete when it returns. Clones use the same files.
///
/// ```
/// use roundel_core::store::{Folder, Settings, Spool};
///
/// let old = Folder::in_memory();
/// let mut settings = Settings::default();
/// settings.volume = 15;
/// old.write_settings(&settings)?;
///
/// let backup = old.back_up(Spool::in_memory())?;
/// let new = Folder::in_memory();
/// new.restore(backup.contents, "backup.jsonl".as_ref(), Spool::in_memory())?;
///
/// let (restored, damage) = new.load_settings()?;
/// assert_eq!(restored.volume, 15);
/// assert!(damage.is_empty());
/// # Ok::<(), roundel_core::store::BackupError>(())
/// ```
#[derive(Clone)]
pub struct Folder {
    pub(super) storage: Arc<dyn Storage>,
    root: PathBuf,
}

impl Folder {
    /// The folder at `root` in a storage. It needn't exist until something is written.
    pub fn new(storage: impl Storage + 'static, root: impl Into<PathBuf>) -> Self {
        Self { storage: Arc::new(storage), root: root.into() }
    }

    /// An empty folder that lasts as long as its clones do.
    pub fn in_memory() -> Self {
        Self::new(Memory::default(), "data")
    }

    /// Where the folder is in its storage.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn results_path(&self) -> PathBuf {
        self.root.join("results.jsonl")
    }

    pub(super) fn settings_path(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub(super) fn save_path(&self, id: Id) -> PathBuf {
        self.saves_folder().join(format!("{id}.json"))
    }

    pub(super) fn replays_folder(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub(super) fn replay_path(&self, id: Id) -> PathBuf {
        self.replays_folder().join(format!("{id}.json"))
    }

    /// Where copies of damaged files go.
    pub(super) fn kept_folder(&self) -> PathBuf {
        self.root.join("kept")
    }

    pub(super) fn exists(&self, path: &Path) -> bool {
        self.storage.stamp(path).is_some()
    }

    pub(super) fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        self.storage.read(path).at(path)
    }

    pub(super) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.storage.replace(path, bytes).at(path)
    }

    /// The JSON files in a folder. That leaves out any draft that a kill has left behind.
    pub(super) fn json_files(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = self.storage.list(folder).at(folder)?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        Ok(paths)
    }

    /// Reads the results, and all that has happened to them.
    pub fn load_archive(&self) -> Loaded<Archive> {
        let bytes = self.read_results()?;
        let (events, reports) = scanner::read(&self.results_path(), &bytes, Record::into_event);

        // A long history shouldn't be in memory three times over.
        drop(bytes);
        Ok((events.into_iter().collect(), reports))
    }

    pub(super) fn read_results(&self) -> Result<Vec<u8>, FileError> {
        Ok(self.read(&self.results_path())?.unwrap_or_default())
    }

    /// Changes whenever the results do.
    pub(super) fn results_stamp(&self) -> Option<Stamp> {
        self.storage.stamp(&self.results_path())
    }

    /// Adds events to the results.
    pub fn append(&self, events: &[Event]) -> Result<(), FileError> {
        self.append_lines(&events.iter().map(codec::encode).collect::<String>())
    }

    pub(super) fn append_lines(&self, lines: &str) -> Result<(), FileError> {
        if lines.is_empty() {
            return Ok(());
        }
        let path = self.results_path();
        self.storage.append(&path, lines).at(&path)
    }

    pub(super) fn save_files(&self) -> Result<Vec<PathBuf>, FileError> {
        self.json_files(&self.saves_folder())
    }

    /// Reads every save that can be read, oldest first.
    pub fn load_saves(&self) -> Loaded<Vec<Save>> {
        let mut saves = Vec::new();
        let mut reports = Vec::new();
        for path in self.save_files()? {
            let (save, damage) = self.load_save_file(&path)?;
            saves.extend(save);
            reports.extend(damage);
        }

        saves.sort_by_key(|save| save.at);
        Ok((saves, reports))
    }

    /// A save whose moves the rules don't allow counts as damaged.
    pub(super) fn load_save_file(&self, path: &Path) -> Loaded<Option<Save>> {
        self.load_one_record(path, |record| {
            let Record::Save(mut save) = record else { return None };
            save.fit_names();
            save.summary().is_some().then_some(save)
        })
    }

    /// Writes a game in progress, in place of its earlier save.
    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        let path = self.save_path(save.attempt.id);
        self.keep_damage(self.load_save_file(&path))?;
        self.replace(&path, encode_save(save).as_bytes())?;

        // The first release named a save after its game.
        let old_path = self.saves_folder().join(format!("{}.json", save.game().info().name));
        self.remove_save_file(&old_path, save.attempt.id)
    }

    /// Removes the save of a game, whatever its file is called.
    pub fn remove_save(&self, id: Id) -> Result<(), FileError> {
        for path in self.save_files()? {
            self.remove_save_file(&path, id)?;
        }
        Ok(())
    }

    /// Removes a file only if it holds the save with this id.
    fn remove_save_file(&self, path: &Path, id: Id) -> Result<(), FileError> {
        let save = self.keep_damage(self.load_save_file(path))?;
        if save.is_some_and(|save| save.attempt.id == id) {
            self.storage.remove(path).at(path)?;
        }
        Ok(())
    }

    /// Reads the replay of the result with this id.
    pub fn load_replay(&self, id: Id) -> Loaded<Option<Replay>> {
        self.load_one_record(&self.replay_path(id), Record::into_replay)
    }

    /// Writes a result's replay, unless it has one already.
    pub fn write_replay(&self, id: Id, replay: &Replay) -> Result<(), FileError> {
        let path = self.replay_path(id);
        if !self.exists(&path) {
            self.replace(&path, encode_replay(id, replay).as_bytes())?;
        }
        Ok(())
    }

    /// Reads the settings. Any that is missing or invalid has its default.
    pub fn load_settings(&self) -> Loaded<Settings> {
        let path = self.settings_path();
        let Some(bytes) = self.read(&path)? else { return Ok((Settings::default(), Vec::new())) };

        let (settings, damage) = read_settings(&bytes);
        Ok((settings, report_whole_file(&path, bytes, damage)))
    }

    /// Writes the settings.
    pub fn write_settings(&self, settings: &Settings) -> Result<(), FileError> {
        self.keep_damage(self.load_settings())?;

        let record = Record::Settings(Box::new(SettingsFile::from(settings.clone())));
        self.replace(&self.settings_path(), codec::encode_pretty(&record).as_bytes())
    }

    /// Where [`Self::copy_to_kept`] puts a report's bytes. The same bytes always go to one place.
    pub(super) fn kept_path(&self, report: &FileDamage) -> PathBuf {
        let stem = report.file.file_stem().unwrap_or_default().to_string_lossy();
        self.kept_folder().join(format!("{stem}-{:08x}.txt", crc32fast::hash(&report.bytes)))
    }

    /// Copies what couldn't be read to where nothing overwrites it. Returns whether the copy is new.
    pub(super) fn copy_to_kept(&self, report: &FileDamage) -> Result<bool, FileError> {
        let path = self.kept_path(report);
        if self.exists(&path) {
            return Ok(false);
        }
        self.replace(&path, &report.bytes)?;
        Ok(true)
    }

    /// Keeps a copy of any damage in a file that is about to be replaced or removed.
    fn keep_damage<T>(&self, loaded: Loaded<T>) -> Result<T, FileError> {
        let (value, reports) = loaded?;
        for report in &reports {
            self.copy_to_kept(report)?;
        }
        Ok(value)
    }

    /// Reads a file that should hold exactly one record, of a kind that `take` accepts.
    fn load_one_record<T>(
        &self,
        path: &Path,
        take: impl Fn(Record) -> Option<T>,
    ) -> Loaded<Option<T>> {
        let Some(bytes) = self.read(path)? else { return Ok((None, Vec::new())) };
        let (mut records, reports) = scanner::read(path, &bytes, Some);
        let found = records.pop().and_then(take);

        let mut damage = reports.iter().map(|report| report.damage).max();
        let has_exactly_one = found.is_some() && records.is_empty();
        if !has_exactly_one && matches!(damage, None | Some(Damage::Altered)) {
            damage = Some(Damage::Damaged);
        }
        Ok((found, report_whole_file(path, bytes, damage)))
    }
}

/// A file that will be replaced must be kept whole, not just its bad stretches.
fn report_whole_file(file: &Path, bytes: Vec<u8>, damage: Option<Damage>) -> Vec<FileDamage> {
    match damage {
        Some(damage) => vec![FileDamage { file: file.into(), damage, line: 1, count: 1, bytes }],
        None => Vec::new(),
    }
}
