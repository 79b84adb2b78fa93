//! What a session asks of its store.

use super::codec;
use super::error::FileError;
use super::folder::Folder;
use super::record::{encode_replay, encode_save};
use super::settings::Settings;
use crate::games::ufo::Replay;
use crate::history::{Event, Id, Save};

/// A message to a [`Store`](super::Store).
#[derive(Debug)]
pub enum Request {
    /// Write this, after everything that was asked for earlier.
    Write(Job),
    /// Read the results and the saves, which another window may have changed.
    Load,
}

/// Something to write.
#[derive(Debug)]
pub enum Job {
    /// Adds events to the results.
    Append(Vec<Event>),
    /// Writes the replay of the result with this id.
    Replay(Id, Replay),
    /// Writes a game in progress.
    Save(Box<Save>),
    /// Removes the game in progress with this id.
    RemoveSave(Id),
    /// Writes the settings.
    Settings(Box<Settings>),
    /// Takes what has been deleted off the disk.
    Erase,
}

impl Job {
    pub(super) fn run(&self, folder: &Folder) -> Result<(), FileError> {
        match self {
            Self::Append(events) => folder.append(events),
            Self::Replay(id, replay) => folder.write_replay(*id, replay),
            Self::Save(save) => folder.write_save(save),
            Self::RemoveSave(id) => folder.remove_save(*id),
            Self::Settings(settings) => folder.write_settings(settings),
            Self::Erase => {
                let (archive, _) = folder.load_archive()?;
                folder.erase_deleted(&archive)?;
                Ok(())
            }
        }
    }

    /// Whether this job makes an earlier one needless.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(new), Self::Save(old)) => new.attempt.id == old.attempt.id,
            // Otherwise a save that failed would be written after its removal.
            (Self::RemoveSave(id), Self::Save(old)) => *id == old.attempt.id,
            (Self::Settings(_), Self::Settings(_)) | (Self::Erase, Self::Erase) => true,
            _ => false,
        }
    }

    /// The games that would be lost if this job never ran, as lines of a backup.
    pub(super) fn backup_lines(&self) -> String {
        match self {
            Self::Append(events) => events.iter().map(codec::encode).collect(),
            Self::Replay(id, replay) => encode_replay(*id, replay),
            Self::Save(save) => encode_save(save),
            Self::RemoveSave(_) | Self::Settings(_) | Self::Erase => String::new(),
        }
    }
}
