//! Pictures of the views that a tour goes through.

use std::collections::HashSet;
use std::path::PathBuf;
use std::{env, fs, thread};

use slint::Window;

/// The folder that `ROUNDEL_FIT_PICTURES` names.
pub struct Album {
    folder: PathBuf,
    /// A checksum of each picture so far. A tour passes some views many times.
    seen: HashSet<u32>,
}

impl Album {
    pub fn from_environment() -> Option<Self> {
        let folder = env::var_os("ROUNDEL_FIT_PICTURES")?.into();
        Some(Self { folder, seen: HashSet::new() })
    }

    /// Saves a picture of the window as a PAM file, unless the album has one just like it.
    pub fn add(&mut self, window: &Window, name: &str) {
        let picture = window.take_snapshot().unwrap();
        if !self.seen.insert(crc32fast::hash(picture.as_bytes())) {
            return;
        }

        let header = format!(
            "P7\nWIDTH {}\nHEIGHT {}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
            picture.width(),
            picture.height()
        );

        // A test's thread is named after it, so the name ends in `TOUR::TEST`.
        let thread = thread::current();
        let tour = thread.name().and_then(|test| test.rsplit("::").nth(1)).unwrap_or("tour");
        let file = self.folder.join(format!("{tour}-{:04}-{name}.pam", self.seen.len()));

        fs::create_dir_all(&self.folder).unwrap();
        fs::write(file, [header.as_bytes(), picture.as_bytes()].concat()).unwrap();
    }
}
