//! The files of the data folder. Each write is complete and synced when it returns.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::{Map, Value};

use super::codec;
use super::damage::{Damage, FileDamage};
use super::record::{Record, StoredReplay};
use super::settings::Settings;
use crate::platform::files::{self, AtPath, FileError};
use crate::platform::journal;
use roundel_core::base::text;
use roundel_core::games::ufo::Replay;
use roundel_core::history::{Archive, Event, Id, Save};

/// What was read, and what was wrong with the rest of the file.
pub type Loaded<T> = Result<(T, Vec<FileDamage>), FileError>;

/// The place where results, saves, replays and settings are stored.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// `ROUNDEL_DATA_DIR`, or the system's place for Roundel's data.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("ROUNDEL_DATA_DIR").filter(|path| !path.is_empty());
        let standard = || directories::ProjectDirs::from("org", "roundel", "Roundel");
        let root = chosen.map(PathBuf::from).or_else(|| Some(standard()?.data_dir().into()));
        Self::at(root.unwrap_or_else(|| "roundel-data".into()))
    }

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

    pub(super) fn kept_folder(&self) -> PathBuf {
        self.root.join("kept")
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

    pub fn load_archive(&self) -> Loaded<Archive> {
        let bytes = self.read_results()?;
        let (records, reports) = codec::read(&self.results_path(), &bytes, Record::into_event);
        drop(bytes);
        Ok((records.into_iter().collect(), reports))
    }

    pub(super) fn read_results(&self) -> Result<Vec<u8>, FileError> {
        let path = self.results_path();
        journal::read(&path).at(&path)
    }

    /// Changes whenever the results do.
    pub(super) fn results_stamp(&self) -> Option<(u64, SystemTime)> {
        let metadata = fs::metadata(self.results_path()).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    pub fn append(&self, events: &[Event]) -> Result<(), FileError> {
        self.append_lines(&events.iter().map(codec::encode).collect::<String>())
    }

    pub(super) fn append_lines(&self, lines: &str) -> Result<(), FileError> {
        let path = self.results_path();
        if lines.is_empty() { Ok(()) } else { journal::append(&path, lines).at(&path) }
    }

    /// The saves' files, without any that a kill has left half written.
    pub(super) fn save_files(&self) -> Result<Vec<PathBuf>, FileError> {
        json_files(&self.saves_folder())
    }

    /// Every save that can be read, oldest first.
    pub fn load_saves(&self) -> Loaded<Vec<Save>> {
        let (mut saves, mut reports) = (Vec::new(), Vec::new());
        for path in self.save_files()? {
            let (save, damage) = load_save(path)?;
            saves.extend(save);
            reports.extend(damage);
        }
        saves.sort_by_key(|save| save.at);
        Ok((saves, reports))
    }

    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        let path = self.save_path(save.attempt.id);
        self.preserving_damage(load_save(path.clone()))?;
        files::replace(&path, codec::encode(&Record::Save(save.clone())).as_bytes())?;
        // The first release named a save after its game.
        self.remove_if_it_holds(
            self.saves_folder().join(format!("{}.json", save.game().info().name)),
            save.attempt.id,
        )
    }

    pub fn remove_save(&self, id: Id) -> Result<(), FileError> {
        self.save_files()?.into_iter().try_for_each(|path| self.remove_if_it_holds(path, id))
    }

    fn remove_if_it_holds(&self, path: PathBuf, id: Id) -> Result<(), FileError> {
        if self
            .preserving_damage(load_save(path.clone()))?
            .is_some_and(|save| save.attempt.id == id)
        {
            files::unless_missing(fs::remove_file(&path)).at(&path)?;
        }
        Ok(())
    }

    pub fn load_replay(&self, id: Id) -> Loaded<Option<Replay>> {
        load_single(self.replay_path(id), replay_in)
    }

    /// Does nothing if the game has a replay already.
    pub fn write_replay(&self, id: Id, replay: &Replay) -> Result<(), FileError> {
        let path = self.replay_path(id);
        if path.exists() {
            Ok(())
        } else {
            files::replace(&path, encode_replay(id, replay).as_bytes())
        }
    }

    pub fn load_settings(&self) -> Loaded<Settings> {
        let path = self.settings_path();
        let Some(bytes) = files::read_if_present(&path)? else { return Ok(Default::default()) };
        let (settings, damage) = read_settings(&bytes);
        Ok((settings, whole_file(path, bytes, damage)))
    }

    pub fn write_settings(&self, settings: &Settings) -> Result<(), FileError> {
        self.preserving_damage(self.load_settings())?;
        let json = codec::encode_pretty(&Record::Settings(Box::new(settings.clone())));
        files::replace(&self.settings_path(), json.as_bytes())
    }

    /// Where [`Self::copy_to_kept`] puts a report's bytes. The same bytes always go to the same place.
    pub fn kept_path(&self, report: &FileDamage) -> PathBuf {
        let stem = report.file.file_stem().unwrap_or_default().to_string_lossy();
        self.kept_folder().join(format!("{stem}-{:08x}.txt", crc32fast::hash(&report.bytes)))
    }

    /// Copies what couldn't be read to where nothing overwrites it. Returns whether it was new.
    pub fn copy_to_kept(&self, report: &FileDamage) -> Result<bool, FileError> {
        let path = self.kept_path(report);
        if path.exists() { Ok(false) } else { files::replace(&path, &report.bytes).map(|()| true) }
    }

    fn preserving_damage<T>(&self, loaded: Loaded<T>) -> Result<T, FileError> {
        let (value, reports) = loaded?;
        reports.iter().try_for_each(|report| self.copy_to_kept(report).map(drop))?;
        Ok(value)
    }
}

