//! What an archive holds.

use std::collections::{BTreeSet, HashMap, HashSet};

use fnv::FnvHashMap;
use jiff::civil::Date;

use crate::history::archived::ArchivedResult;
use crate::history::event::{Abandon, PlayerRecord, Reviewed};
use crate::history::id::Id;
use crate::history::player::{PlayerKey, Roster};
use crate::history::renames::Renames;
use crate::history::study::Study;

/// Every result, with its renames, review and deletion applied.
///
/// It is collected from [`Event`](crate::history::Event)s. Neither their order nor repeats matter.
///
/// ```
/// use roundel_core::history::{Archive, Event, Id, PlayerRecord, Role};
///
/// let id = Id::new(1);
/// let at = "2026-03-01T12:00:00Z".parse()?;
/// let added = Event::Player(PlayerRecord { id, at, name: "Ann".into(), picture: 3 });
/// let renamed = Archive::default().rename(id, Role::Player, "Annie", at);
///
/// let archive: Archive = [renamed, added.clone(), added].into_iter().collect();
/// assert_eq!(archive.roster().len(), 1);
/// assert_eq!(archive.roster()[0].name, "Annie");
/// # Ok::<(), jiff::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Oldest first. Deleted results stay here until they are erased from the file.
    pub(super) results: Vec<ArchivedResult>,
    /// The indices of each player's results, so that one player's history needn't read everyone's.
    pub(super) places: FnvHashMap<PlayerKey, Vec<usize>>,
    pub(super) abandons: Vec<Abandon>,
    pub(super) player_records: Vec<PlayerRecord>,
    pub(super) studies: Vec<Study>,
    pub(super) roster: Roster,
    /// The id of every result.
    pub(super) finished: HashSet<Id>,
    pub(super) deleted: HashSet<Id>,
    /// The ids of deleted first tries at Dailies, by their checksums.
    pub(super) deleted_tries: HashMap<u32, Id>,
    /// Whether a deleted player's record, study or given-up game was among the events.
    pub(super) has_other_remains: bool,
    pub(super) perfect_rounds: HashMap<Id, u32>,
    pub(super) renames: Renames,
    pub(super) reviews: HashMap<Id, Reviewed>,
    /// The days on which each mistake was put right, by its game and its ply.
    pub(super) solved: HashMap<(Id, usize), BTreeSet<Date>>,
}
