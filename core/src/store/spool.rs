//! Room for lines that may be too many for memory.

use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Seek, Write};
use std::path::PathBuf;

use super::error::{AtPath, FileError};

trait Scratch: Read + Write + Seek + Send {}

impl<F: Read + Write + Seek + Send> Scratch for F {}

/// A temporary file that is written once and then read once, during a backup or a restore.
pub struct Spool {
    file: BufWriter<Box<dyn Scratch>>,
    /// Errors name this path.
    pub(super) place: PathBuf,
}

impl Spool {
    /// Uses `file`, which must be empty. Errors name `place`.
    pub fn new(file: impl Read + Write + Seek + Send + 'static, place: PathBuf) -> Self {
        Self { file: BufWriter::new(Box::new(file)), place }
    }

    /// For a folder that is known to be small.
    pub fn in_memory() -> Self {
        Self::new(Cursor::new(Vec::new()), PathBuf::new())
    }

    pub(super) fn add(&mut self, text: &str) -> Result<(), FileError> {
        self.file.write_all(text.as_bytes()).at(&self.place)
    }

    /// Reads what was added, from the start.
    pub(super) fn into_reader(self) -> Result<impl BufRead, FileError> {
        let mut file = self.file.into_inner().map_err(io::Error::from).at(&self.place)?;
        file.rewind().at(&self.place)?;
        Ok(BufReader::new(file))
    }
}
