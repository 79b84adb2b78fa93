//! Every kind of record that the data folder holds.

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use roundel_core::games::ufo::Replay;
use roundel_core::history::{Event, Id, Save};

/// One JSON object in a stored file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Record {
    Save(Save),
    Replay(StoredReplay),
    Settings(Box<Settings>),
    Backup(Manifest),
    /// A line of `results.jsonl`.
    #[serde(untagged)]
    Event(Event),
}

impl Record {
    /// Reads the record whose `type` is `kind`. This is several times faster than a derived
    /// reader, which would buffer the whole record to find its tag.
    pub(super) fn parse(kind: &str, json: &str) -> Option<Self> {
        use serde_json::from_str;
        let record = match kind {
            "result" => from_str(json).map(Event::Result).map(Self::Event),
            "abandon" => from_str(json).map(Event::Abandon).map(Self::Event),
            "rename" => from_str(json).map(Event::Rename).map(Self::Event),
            "delete" => from_str(json).map(Event::Delete).map(Self::Event),
            "review" => from_str(json).map(Event::Review).map(Self::Event),
            "solved" => from_str(json).map(Event::Solved).map(Self::Event),
            "player" => from_str(json).map(Event::Player).map(Self::Event),
            "rounds" => from_str(json).map(Event::Rounds).map(Self::Event),
            "study" => from_str(json).map(Event::Study).map(Self::Event),
            "save" => from_str(json).map(Self::Save),
            "replay" => from_str(json).map(Self::Replay),
            "settings" => {
                from_str(json).map(|fields| Self::Settings(Settings::salvage(fields).0.into()))
            }
            "backup" => from_str(json).map(Self::Backup),
            _ => return None,
        };
        record.ok()
    }

    /// The game that it holds something of. A deletion holds nothing but the id.
    pub(super) fn game_id(&self) -> Option<Id> {
        match self {
            Self::Event(Event::Delete(_)) | Self::Settings(_) | Self::Backup(_) => None,
            Self::Event(event) => Some(event.id()),
            Self::Save(save) => Some(save.attempt.id),
            Self::Replay(stored) => Some(stored.id),
        }
    }

    pub(super) fn into_event(self) -> Option<Event> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }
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
    /// How many follow, so that a backup that was cut short can be told.
    pub records: usize,
}
