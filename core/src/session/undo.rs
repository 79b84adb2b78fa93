//! What it takes to undo a change.

use crate::history::{Event, Id, StoredName};

/// What a change has done. [`Session::undo`](super::Session::undo) reverses it.
#[derive(Default)]
pub struct Undo {
    /// The change in the bin to put back.
    pub(super) change: Option<Id>,
    /// What a restore has added.
    pub(super) added: Vec<Id>,
    /// The versions that a restore has replaced.
    pub(super) replaced: Vec<Event>,
    /// The names as they were.
    pub(super) names: Vec<StoredName>,
    /// Who was playing.
    pub(super) player: Option<String>,
}

impl Undo {
    pub(super) fn of_change(change: Id) -> Self {
        Self { change: Some(change), ..Self::default() }
    }
}
