//! The files of the data folder. Each write is complete and synced when it returns.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::{Map, Value};

use super::record::StoredReplay;
use super::trouble::AtPath;
use super::{Archive, FileError, Finding, Game, Id, Record, Save, Settings, Trouble, codec};
use crate::text::{self, Encoding};
use crate::ufo::Replay;

/// What was read, and what was wrong with the rest of the file.
pub type Loaded<T> = Result<(T, Vec<Finding>), FileError>;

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

    pub(super) fn save_path(&self, game: Game) -> PathBuf {
        self.root.join("saves").join(format!("{}.json", game.name()))
    }

    pub(super) fn replays_path(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub(super) fn replay_path(&self, id: Id) -> PathBuf {
        self.replays_path().join(format!("{id}.json"))
    }

    pub fn load_archive(&self) -> Loaded<Archive> {
        let bytes = self.read_results()?;
        let (records, findings) = codec::read(&self.results_path(), &bytes, Record::is_history);
        drop(bytes);
        Ok((records.into_iter().collect(), findings))
    }

    pub(super) fn read_results(&self) -> Result<Vec<u8>, FileError> {
        let path = self.results_path();
        let read = File::open(&path).and_then(|file| {
            unless_unsupported(file.lock_shared())?;
            text::read_open_file(&file)
        });
        Ok(unless_missing(read).at(&path)?.unwrap_or_default())
    }

    /// Changes whenever the results do.
    pub(super) fn results_stamp(&self) -> Option<(u64, SystemTime)> {
        let metadata = fs::metadata(self.results_path()).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    pub fn append(&self, records: &[Record]) -> Result<(), FileError> {
        self.append_lines(&records.iter().map(codec::encode).collect::<String>())
    }

    pub(super) fn append_lines(&self, lines: &str) -> Result<(), FileError> {
        let path = self.results_path();
        append(&path, lines).at(&path)
    }

    pub fn load_save(&self, game: Game) -> Loaded<Option<Save>> {
        load_single(self.save_path(game), |record| match record {
            Record::Save(save) if save.game() == game && save.standing().is_some() => Some(save),
            _ => None,
        })
    }

    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        self.keep_all(self.load_save(save.game()))?;
        replace(&self.save_path(save.game()), codec::encode(&Record::Save(save.clone())).as_bytes())
    }

    /// Removes a game's save, unless another window has put a different game there.
    pub fn remove_save(&self, game: Game, id: Id) -> Result<(), FileError> {
        let path = self.save_path(game);
        if self.keep_all(self.load_save(game))?.is_some_and(|save| save.ticket.id == id) {
            unless_missing(fs::remove_file(&path)).at(&path)?;
        }
        Ok(())
    }

    pub fn load_replay(&self, id: Id) -> Loaded<Option<Replay>> {
        load_single(self.replay_path(id), replay_in)
    }

    /// Does nothing if the game has a replay already.
    pub fn write_replay(&self, id: Id, replay: &Replay) -> Result<(), FileError> {
        let path = self.replay_path(id);
        if path.exists() { Ok(()) } else { write_replay_file(&path, id, replay) }
    }

    pub fn load_settings(&self) -> Loaded<Settings> {
        let path = self.settings_path();
        let Some(bytes) = read_if_present(&path)? else { return Ok(Default::default()) };
        let (settings, trouble) = match settings_fields(&bytes) {
            Ok(fields) => {
                let is_newer = fields.get("format").and_then(Value::as_u64) > Some(codec::FORMAT);
                let (settings, whole) = Settings::salvage(fields);
                let damage = (!whole).then_some(Trouble::Damaged);
                (settings, if is_newer { Some(Trouble::Newer) } else { damage })
            }
            Err(trouble) => (Settings::default(), Some(trouble)),
        };
        Ok((settings, whole_file(path, bytes, trouble)))
    }

    pub fn write_settings(&self, settings: &Settings) -> Result<(), FileError> {
        self.keep_all(self.load_settings())?;
        let json = codec::encode_pretty(&Record::Settings(Box::new(settings.clone())));
        replace(&self.settings_path(), json.as_bytes())
    }

    /// Where [`Self::keep`] puts a finding's bytes. The same bytes always go to the same place.
    pub fn kept_path(&self, finding: &Finding) -> PathBuf {
        let stem = finding.file.file_stem().unwrap_or_default().to_string_lossy();
        self.root.join("kept").join(format!("{stem}-{:08x}.txt", crc32fast::hash(&finding.bytes)))
    }

    /// Copies what couldn't be read to where nothing overwrites it. Returns whether it was new.
    pub fn keep(&self, finding: &Finding) -> Result<bool, FileError> {
        let path = self.kept_path(finding);
        if path.exists() { Ok(false) } else { replace(&path, &finding.bytes).map(|()| true) }
    }

    fn keep_all<T>(&self, loaded: Loaded<T>) -> Result<T, FileError> {
        let (value, findings) = loaded?;
        findings.iter().try_for_each(|finding| self.keep(finding).map(drop))?;
        Ok(value)
    }
}

