//! A change to one name in one record.

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::result::Role;

/// Changes a name in the earlier records that have its id. Of two renames, the later counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rename {
    /// The records' id.
    pub id: Id,
    /// Which of their names changes.
    pub role: Role,
    /// The new name.
    pub name: String,
    /// The merges and removals that this name has been through, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub origins: Vec<Origin>,
}

/// What a name was before a merge or a removal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The id of that change in the bin.
    pub change: Id,
    /// The old name. It is erased when the change is emptied from the bin.
    pub was: Option<String>,
}

/// A name, and where it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredName {
    /// The id of the result, save or other record that holds the name.
    pub id: Id,
    /// Which of that record's names it is.
    pub role: Role,
    /// The name as it is now.
    pub name: String,
}
