//! Reading files within a size limit, and writing those that the user names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::path::{Path, PathBuf};

use roundel_core::store::MAX_FILE_BYTES;
pub use roundel_core::store::{AtPath, FileError};

use super::durable;

/// Linux gives up on a chain of symbolic links after this many.
const MAX_LINKS: usize = 40;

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
pub fn read_limited(mut input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, "over the limit of 256 MiB");
    if expected > MAX_FILE_BYTES {
        return Err(too_large());
    }

    let mut bytes = Vec::with_capacity(expected as usize);
    input.by_ref().take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;

    let has_more = input.read(&mut [0])? > 0;
    if has_more { Err(too_large()) } else { Ok(bytes) }
}

/// A path, and each one that its symbolic links lead to.
fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.into()), next).take(MAX_LINKS)
}

/// Whether a path is `-`, or another name for standard output.
pub fn is_standard_output(path: &Path) -> bool {
    let names = ["-", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new);
    through_links(path).any(|path| names.contains(&path.as_path()))
}

/// Writes a file that the user has named.
pub fn write_file(path: &Path, mut bytes: &[u8]) -> Result<(), FileError> {
    copy_to_file(path, &mut bytes)
}

/// Writes all of `from` to a file that the user has named.
///
/// Only a regular file is replaced. A device, a pipe or an open descriptor is added to, since it
/// may stand for a log.
pub fn copy_to_file(path: &Path, from: &mut dyn Read) -> Result<(), FileError> {
    if is_standard_output(path) {
        return durable::copy_buffered(from, io::stdout().lock()).at(path);
    }

    let is_descriptor =
        through_links(path).any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc"));
    let is_special = path.exists() && !path.is_file();
    if is_descriptor || is_special {
        let file = File::options().append(true).open(path).at(path)?;
        return durable::copy_buffered(from, file).at(path);
    }

    let target = through_links(path).last().unwrap_or_default();
    durable::replace(&target, from).at(path)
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
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[test]
    fn a_file_over_the_limit_is_refused_unread() {
        let error = read_limited(io::empty(), MAX_FILE_BYTES + 1).unwrap_err();
        assert!(error.to_string().contains("256 MiB"));
    }
}
