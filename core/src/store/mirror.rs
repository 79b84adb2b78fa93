//! Keeps the data folder and a shared folder in step, by copying to each what it lacks.
//!
//! The data folder always holds everything, so play goes on while the shared folder is away.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::backup;
use super::error::FileError;
use super::folder::Folder;
use super::keeper::Keeper;
use super::log::{Log, Writer};
use super::segment::FULL_BYTES;
use crate::history::{DefaultNames, Ledger, Record};

/// A shared folder has this file. An empty folder where a share was mounted doesn't.
const MARKER: &str = "roundel.txt";
const MARKER_TEXT: &str = "Roundel shares games between computers through this folder.\n";
/// The folder that is made inside a chosen one.
const SUBFOLDER: &str = "Roundel";

/// The replays are compared after news, and otherwise once in this many exchanges.
const EXCHANGES_PER_COMPARISON: u32 = 30;

/// One more process that reads and writes both folders. It needs no word with any other.
pub struct Mirror {
    ledger: Ledger,
    own: Side,
    shared: Side,
    exchanges_since_comparison: u32,
}

struct Side {
    keeper: Keeper,
    /// The fingerprint of each record that this side has had. One that has gone was merged into
    /// another file, which may still be on its way.
    has_had: FxHashSet<u64>,
}

impl Side {
    fn new(folder: Folder) -> Self {
        Self { keeper: Keeper::new(folder), has_had: FxHashSet::default() }
    }

    /// The files that haven't been copied yet. What they hold now counts as had.
    fn take_note_of_new_files(&mut self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for (path, file) in self.keeper.log.files.iter().filter(|(_, file)| !file.is_mirrored) {
            self.has_had.extend(&file.contents.fingerprints);
            paths.push(path.clone());
        }
        paths
    }
}

impl Folder {
    /// Gets a folder that the player has chosen ready to be shared. Returns where the files will go.
    ///
    /// That is the folder itself if Roundel already uses it, and otherwise a folder inside it.
    pub fn prepare_to_share(&self, chosen: &Path) -> Result<PathBuf, FileError> {
        let as_chosen = self.at(chosen);
        let is_in_use = as_chosen.is_marked_as_shared()
            || chosen.ends_with(SUBFOLDER)
            || !as_chosen.list(&as_chosen.records_folder(), "jsonl")?.is_empty()
            || as_chosen.has_old_results();

        let shared = if is_in_use { as_chosen } else { self.at(chosen.join(SUBFOLDER)) };
        if !shared.is_marked_as_shared() {
            shared.replace(&shared.root().join(MARKER), MARKER_TEXT.as_bytes())?;
        }

        // A game that one side deleted before it ever met the other mustn't be deleted there too.
        self.keep_despite(&shared)?;
        shared.keep_despite(self)?;
        Ok(shared.root().into())
    }

    /// Marks as restored whatever is present here and deleted in `other`.
    fn keep_despite(&self, other: &Self) -> Result<(), FileError> {
        let (others, _) = other.read_everything(drop)?;
        let mut threatened = Vec::new();
        let (own, _) = self.read_everything(|record| {
            if record.event.is_erasable() && record.event.ids().any(|id| others.is_deleted(id)) {
                threatened.push(record);
            }
        })?;

        let restored = own.latest().max(others.latest()).just_after();
        let present = backup::present(threatened, &own).into_iter();
        self.write_records(present.map(|record| Record { restored, ..record }))
    }

    fn is_marked_as_shared(&self) -> bool {
        self.stamp(&self.root().join(MARKER)).is_some()
    }
}

impl Mirror {
    /// `shared_root` is what [`Folder::prepare_to_share`] has returned.
    pub fn new(own: &Folder, shared_root: &Path) -> Self {
        Self {
            ledger: Ledger::default(),
            own: Side::new(own.at(own.root())),
            shared: Side::new(own.at(shared_root)),
            exchanges_since_comparison: EXCHANGES_PER_COMPARISON,
        }
    }

