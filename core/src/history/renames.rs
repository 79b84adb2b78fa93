//! The latest value of each name that has been changed.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::event::Rename;
use super::id::Id;
use super::result::Role;

/// A name, and where it is stored.
#[derive(Clone, Debug)]
pub struct StoredName {
    /// The id of the result, save or other record that holds the name.
    pub id: Id,
    pub role: Role,
    pub name: String,
}

/// The rename that counts for each name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Renames(HashMap<(Id, Role), Rename>);

impl Renames {
    /// The later rename wins. In a tie the greater name does, so that their order doesn't matter.
    pub fn add(&mut self, new: Rename) {
        let key = (new.id, new.role);
        let wins = self.0.get(&key).is_none_or(|old| (new.at, &new.name) > (old.at, &old.name));
        if wins {
            self.0.insert(key, new);
        }
    }

    /// Gives a name its latest value. Returns whether that changed it.
    pub fn update(&self, id: Id, role: Role, name: &mut String) -> bool {
        match self.0.get(&(id, role)) {
            Some(latest) if latest.name != *name => {
                name.clone_from(&latest.name);
                true
            }
            _ => false,
        }
    }

    /// A rename that wins over the last one, even if that came from a clock that is ahead.
    pub fn next(&self, id: Id, role: Role, name: &str, now: Timestamp) -> Rename {
        let last = self.0.get(&(id, role));
        let after_last =
            last.and_then(|last| last.at.checked_add(SignedDuration::from_millis(1)).ok());
        let at = after_last.map_or(now, |after_last| after_last.max(now));
        Rename { id, role, name: name.into(), at }
    }

    /// The id of each record that has been renamed.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.keys().map(|&(id, _)| id)
    }
}
