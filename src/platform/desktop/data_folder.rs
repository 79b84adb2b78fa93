//! Where the data folder is, and its backups as files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use directories::ProjectDirs;
use roundel_core::store::{
    AtPath, Backup, BackupError, FileError, Folder, Mirror, Restore, Restored,
};

use super::disk::Disk;
use super::{files, temporary};
use crate::platform::clock;

/// The data folder at a path.
pub fn at(root: impl Into<PathBuf>) -> Folder {
    Folder::new(Disk, root, rand::random)
}

fn overriding_path() -> Option<OsString> {
    env::var_os("ROUNDEL_DATA_DIR").filter(|path| !path.is_empty())
}

/// Whether a shared folder may be used. It may not if `ROUNDEL_DATA_DIR` names the data folder.
pub fn can_share() -> bool {
    overriding_path().is_none()
}

/// The folder that `ROUNDEL_DATA_DIR` names, or else the system's place for Roundel's data.
pub fn locate() -> Folder {
    if let Some(chosen) = overriding_path() {
        return at(chosen);
    }
    match ProjectDirs::from("org", "roundel", "Roundel") {
        Some(folders) => at(folders.data_dir()),
        None => at("roundel-data"),
    }
}

/// The data folder as the commands read it: along with the shared folder, if one has been chosen.
pub fn locate_with_shared() -> Result<Folder, FileError> {
    let folder = locate();
    if !can_share() {
        return Ok(folder);
    }

    let (settings, _) = folder.load_settings()?;
    Ok(match settings.shared_folder {
        Some(shared) => folder.with_shared(shared),
        None => folder,
    })
}

/// Copies what is new to the shared folder, if there is one. If it is away, the window catches up later.
pub fn update_shared(folder: &Folder) {
    if let Some(shared) = folder.shared()
        && let Err(error) = Mirror::new(folder, shared.root()).exchange()
    {
        log::warn!("the shared folder hasn't been updated: {error}");
    }
}

/// Writes a backup to a file.
pub fn back_up(folder: &Folder, to: &Path) -> Result<Backup, BackupError> {
    if would_replace_own_file(folder, to) {
        return Err(BackupError::OwnFile(to.into()));
    }

    let mut backup = folder.back_up(temporary::spool()?)?;
    files::copy_to_file(to, &mut backup.contents)?;
    Ok(backup)
}

/// Symbolic links are followed, both in `path` and in the folder's own path.
fn would_replace_own_file(folder: &Folder, path: &Path) -> bool {
    let resolved = fs::canonicalize(path).ok().or_else(|| {
        let parent = fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok()?;
        Some(parent.join(path.file_name()?))
    });

    match (fs::canonicalize(folder.root()), resolved) {
        (Ok(root), Some(path)) => folder.at(root).is_own_file(&path),
        _ => false,
    }
}

/// Reads the backup in a file, and works out what it would add. `-` is standard input.
pub fn plan_restore(folder: &Folder, from: &Path) -> Result<Restore, BackupError> {
    if from == Path::new("-") {
        return folder.plan_restore(io::stdin().lock(), from, temporary::spool()?);
    }
    folder.plan_restore(File::open(from).at(from)?, from, temporary::spool()?)
}

/// Adds what a backup holds to the folder that it was compared with.
pub fn apply_restore(restore: Restore) -> Result<Restored, BackupError> {
    Ok(restore.apply(clock::now())?)
}
