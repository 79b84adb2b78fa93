//! The lines of format 1.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, from_str};

use crate::history::{
    Abandon, GameResult, Id, PlayerRecord, Reviewed, Role, Rounds, SavedPlay, Series, Solved, Study,
};
use crate::store::codec;
use crate::store::item::Count;
use crate::store::scanner::{Header, Parse};

const FORMAT: u64 = 1;

/// One JSON object of format 1, other than a replay. Replays haven't changed.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum OldLine {
    Result(GameResult),
    Abandon(Abandon),
    Review(Reviewed),
    Solved(Solved),
    Player(PlayerRecord),
    Rounds(Rounds),
    Study(Study),
    Rename(OldRename),
    Delete(OldDelete),
    Save(Box<OldSave>),
    Settings(Map<String, Value>),
    Backup(Count),
    /// A line that has failed its check.
    #[serde(skip)]
    Altered(Box<Self>),
}

#[derive(Serialize, Deserialize)]
pub struct OldRename {
    pub id: Id,
    pub role: Role,
    pub name: String,
    pub at: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub struct OldDelete {
    pub id: Id,
    /// For a first try at a Daily, a checksum of the table and the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct OldSave {
    pub ticket: Ticket,
    pub progress: SavedPlay,
    /// The first release named no player.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Series>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub struct Ticket {
    pub id: Id,
    pub ranked: bool,
    pub presses: [u32; 3],
}

impl Parse for OldLine {
    fn parse(header: &Header<'_>, json: &str) -> Option<Self> {
        if header.format > FORMAT {
            return None;
        }

        let line = match &*header.kind {
            "result" => from_str(json).map(Self::Result),
            "abandon" => from_str(json).map(Self::Abandon),
            "review" => from_str(json).map(Self::Review),
            "solved" => from_str(json).map(Self::Solved),
            "player" => from_str(json).map(Self::Player),
            "rounds" => from_str(json).map(Self::Rounds),
            "study" => from_str(json).map(Self::Study),
            "rename" => from_str(json).map(Self::Rename),
            "delete" => from_str(json).map(Self::Delete),
            "save" => from_str(json).map(Self::Save),
            "settings" => from_str(json).map(Self::Settings),
            "backup" => from_str(json).map(Self::Backup),
            _ => return None,
        };
        line.ok()
    }

    /// Format 1 accepts a line that has no check.
    fn matches_check(&self, check: &str) -> bool {
        check.is_empty() || codec::checksum_of(FORMAT, self) == check
    }

    fn into_altered(self) -> Option<Self> {
        Some(Self::Altered(Box::new(self)))
    }
}