fn replay_in(record: Record) -> Option<Replay> {
    if let Record::Replay(stored) = record { Some(stored.replay) } else { None }
}

/// The replay in the bytes of a file from anywhere, and the worst that is wrong with them.
pub fn read_replay(bytes: &[u8]) -> (Option<Replay>, Option<Trouble>) {
    let (records, findings) =
        codec::read(Path::new(""), bytes, |record| matches!(record, Record::Replay(_)));
    let replay = <[Record; 1]>::try_from(records).ok().and_then(|[record]| replay_in(record));
    (replay, findings.iter().map(|finding| finding.trouble).max())
}

pub fn write_replay_file(path: &Path, id: Id, replay: &Replay) -> Result<(), FileError> {
    let record = Record::Replay(StoredReplay { id, replay: replay.clone() });
    write_file(path, codec::encode(&record).as_bytes())
}

/// Writes a file that may be outside the data folder, or a device such as `/dev/stdout`.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    match fs::canonicalize(path) {
        Ok(target) if target.is_file() => replace(&target, bytes),
        _ if path.exists() => fs::write(path, bytes).at(path),
        _ => replace(path, bytes),
    }
}

/// Reads a file that holds one record, which `take` accepts.
fn load_single<T>(path: PathBuf, take: impl Fn(Record) -> Option<T>) -> Loaded<Option<T>> {
    let Some(bytes) = read_if_present(&path)? else { return Ok((None, Vec::new())) };
    let (mut records, findings) = codec::read(&path, &bytes, |_| true);
    let found = records.pop().and_then(take);
    let trouble = findings.iter().map(|finding| finding.trouble).max();
    let is_damaged = (found.is_none() || !records.is_empty())
        && matches!(trouble, None | Some(Trouble::Altered));
    Ok((found, whole_file(path, bytes, if is_damaged { Some(Trouble::Damaged) } else { trouble })))
}

fn settings_fields(bytes: &[u8]) -> Result<Map<String, Value>, Trouble> {
    let bytes = text::narrow(bytes);
    let bytes = bytes.trim_ascii();
    if bytes.len() > text::MAX_LINE_BYTES {
        return Err(Trouble::TooLong);
    }
    codec::object_length(bytes)?;
    serde_json::from_str(&text::decode(bytes)).map_err(|_| Trouble::Damaged)
}

/// A file that will be replaced must be kept whole, not just its bad stretches.
fn whole_file(file: PathBuf, bytes: Vec<u8>, trouble: Option<Trouble>) -> Vec<Finding> {
    Vec::from_iter(trouble.map(|trouble| Finding { file, trouble, line: 1, bytes }))
}

pub(super) fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    unless_missing(text::read_file(path)).at(path)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Some network file systems have no locks, and scores must still be kept there.
fn unless_unsupported(locked: io::Result<()>) -> io::Result<()> {
    match locked {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        locked => locked,
    }
}

fn append(path: &Path, lines: &str) -> io::Result<()> {
    let folder = make_parent(path)?;
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    unless_unsupported(file.lock())?;
    let length = file.metadata()?.len();

    // An editor may have changed the encoding, and a crash may have left half a line.
    let encoding = Encoding::of(&read_at(&mut file, 0, 64)?);
    let line_end = encoding.encode("\n");
    let mut bytes = vec![0; (length % line_end.len() as u64) as usize];
    if length > 0 && !read_at(&mut file, length.saturating_sub(2), 2)?.ends_with(&line_end) {
        bytes.extend(line_end);
    }
    bytes.extend(encoding.encode(lines));

    file.seek(SeekFrom::Start(length))?;
    if let Err(error) = file.write_all(&bytes).and_then(|()| file.sync_data()) {
        // Tidiness only: a reader copes with half a line.
        file.set_len(length).ok();
        return Err(error);
    }
    if length == 0 {
        sync_folder(folder);
    }
    Ok(())
}

fn read_at(file: &mut File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(offset))?;
    let mut bytes = Vec::new();
    Read::take(file, most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// After a crash the file holds either all of `bytes` or what it held before.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        let folder = make_parent(path)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_data()?;
        draft.persist(path)?;
        sync_folder(folder);
        Ok(())
    };
    write().at(path)
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let folder = parent.unwrap_or(Path::new("."));
    if !folder.is_dir() {
        let grandparent = make_parent(folder)?;
        fs::create_dir_all(folder)?;
        sync_folder(grandparent);
    }
    Ok(folder)
}

/// Makes a new name survive a power cut. Windows neither allows nor needs this.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}
