//! Reading within a size limit, and writing that survives a crash.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

const MAX_FILE_BYTES: u64 = 256 << 20;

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

fn read_open_file(file: &File) -> io::Result<Vec<u8>> {
    read_limited(file, file.metadata()?.len())
}

/// Reads to the end, unless `expected` or the input itself is over the size limit.
pub fn read_limited(input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, "over the limit of 256 MiB");
    if expected > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut input = input.take(MAX_FILE_BYTES);
    let mut bytes = Vec::with_capacity(expected as usize);
    input.read_to_end(&mut bytes)?;
    if input.into_inner().read(&mut [0])? > 0 { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a file that others may be appending to. A missing file is empty.
pub fn read_locked(path: &Path) -> io::Result<Vec<u8>> {
    let Some(file) = unless_missing(File::open(path))? else { return Ok(Vec::new()) };
    unless_unsupported(file.lock_shared())?;
    read_open_file(&file)
}

/// Writes a file that may be outside the data folder, or a device such as `/dev/stdout`.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    match fs::canonicalize(path) {
        Ok(target) if target.is_file() => replace(&target, bytes),
        _ if path.exists() => fs::write(path, bytes).at(path),
        _ => replace(path, bytes),
    }
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    unless_missing(read_file(path)).at(path)
}

/// Turns "no such file" into `None`.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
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

/// Adds whole lines to a file, under a lock, in the encoding that the file has.
pub fn append_lines(path: &Path, lines: &str) -> io::Result<()> {
    let folder = make_parent(path)?;
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    unless_unsupported(file.lock())?;
    let length = file.metadata()?.len();

    // An editor may have changed the encoding, and a crash may have left half a line.
    let encoding = Encoding::for_bom(&read_at(&mut file, 0, 2)?).map_or(UTF_8, |found| found.0);
    let line_end = encode("\n", encoding);
    let mut bytes = vec![0; (length % line_end.len() as u64) as usize];
    if length > 0 && !read_at(&mut file, length.saturating_sub(2), 2)?.ends_with(&line_end) {
        bytes.extend(line_end);
    }
    bytes.extend(encode(lines, encoding));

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

/// `encoding_rs` reads UTF-16, but doesn't write it.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    if encoding == UTF_8 { text.into() } else { text.encode_utf16().flat_map(unit).collect() }
}

fn read_at(file: &mut File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(offset))?;
    let mut bytes = Vec::new();
    Read::take(file, most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// After a crash the file holds either all of `bytes` or what it held before.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_over_the_limit_is_refused_unread() {
        let error = read_limited(io::empty(), MAX_FILE_BYTES + 1).unwrap_err();
        assert!(error.to_string().contains("256 MiB"));
    }
}
