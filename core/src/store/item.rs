//! Everything that a line of format 2 can hold.

use serde::{Deserialize, Serialize};
use serde_json::from_str;

use super::codec::{self, FORMAT};
use super::scanner::{Header, Parse};
use super::settings::Setting;
use crate::history::{Event, EventKind, Record};

/// One JSON object in a file of records or of settings, or in a backup.
#[derive(Clone, Debug, PartialEq, Serialize, strum::EnumDiscriminants)]
#[serde(tag = "type", rename_all = "lowercase")]
#[strum_discriminants(name(ItemKind), derive(strum::EnumString))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
#[expect(clippy::large_enum_variant, reason = "nearly every item is a record, and none is kept")]
pub enum Item {
    Setting(Setting),
    /// A backup's first line.
    Backup(Count),
    /// The last line of any other file.
    End(Count),
    #[serde(untagged)]
    Record(Record),
}

/// How many other lines a file has. One with fewer was cut short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub records: usize,
}

impl Item {
    pub fn encode(&self) -> String {
        codec::encode(FORMAT, self)
    }
}

/// The line that holds a record.
pub fn encode_record(record: &Record) -> String {
    codec::encode(FORMAT, record)
}

impl Parse for Item {
    /// A derived reader would buffer the whole object to find its tag, which is several times slower.
    fn parse(header: &Header<'_>, json: &str) -> Option<Self> {
        if header.format != FORMAT {
            return None;
        }
        if let Ok(kind) = header.kind.parse() {
            let event = parse_event(kind, json).ok()?;
            let Header { order, restored, renamed, altered: is_altered, .. } = *header;
            return Some(Self::Record(Record {
                event,
                order: order?,
                restored,
                renamed,
                is_altered,
            }));
        }

        match header.kind.parse().ok()? {
            ItemKind::Setting => from_str(json).ok().map(Self::Setting),
            ItemKind::Backup => from_str(json).ok().map(Self::Backup),
            ItemKind::End => from_str(json).ok().map(Self::End),
            // A record is tagged with its event's kind.
            ItemKind::Record => None,
        }
    }

    fn matches_check(&self, check: &str) -> bool {
        codec::checksum_of(FORMAT, self) == check
    }

    fn into_altered(self) -> Option<Self> {
        match self {
            Self::Record(record) => altered(record).map(Self::Record),
            Self::Setting(_) | Self::Backup(_) | Self::End(_) => Some(self),
        }
    }
}

/// Marks a record that has failed its check. `None` if it is unsafe to act on it at all.
pub fn altered(record: Record) -> Option<Record> {
    let is_unplayable = matches!(&record.event, Event::Save(save) if save.summary().is_none());
    if is_unplayable || !record.event.is_erasable() {
        return None;
    }
    Some(Record { is_altered: true, ..record })
}

fn parse_event(kind: EventKind, json: &str) -> serde_json::Result<Event> {
    match kind {
        EventKind::Result => from_str(json).map(Event::Result),
        EventKind::Abandon => from_str(json).map(Event::Abandon),
        EventKind::Save => from_str(json).map(Event::Save),
        EventKind::Continued => from_str(json).map(Event::Continued),
        EventKind::Helped => from_str(json).map(Event::Helped),
        EventKind::Review => from_str(json).map(Event::Review),
        EventKind::Solved => from_str(json).map(Event::Solved),
        EventKind::Rounds => from_str(json).map(Event::Rounds),
        EventKind::Study => from_str(json).map(Event::Study),
        EventKind::Batch => from_str(json).map(Event::Batch),
        EventKind::Player => from_str(json).map(Event::Player),
        EventKind::Preference => from_str(json).map(Event::Preference),
        EventKind::Rename => from_str(json).map(Event::Rename),
        EventKind::Binned => from_str(json).map(Event::Binned),
        EventKind::Delete => from_str(json).map(Event::Delete),
        EventKind::Emptied => from_str(json).map(Event::Emptied),
    }
}