pub(super) fn json_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let paths = files::list(folder)?.into_iter();
    Ok(paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect())
}

pub(super) fn load_save(path: PathBuf) -> Loaded<Option<Save>> {
    load_single(path, |record| {
        let Record::Save(mut save) = record else { return None };
        save.fit_names();
        save.summary().map(|_| save)
    })
}

fn replay_in(record: Record) -> Option<Replay> {
    if let Record::Replay(stored) = record { Some(stored.replay) } else { None }
}

/// The replay in the bytes of a file from anywhere, and the worst that is wrong with them.
pub fn read_replay(bytes: &[u8]) -> (Option<Replay>, Option<Damage>) {
    let (replays, reports) = codec::read(Path::new(""), bytes, replay_in);
    let replay = <[Replay; 1]>::try_from(replays).ok().map(|[replay]| replay);
    (replay, reports.iter().map(|report| report.damage).max())
}

/// What a saved replay's name ends with. One is recognised by its contents, whatever its name.
pub const REPLAY_EXTENSION: &str = "hitufo";

/// The contents of a replay's file.
pub fn encode_replay(id: Id, replay: &Replay) -> String {
    codec::encode(&Record::Replay(StoredReplay { id, replay: replay.clone() }))
}

/// Reads a file that holds one record, which `take` accepts.
fn load_single<T>(path: PathBuf, take: impl Fn(Record) -> Option<T>) -> Loaded<Option<T>> {
    let Some(bytes) = files::read_if_present(&path)? else { return Ok((None, Vec::new())) };
    let (mut records, reports) = codec::read(&path, &bytes, Some);
    let found = records.pop().and_then(take);
    let damage = reports.iter().map(|report| report.damage).max();
    let is_damaged =
        (found.is_none() || !records.is_empty()) && matches!(damage, None | Some(Damage::Altered));
    Ok((found, whole_file(path, bytes, if is_damaged { Some(Damage::Damaged) } else { damage })))
}

/// The settings that are valid, and what is wrong with the rest.
pub fn read_settings(bytes: &[u8]) -> (Settings, Option<Damage>) {
    let fields = match settings_fields(bytes) {
        Ok(fields) => fields,
        Err(damage) => return (Settings::default(), Some(damage)),
    };
    let is_newer = fields.get("format").and_then(Value::as_u64) > Some(codec::FORMAT);
    let (settings, is_whole) = Settings::salvage(fields);
    (settings, if is_newer { Some(Damage::Newer) } else { (!is_whole).then_some(Damage::Damaged) })
}

fn settings_fields(bytes: &[u8]) -> Result<Map<String, Value>, Damage> {
    let json = text::decode(bytes);
    let bytes = json.as_bytes().trim_ascii();
    if bytes.len() > text::MAX_LINE_BYTES {
        return Err(Damage::TooLong);
    }
    codec::object_length(bytes)?;
    serde_json::from_slice(bytes).map_err(|_| Damage::Damaged)
}

/// A file that will be replaced must be kept whole, not just its bad stretches.
fn whole_file(file: PathBuf, bytes: Vec<u8>, damage: Option<Damage>) -> Vec<FileDamage> {
    Vec::from_iter(damage.map(|damage| FileDamage { file, damage, line: 1, count: 1, bytes }))
}
