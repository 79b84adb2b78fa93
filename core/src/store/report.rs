//! What a store tells its session.

use std::path::PathBuf;

use super::damage::Damage;
use super::error::FileError;
use crate::history::{Archive, Save};

/// A message from a [`Store`](super::Store).
#[derive(Debug)]
pub enum Report {
    /// The answer to [`Request::Load`](super::Request::Load).
    Loaded {
        /// `None` if the results haven't changed, or can't be read.
        archive: Option<Box<Archive>>,
        /// `None` while writing fails, because the stored saves are then out of date.
        saves: Option<Vec<Save>>,
    },
    /// The results, which couldn't be read before.
    Reread(Box<Archive>),
    /// Something for the player to know.
    Alert(Alert),
}

/// Trouble with the data folder, or the end of it.
#[derive(Debug)]
pub enum Alert {
    /// A file holds something that can't be read.
    Kept {
        /// What is wrong with it.
        damage: Damage,
        /// The damaged file.
        file: PathBuf,
        /// Where the damaged part is kept: in a copy, or else still in the file.
        place: PathBuf,
    },
    /// A file can't be read at all. This is said once for each file.
    Unreadable(FileError),
    /// The results can be read again.
    ReadRecovered,
    /// A write has failed, and will be tried again. This is said once, until writing works.
    WriteFailed(FileError),
    /// Every write that failed has now been made.
    WriteRecovered,
}
