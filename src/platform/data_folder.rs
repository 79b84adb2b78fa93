//! Where the data folder is, and its backups as files.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use roundel_core::store::{AtPath, BackupError, FileDamage, Folder, Restored};

use super::disk::Disk;
use super::{files, temporary};

/// The data folder at a path.
pub fn at(root: impl Into<PathBuf>) -> Folder {
    Folder::new(Disk, root)
}

/// The folder that `ROUNDEL_DATA_DIR` names, or else the system's place for Roundel's data.
pub fn locate() -> Folder {
    if let Some(chosen) = env::var_os("ROUNDEL_DATA_DIR").filter(|path| !path.is_empty()) {
        return at(chosen);
    }
    match ProjectDirs::from("org", "roundel", "Roundel") {
        Some(folders) => at(folders.data_dir()),
        None => at("roundel-data"),
    }
}

/// Writes a backup to a file. Returns what was too damaged to go in it.
pub fn back_up(folder: &Folder, to: &Path) -> Result<Vec<FileDamage>, BackupError> {
    if let Ok(target) = fs::canonicalize(to) {
        for source in folder.backup_sources()? {
            if fs::canonicalize(source).is_ok_and(|source| source == target) {
                return Err(BackupError::OwnFile(to.into()));
            }
        }
    }

    let mut backup = folder.back_up(temporary::spool()?)?;
    files::copy_to_file(to, &mut backup.contents)?;
    Ok(backup.left_out)
}

/// Restores the backup in a file.
pub fn restore(folder: &Folder, from: &Path) -> Result<Restored, BackupError> {
    restore_from(folder, File::open(from).at(from)?, from)
}

/// Restores a backup from any input. `name` stands for it in errors.
pub fn restore_from(
    folder: &Folder,
    input: impl Read,
    name: &Path,
) -> Result<Restored, BackupError> {
    folder.restore(input, name, temporary::spool()?)
}