    /// Copies what is new on each side to the other. It fails while the shared folder is away.
    pub fn exchange(&mut self) -> Result<(), FileError> {
        let shared_folder = self.shared.keeper.folder().clone();
        if !shared_folder.is_marked_as_shared() {
            // It may not come back as it was, so everything will be compared again.
            *self = Self::new(self.own.keeper.folder(), shared_folder.root());
            let cause = io::Error::from(ErrorKind::NotFound);
            return Err(FileError { path: shared_folder.root().into(), cause });
        }

        // The window migrates the data folder's own old files, since it knows the players' names.
        let ledger = &mut self.ledger;
        let mut trouble = self.own.keeper.log.read_new(&mut |record| {
            ledger.add(&record);
        });
        let shared_trouble =
            self.shared.keeper.read_new(ledger, &DefaultNames::default(), &mut drop);
        trouble.errors.extend(shared_trouble.errors);

        let own_files = self.own.take_note_of_new_files();
        let shared_files = self.shared.take_note_of_new_files();
        self.exchanges_since_comparison += 1;
        if !own_files.is_empty() || !shared_files.is_empty() {
            self.exchanges_since_comparison = EXCHANGES_PER_COMPARISON;
        }

        // A full shared folder mustn't keep its news from this device.
        let fetched = copy(&shared_files, &mut self.shared, &mut self.own, &self.ledger);
        copy(&own_files, &mut self.own, &mut self.shared, &self.ledger)?;
        fetched?;
        self.copy_replays()?;

        self.shared.keeper.migrate(&self.ledger, self.own.keeper.folder())?;
        self.shared.keeper.tidy(&self.ledger)?;
        trouble.errors.pop().map_or(Ok(()), Err)
    }

    fn copy_replays(&mut self) -> Result<(), FileError> {
        if self.exchanges_since_comparison < EXCHANGES_PER_COMPARISON {
            return Ok(());
        }

        let own = self.own.keeper.folder();
        let shared = self.shared.keeper.folder();
        let own_ids = own.replay_ids()?;
        let shared_ids = shared.replay_ids()?;

        for &id in own_ids.symmetric_difference(&shared_ids) {
            let (from, to) = if own_ids.contains(&id) { (own, shared) } else { (shared, own) };
            // A replay that is still arriving is tried again later.
            if !self.ledger.is_erased(id)
                && let (Some(replay), damage) = from.load_replay(id)?
                && damage.is_empty()
            {
                to.write_replay(id, &replay)?;
            }
        }

        self.exchanges_since_comparison = 0;
        Ok(())
    }
}

/// Writes each record of some files of `from` that `to` has never had, and that still says something.
fn copy(
    paths: &[PathBuf],
    from: &mut Side,
    to: &mut Side,
    ledger: &Ledger,
) -> Result<(), FileError> {
    let Log { folder, files } = &mut from.keeper.log;
    let mut copied = FxHashSet::default();
    let mut writer = Writer::new(&mut to.keeper.log, FULL_BYTES, ledger.emptied_count());

    for path in paths {
        let fingerprints =
            files.get(path).map(|file| &file.contents.fingerprints[..]).unwrap_or_default();
        if fingerprints.iter().all(|fingerprint| to.has_had.contains(fingerprint)) {
            continue;
        }

        let mut records = Vec::new();
        folder.scan_records(path, |record| records.extend(ledger.renewed(record)))?;
        for record in records {
            let fingerprint = record.fingerprint();
            if !to.has_had.contains(&fingerprint) && copied.insert(fingerprint) {
                writer.add(&record)?;
            }
        }
    }
    writer.finish_file()?;

    to.has_had.extend(copied);
    for path in paths {
        if let Some(file) = files.get_mut(path) {
            file.is_mirrored = true;
        }
    }
    Ok(())
}
