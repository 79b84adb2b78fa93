//! Writing that survives a crash or a power cut.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use roundel_core::store::DRAFT_PREFIX;

const BUFFER_BYTES: usize = 64 << 10;

/// Copies all of `from`, in large writes.
pub fn copy_buffered(from: &mut dyn Read, to: impl Write) -> io::Result<()> {
    let mut to = BufWriter::with_capacity(BUFFER_BYTES, to);
    io::copy(from, &mut to)?;
    to.flush()
}

/// Writes a draft, and renames it. After a crash the file is either all new or as it was before.
pub fn replace(path: &Path, from: &mut dyn Read) -> io::Result<()> {
    let folder = make_parent(path)?;

    // The draft is made like any other file, so that the umask decides its mode.
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no modes.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    copy_buffered(from, draft.as_file())?;
    sync(draft.as_file())?;

    // Unlike `persist`, this can replace a file that another program has open on Windows.
    let mut draft = draft.into_temp_path();
    fs::rename(&draft, path)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Waits until a file is on the disk, as far as its file system can promise that.
fn sync(file: &File) -> io::Result<()> {
    let mut outcome = file.sync_data();

    // macOS asks for a full flush, which network folders refuse. They may allow a plain one.
    if outcome.as_ref().is_err_and(is_refusal) {
        outcome = plain_sync(file);
    }
    if outcome.as_ref().is_err_and(is_refusal) { Ok(()) } else { outcome }
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Whether the file system doesn't do what was asked, rather than having failed at it.
fn is_refusal(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].map(Errno::raw_os_error)
    };
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];

    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Makes the folder that a file goes in, if it is missing, and returns it.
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

/// Makes a new name in a folder survive a power cut. Windows neither allows nor needs this.
fn sync_folder(folder: &Path) {
    if let Ok(folder) = File::open(folder) {
        sync(&folder).ok();
    }
}
