//! The system's folder for temporary files.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use roundel_core::store::{AtPath, FileError, Spool};

/// A spool in a file with no name, which goes when it is dropped.
pub fn spool() -> Result<Spool, FileError> {
    let folder = env::temp_dir();
    let file = tempfile::tempfile().at(&folder)?;
    Ok(Spool::new(file, folder))
}

/// Leaves a file behind, for when the data folder can't be written. Only this user can read it.
pub fn leave_file(suffix: &str, text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::NamedTempFile::with_suffix(suffix)?;
    file.write_all(text.as_bytes())?;

    let (_, path) = file.keep()?;
    Ok(path)
}
