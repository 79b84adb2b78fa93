//! The data folder in a browser, and its backups as downloads.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;

use roundel_core::store::{AtPath, Backup, BackupError, Folder, Restore, Restored, Spool};

use super::database::{Database, Files};
use super::files;
use crate::platform::clock;

/// The paths of the data folder's files begin with this.
const ROOT: &str = "data";

thread_local! {
    static FILES: Files = Files::default();
    /// `None` if the browser has refused. Nothing is then kept after the page closes.
    static DATABASE: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

/// Reads the data folder from the browser. After an error it is empty, and lives only in memory.
pub async fn load() -> io::Result<()> {
    let database = Database::open().await?;
    database.read_all(&own_files()).await?;
    DATABASE.set(Some(Rc::new(database)));
    Ok(())
}

/// The page's data folder.
pub fn locate() -> Folder {
    Folder::new(own_files(), ROOT, rand::random)
}

pub(super) fn own_files() -> Files {
    FILES.with(Files::clone)
}

pub(super) fn database() -> Option<Rc<Database>> {
    DATABASE.with_borrow(Option::clone)
}

/// Whether nothing has ever been stored in this browser.
pub fn is_empty() -> bool {
    own_files().is_empty()
}

/// Whether the browser keeps what is written.
pub fn is_kept() -> bool {
    database().is_some()
}

/// A page can't watch a folder of the computer's.
pub fn can_share() -> bool {
    false
}

/// Has the browser download a backup under the name `to`.
pub fn back_up(folder: &Folder, to: &Path) -> Result<Backup, BackupError> {
    let mut backup = folder.back_up(Spool::in_memory())?;
    let mut bytes = Vec::new();
    io::copy(&mut backup.contents, &mut bytes).at(to)?;

    files::write_file(to, &bytes)?;
    Ok(backup)
}

/// Reads the backup in a file that the player has chosen, and works out what it would add.
pub fn plan_restore(folder: &Folder, from: &Path) -> Result<Restore, BackupError> {
    let bytes = files::read_file(from).at(from)?;
    folder.plan_restore(&bytes[..], from, Spool::in_memory())
}

/// Adds what a backup holds to the folder that it was compared with.
pub fn apply_restore(restore: Restore) -> Result<Restored, BackupError> {
    Ok(restore.apply(clock::now())?)
}
