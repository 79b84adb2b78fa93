//! What a store tells its session.

use std::path::PathBuf;

use super::damage::Damage;
use super::error::FileError;
use crate::history::{Archive, Record};

/// A message from a [`Store`](super::Store), or from whatever runs its [`Mirror`](super::Mirror).
#[derive(Debug)]
pub enum Report {
    /// The answer to the first [`Request::Load`](super::Request::Load): all that could be read.
    Loaded(Box<Archive>),
    /// What other writers have stored since.
    Arrived(Vec<Record>),
    /// Whether the shared folder can't be reached. It is said when that changes.
    SharedFolderAway(bool),
    /// Something for the player to know.
    Alert(Alert),
}

/// Trouble with the data folder, or the end of it.
#[derive(Debug)]
pub enum Alert {
    /// A file holds something that can't be read, or that fails its check. It is left as it is.
    Damaged {
        /// What is wrong with it.
        damage: Damage,
        /// The damaged file.
        file: PathBuf,
    },
    /// A file can't be read at all. This is said once for each file.
    Unreadable(FileError),
    /// Every file can be read again.
    ReadRecovered,
    /// A write has failed, and will be tried again. This is said once, until writing works.
    WriteFailed(FileError),
    /// Every write that failed has now been made.
    WriteRecovered,
}
