//! The files of a format 1 folder, a sync tool's conflict copies among them.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::conversion::OldData;
use super::lines::OldLine;
use crate::base::text;
use crate::history::{Id, Ledger};
use crate::store::damage::{Damage, FileDamage};
use crate::store::error::FileError;
use crate::store::folder::{Folder, name_starts_with};
use crate::store::storage::Stamp;
use crate::store::{codec, scanner};

/// What has been read of a folder's old files.
#[derive(Default)]
pub struct OldFolder {
    pub data: OldData,
    pub damage: Vec<FileDamage>,
    /// The files of which everything was understood, as they were when they were read.
    pub whole_files: Vec<(PathBuf, Stamp)>,
}

impl Folder {
    /// The folder's files of format 1, with the state that each is in.
    pub(in crate::store) fn old_files(&self) -> Result<Vec<(PathBuf, Stamp)>, FileError> {
        let mut paths = self.old_settings_files()?;
        for path in self.list(self.root(), "jsonl")? {
            if name_starts_with(&path, "results") {
                paths.push(path);
            }
        }
        paths.extend(self.list(&self.root().join("saves"), "json")?);

        Ok(paths.into_iter().filter_map(|path| Some((path.clone(), self.stamp(&path)?))).collect())
    }

    /// Whether a file at this path would be read as one of format 1.
    pub(in crate::store) fn is_old_file(&self, path: &Path) -> bool {
        let has_old_name = name_starts_with(path, "results") || name_starts_with(path, "settings");
        (path.parent() == Some(self.root()) && has_old_name)
            || path.starts_with(self.root().join("saves"))
    }

    pub(in crate::store) fn has_old_results(&self) -> bool {
        self.stamp(&self.root().join("results.jsonl")).is_some()
    }

    /// `settings.json` comes before its conflict copies.
    fn old_settings_files(&self) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = self.list(self.root(), "json")?;
        paths.retain(|path| name_starts_with(path, "settings"));
        paths.sort_by_key(|path| path.as_os_str().len());
        Ok(paths)
    }

    pub(in crate::store) fn read_old_files(
        &self,
        files: &[(PathBuf, Stamp)],
    ) -> Result<OldFolder, FileError> {
        let mut old = OldFolder::default();
        for (path, stamp) in files {
            let Some(bytes) = self.read(path)? else { continue };
            let is_settings = name_starts_with(path, "settings");
            // An empty file may be about to be filled. Another program may have a `settings.json` too.
            let is_roundels =
                !bytes.is_empty() && (!is_settings || text::decode(&bytes).contains("\"format\""));

            let damage = if is_settings {
                read_settings(path, &bytes, &mut old.data)
            } else {
                scanner::read(path, bytes, |line| old.data.add(line))
            };
            if is_roundels && damage.iter().all(|report| report.damage == Damage::Altered) {
                old.whole_files.push((path.clone(), *stamp));
            }
            old.damage.extend(damage);
        }
        Ok(old)
    }

    /// Reads only the settings, which the first frame needs.
    pub(in crate::store) fn read_old_settings(&self) -> Result<OldData, FileError> {
        let mut data = OldData::default();
        if let Some(path) = self.old_settings_files()?.first()
            && let Some(bytes) = self.read(path)?
        {
            read_settings(path, &bytes, &mut data);
        }
        Ok(data)
    }

    /// Removes old files whose records have been written, unless an old Roundel has changed them.
    pub(in crate::store) fn remove_old_files(
        &self,
        files: &[(PathBuf, Stamp)],
    ) -> Result<(), FileError> {
        // The results and the saves get some of their names from the settings, so those go last.
        for (path, stamp) in files.iter().rev() {
            if self.stamp(path) == Some(*stamp) {
                self.remove(path)?;
            }
        }
        Ok(())
    }

    /// Removes the old drafts, and each copy of damage in `kept` that holds only erased games.
    pub(in crate::store) fn erase_old_copies(&self, ledger: &Ledger) -> Result<(), FileError> {
        self.remove_drafts(&self.root().join("saves"))?;

        for path in self.list(&self.root().join("kept"), "txt")? {
            let bytes = self.read(&path)?.unwrap_or_default();
            let text = text::decode(&bytes);
            let ids =
                text.split(r#""id":""#).skip(1).filter_map(|rest| Id::starting(rest.as_bytes()));

            let ids: Vec<Id> = ids.collect();
            if !ids.is_empty() && ids.iter().all(|&id| ledger.is_erased(id)) {
                self.remove(&path)?;
            }
        }
        Ok(())
    }
}

/// People edited this file, so it may lack the fields that every other line has.
fn read_settings(path: &Path, bytes: &[u8], data: &mut OldData) -> Vec<FileDamage> {
    let damage = match read_fields(bytes) {
        Ok(fields) => {
            let is_newer =
                fields.get("format").and_then(Value::as_u64).is_some_and(|format| format > 1);
            let is_valid = data.add(OldLine::Settings(fields));
            if is_newer {
                Damage::Newer
            } else if is_valid {
                return Vec::new();
            } else {
                Damage::Damaged
            }
        }
        Err(damage) => damage,
    };
    vec![FileDamage::of_file(path, damage)]
}

fn read_fields(bytes: &[u8]) -> Result<Map<String, Value>, Damage> {
    let text = text::decode(bytes);
    let json = text.as_bytes().trim_ascii();
    if json.len() > text::MAX_LINE_BYTES {
        return Err(Damage::TooLong);
    }

    codec::object_length(json)?;
    serde_json::from_slice(json).map_err(|_| Damage::Damaged)
}
