//! What a session asks of its store.

use super::item::{Item, encode_record};
use super::replays::encode_replay;
use super::settings::Setting;
use crate::games::ufo::Replay;
use crate::history::{DefaultNames, Id, Record};

/// A message to a [`Store`](super::Store).
#[derive(Debug)]
pub enum Request {
    /// Write this, after everything that was asked for earlier.
    Write(WriteJob),
    /// Read what other writers have stored. The names are for old data that names no player.
    Load(DefaultNames),
    /// Keep the folder in step with this shared one, or with none.
    Share(Option<String>),
}

/// Something to write.
#[derive(Debug)]
pub enum WriteJob {
    /// Adds records. After a crash, either all of them are there or none is.
    Records(Vec<Record>),
    /// Writes the replay of the result with this id.
    Replay(Id, Box<Replay>),
    /// Changes some of the settings.
    Settings(Vec<Setting>),
}

impl WriteJob {
    /// What it would write, as lines of a backup.
    pub(super) fn backup_lines(&self) -> String {
        match self {
            Self::Records(records) => records.iter().map(encode_record).collect(),
            Self::Replay(id, replay) => encode_replay(*id, replay),
            Self::Settings(settings) => {
                settings.iter().map(|setting| Item::Setting(setting.clone()).encode()).collect()
            }
        }
    }
}
