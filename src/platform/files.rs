//! Reading within a size limit, and writing that survives a crash.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

/// The limit on a file that is read whole.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// An I/O error, and the file that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// Names the file in an I/O error.
pub trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, FileError>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, FileError> {
        self.map_err(|cause| FileError { path: path.into(), cause })
    }
}

/// Reads a whole file, unless it is over the size limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_open_file(&File::open(path)?)
}

/// Reads the file called `name` in the folder of `path`, if it can.
pub fn read_beside(path: &Path, name: &str) -> Option<Vec<u8>> {
    read_file(&path.with_file_name(name)).ok()
}

pub(super) fn read_open_file(file: &File) -> io::Result<Vec<u8>> {
    read_limited(file, file.metadata()?.len())
}

/// Reads to the end, unless `expected` or the input itself is over the size limit.
pub fn read_limited(input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, "over the limit of 256 MiB");
    if expected > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut input = input.take(MAX_FILE_BYTES);
    let mut bytes = Vec::with_capacity(expected as usize);
    input.read_to_end(&mut bytes)?;
    if input.into_inner().read(&mut [0])? > 0 { Err(too_large()) } else { Ok(bytes) }
}

/// The files in a folder, by name. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = unless_missing(fs::read_dir(folder)).at(folder)?.into_iter().flatten();
    let paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = paths.at(folder)?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    unless_missing(read_file(path)).at(path)
}

/// Turns "no such file" into `None`.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// A path, and each one that its symbolic links lead to.
fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.into()), next).take(40)
}

/// Whether a path is `-`, or another name for standard output.
pub fn is_standard_output(path: &Path) -> bool {
    let names = ["-", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new);
    through_links(path).any(|path| names.contains(&&*path))
}

/// Writes a file that the user has named.
pub fn write_file(path: &Path, mut bytes: &[u8]) -> Result<(), FileError> {
    copy_to_file(path, &mut bytes)
}

/// Only a regular file is replaced. A device, a pipe or an open descriptor is added to, since it
/// may stand for a log.
pub fn copy_to_file(path: &Path, from: &mut dyn Read) -> Result<(), FileError> {
    let is_descriptor = |path: PathBuf| path.starts_with("/dev/fd") || path.starts_with("/proc");
    if is_standard_output(path) {
        pour(from, io::stdout().lock())
    } else if through_links(path).any(is_descriptor) || path.exists() && !path.is_file() {
        File::options().append(true).open(path).and_then(|to| pour(from, to))
    } else {
        replace_from(&through_links(path).last().unwrap_or_default(), from)
    }
    .at(path)
}

fn pour(from: &mut dyn Read, to: impl Write) -> io::Result<()> {
    let mut to = BufWriter::with_capacity(1 << 16, to);
    io::copy(from, &mut to).and_then(|_| to.flush())
}

/// After a crash the file holds either all of `bytes` or what it held before.
pub fn replace(path: &Path, mut bytes: &[u8]) -> Result<(), FileError> {
    replace_from(path, &mut bytes).at(path)
}

/// How the name of a file that is still being written starts. A kill can leave one behind.
pub const DRAFT: &str = ".tmp";

fn replace_from(path: &Path, from: &mut dyn Read) -> io::Result<()> {
    let folder = make_parent(path)?;
    // It is made like any other file, so that the umask decides its mode.
    let draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |at| File::create_new(at))?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no modes.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    pour(from, draft.as_file())?;
    sync(draft.as_file())?;
    // Unlike `persist`, this can replace a file that another program has open on Windows.
    let mut draft = draft.into_temp_path();
    fs::rename(&draft, path)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Waits until a file is on the disk, as far as its file system can promise that.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        // macOS asks for a full flush, which network folders refuse. They may allow a plain one.
        Err(error) if is_refusal(&error) => match plain_sync(file) {
            Err(error) if is_refusal(&error) => Ok(()),
            synced => synced,
        },
        synced => synced,
    }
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
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|it| codes.contains(&it))
}

pub(super) fn make_parent(path: &Path) -> io::Result<&Path> {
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
pub(super) fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| sync(&folder)).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode_and_its_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [usual, new, link] = ["usual", "new", "link"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&usual, "").unwrap();
        write_file(&new, b"one").unwrap();
        assert_eq!(mode(&new), mode(&usual));

        fs::set_permissions(&new, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("new", &link).unwrap();
        write_file(&link, b"two").unwrap();
        assert_eq!((mode(&new), fs::read(&new).unwrap()), (0o640, b"two".into()));
        assert!(link.is_symlink() && list(folder.path()).unwrap().len() == 3);
    }

    #[test]
    fn a_file_over_the_limit_is_refused_unread() {
        let error = read_limited(io::empty(), MAX_FILE_BYTES + 1).unwrap_err();
        assert!(error.to_string().contains("256 MiB"));
    }
}
