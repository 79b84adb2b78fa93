//! Every kind of record that the data folder holds.

use serde::{Deserialize, Serialize};
use serde_json::from_str;

use super::codec;
use super::settings_file::SettingsFile;
use crate::games::ufo::Replay;
use crate::history::{Event, EventKind, Id, Save};

/// What the name of a saved replay ends with. A replay is still recognised under any other name.
pub const REPLAY_EXTENSION: &str = "hitufo";

/// One JSON object in a stored file.
#[derive(Clone, Debug, PartialEq, Serialize, strum::EnumDiscriminants)]
#[serde(tag = "type", rename_all = "lowercase")]
#[strum_discriminants(name(RecordKind), derive(strum::EnumString))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Record {
    Save(Save),
    Replay(StoredReplay),
    Settings(Box<SettingsFile>),
    Backup(Manifest),
    /// A line of `results.jsonl`.
    #[serde(untagged)]
    Event(Event),
}

/// A replay, with the id of its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredReplay {
    pub id: Id,
    pub replay: Replay,
}

/// A backup's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// How many records follow. A backup with fewer was cut short.
    pub records: usize,
}

impl Record {
    /// Reads the record whose `type` is `kind`.
    ///
    /// A derived reader would buffer the whole record to find its tag, which is several times slower.
    pub fn parse(kind: &str, json: &str) -> Option<Self> {
        if let Ok(kind) = kind.parse() {
            return parse_event(kind, json).ok().map(Self::Event);
        }

        match kind.parse().ok()? {
            RecordKind::Save => from_str(json).ok().map(Self::Save),
            RecordKind::Replay => from_str(json).ok().map(Self::Replay),
            RecordKind::Backup => from_str(json).ok().map(Self::Backup),
            RecordKind::Settings => {
                let (settings, _) = SettingsFile::salvage(from_str(json).ok()?);
                Some(Self::Settings(settings.into()))
            }
            // An event is tagged with its own kind.
            RecordKind::Event => None,
        }
    }

    /// The id of the game whose data this is. A deletion holds no data of its game.
    pub fn game_id(&self) -> Option<Id> {
        match self {
            Self::Event(Event::Delete(_)) | Self::Settings(_) | Self::Backup(_) => None,
            Self::Event(event) => Some(event.id()),
            Self::Save(save) => Some(save.attempt.id),
            Self::Replay(stored) => Some(stored.id),
        }
    }

    pub fn into_event(self) -> Option<Event> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }

    pub fn into_replay(self) -> Option<Replay> {
        if let Self::Replay(stored) = self { Some(stored.replay) } else { None }
    }
}

fn parse_event(kind: EventKind, json: &str) -> serde_json::Result<Event> {
    match kind {
        EventKind::Result => from_str(json).map(Event::Result),
        EventKind::Abandon => from_str(json).map(Event::Abandon),
        EventKind::Rename => from_str(json).map(Event::Rename),
        EventKind::Delete => from_str(json).map(Event::Delete),
        EventKind::Review => from_str(json).map(Event::Review),
        EventKind::Solved => from_str(json).map(Event::Solved),
        EventKind::Player => from_str(json).map(Event::Player),
        EventKind::Rounds => from_str(json).map(Event::Rounds),
        EventKind::Study => from_str(json).map(Event::Study),
    }
}

/// The contents of a replay's file.
pub fn encode_replay(id: Id, replay: &Replay) -> String {
    codec::encode(&Record::Replay(StoredReplay { id, replay: replay.clone() }))
}

/// The contents of a save's file.
pub fn encode_save(save: &Save) -> String {
    codec::encode(&Record::Save(save.clone()))
}
