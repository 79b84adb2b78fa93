//! The replays of Hit UFO. Each is a file of its own, since only one is read at a time.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::codec;
use super::damage::{Damage, FileDamage};
use super::error::FileError;
use super::folder::{Folder, Loaded, name_of};
use super::scanner::{self, Header, Parse};
use crate::games::ufo::Replay;
use crate::history::{Id, Ledger};

/// What the name of a saved replay ends with. A replay is still recognised under any other name.
pub const REPLAY_EXTENSION: &str = "hitufo";

/// A replay's line has never changed, so it keeps the number of the first format.
const REPLAY_FORMAT: u64 = 1;

/// A replay, with the id of its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "replay")]
pub struct StoredReplay {
    pub id: Id,
    pub replay: Replay,
}

impl Parse for StoredReplay {
    fn parse(header: &Header<'_>, json: &str) -> Option<Self> {
        if header.kind == "replay" { serde_json::from_str(json).ok() } else { None }
    }

    fn matches_check(&self, check: &str) -> bool {
        check.is_empty() || codec::checksum_of(REPLAY_FORMAT, self) == check
    }
}

/// The contents of a replay's file.
pub fn encode_replay(id: Id, replay: &Replay) -> String {
    codec::encode(REPLAY_FORMAT, &StoredReplay { id, replay: replay.clone() })
}

/// The replay in a file from anywhere, if it holds exactly one, and any damage that was found.
pub fn read_replay(bytes: &[u8]) -> (Option<Replay>, Option<Damage>) {
    let mut replays = Vec::new();
    let reports = scanner::read(Path::new(""), bytes.into(), |stored: StoredReplay| {
        replays.push(stored.replay);
        true
    });

    let replay = if replays.len() == 1 { replays.pop() } else { None };
    (replay, reports.iter().map(|report| report.damage).max())
}

impl Folder {
    pub(super) fn replay_path(&self, id: Id) -> PathBuf {
        self.replays_folder().join(format!("{id}.json"))
    }

    /// Reads the replay of the result with this id.
    pub fn load_replay(&self, id: Id) -> Loaded<Option<Replay>> {
        let path = self.replay_path(id);
        let Some(bytes) = self.read(&path)? else {
            return self.shared().map_or(Ok((None, Vec::new())), |shared| shared.load_replay(id));
        };

        let (replay, mut damage) = read_replay(&bytes);
        if replay.is_none() {
            damage.get_or_insert(Damage::Damaged);
        }
        Ok((replay, damage.map(|damage| FileDamage::of_file(&path, damage)).into_iter().collect()))
    }

    /// Writes a result's replay, unless it has a sound one already.
    pub fn write_replay(&self, id: Id, replay: &Replay) -> Result<(), FileError> {
        if self.lacks_sound_replay(id)? {
            self.replace(&self.replay_path(id), encode_replay(id, replay).as_bytes())?;
        }
        Ok(())
    }

    /// Whether a good copy of a replay should be written. One from a newer version is left alone.
    pub(super) fn lacks_sound_replay(&self, id: Id) -> Result<bool, FileError> {
        let Some(bytes) = self.read(&self.replay_path(id))? else { return Ok(true) };
        Ok(!matches!(read_replay(&bytes), (Some(_), None) | (_, Some(Damage::Newer))))
    }

    /// The id of each replay.
    pub(super) fn replay_ids(&self) -> Result<BTreeSet<Id>, FileError> {
        let paths = self.list(&self.replays_folder(), "json")?;
        Ok(paths.iter().filter_map(|path| Id::starting(name_of(path))).collect())
    }

    /// Removes the replays of erased games, and any copies that a sync tool has made of them.
    pub(super) fn erase_replays(&self, ledger: &Ledger) -> Result<(), FileError> {
        for path in self.list(&self.replays_folder(), "json")? {
            if Id::starting(name_of(&path)).is_some_and(|id| ledger.is_erased(id)) {
                self.remove(&path)?;
            }
        }
        Ok(())
    }
}
