//! What the events of `results.jsonl` add up to. Neither their order nor repeats matter.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::event::{Abandon, Delete, Event, Rename, Reviewed, Solved};
use super::id::Id;
use super::result::{GameResult, Role};
use super::save::Save;

/// A result under its current names.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct ArchivedResult {
    #[deref]
    result: GameResult,
    place: usize,
    deleted: bool,
    /// A Daily game that wasn't its player's first try.
    retry: bool,
}

impl ArchivedResult {
    /// Where [`Archive::at`] finds it, until the archive changes.
    pub fn place(&self) -> usize {
        self.place
    }

    pub fn is_ranked(&self) -> bool {
        self.result.ranked && !self.retry
    }
}

/// Every result, with its names, review and deletion applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Oldest first, the deleted ones included.
    results: Vec<ArchivedResult>,
    abandons: Vec<Abandon>,
    finished: HashSet<Id>,
    deleted: HashSet<Id>,
    /// The deleted first tries at Dailies, by [`try_checksum`].
    deleted_tries: HashMap<u32, Id>,
    /// Whether a game that was given up has been deleted, but not yet erased.
    has_deleted_abandons: bool,
    names: HashMap<(Id, Role), (Timestamp, String)>,
    reviews: HashMap<Id, Reviewed>,
    /// By game and ply.
    solved: HashMap<(Id, usize), BTreeSet<Date>>,
}

impl Archive {
    /// Oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.results.iter().filter(|result| !result.deleted)
    }

    pub fn at(&self, place: usize) -> Option<&ArchivedResult> {
        self.results.get(place)
    }

    pub fn get(&self, id: Id) -> Option<&ArchivedResult> {
        self.results().rfind(|result| result.id == id)
    }

    /// Oldest first.
    pub fn abandons(&self) -> &[Abandon] {
        &self.abandons
    }

    pub fn review(&self, id: Id) -> Option<&Reviewed> {
        self.reviews.get(&id)
    }

    /// The days on which a mistake was put right.
    pub fn days_solved(&self, id: Id, ply: usize) -> impl Iterator<Item = Date> {
        self.solved.get(&(id, ply)).into_iter().flatten().copied()
    }

    /// Whether this game ever reached its end, even if its result has been deleted.
    pub fn has_finished(&self, id: Id) -> bool {
        self.finished.contains(&id) || self.is_deleted(id)
    }

    pub fn is_deleted(&self, id: Id) -> bool {
        self.deleted.contains(&id)
    }

    pub fn has_deletions(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Whether the events held more of a deleted game than its deletion.
    pub fn has_remains(&self) -> bool {
        let named = self.names.keys().map(|key| &key.0).chain(self.solved.keys().map(|key| &key.0));
        let mut mentioned = self.finished.iter().chain(self.reviews.keys()).chain(named);
        self.has_deleted_abandons || mentioned.any(|&id| self.is_deleted(id))
    }

    /// The events that must be stored before the deleted results are erased.
    pub fn first_try_marks(&self) -> Vec<Event> {
        let first_tries = self.results.iter().filter(|it| it.deleted && !it.retry);
        let mark = |result: &ArchivedResult| {
            let first_try =
                try_checksum(result).filter(|sum| !self.deleted_tries.contains_key(sum));
            first_try.map(|_| Event::Delete(Delete { id: result.id, first_try }))
        };
        first_tries.filter_map(mark).collect()
    }

    /// Whether a save may be continued. A crash can leave one behind its own result.
    pub fn is_open(&self, save: &Save) -> bool {
        !self.has_finished(save.attempt.id)
    }

    /// Everyone who has played, the most recent first.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        let mut seen = HashSet::new();
        let names = self.results().rev().flat_map(|it| [Some(&it.player), it.friend.as_ref()]);
        names.flatten().map(String::as_str).filter(move |&name| seen.insert(name))
    }

    /// The event that gives one game's player or friend a new name.
    pub fn rename(&self, id: Id, role: Role, name: &str, now: Timestamp) -> Event {
        // It must win over an earlier one even if that came from a computer whose clock is ahead.
        let after_last =
            |(last, _): &(Timestamp, _)| last.checked_add(SignedDuration::from_millis(1)).ok();
        let at = self.names.get(&(id, role)).and_then(after_last).map_or(now, |at| at.max(now));
        Event::Rename(Rename { id, role, name: name.into(), at })
    }

    /// The events that rename a player in all of their games.
    pub fn rename_everywhere(&self, old: &str, new: &str, now: Timestamp) -> Vec<Event> {
        let players = self.results().map(|it| (it.id, Role::Player, &it.player));
        let friends =
            self.results().filter_map(|it| Some((it.id, Role::Friend, it.friend.as_ref()?)));
        let quitters = self.abandons.iter().map(|it| (it.id, Role::Player, &it.player));
        let theirs = players.chain(friends).chain(quitters).filter(|(.., name)| *name == old);
        theirs.map(|(id, role, _)| self.rename(id, role, new, now)).collect()
    }

    fn apply_edits(&mut self, has_repeats: bool) {
        self.results.sort_by_key(|result| (result.finished, result.id));
        if has_repeats {
            let mut seen = HashSet::new();
            self.results.retain(|result| seen.insert(result.id));
        }
        self.abandons.sort_by_key(|abandon| (abandon.at, abandon.id));
        self.abandons.dedup_by_key(|abandon| abandon.id);
        let is_deleted = |abandon: &mut Abandon| self.deleted.contains(&abandon.id);
        self.has_deleted_abandons |= self.abandons.extract_if(.., is_deleted).count() > 0;

        let apply_name = |id, role, name: &mut String| {
            if let Some((_, newest)) = self.names.get(&(id, role)) {
                name.clone_from(newest);
            }
        };
        for abandon in &mut self.abandons {
            apply_name(abandon.id, Role::Player, &mut abandon.player);
        }
        let mut first_tries = HashMap::new();
        for abandon in self.abandons.iter().rev() {
            first_tries.insert((abandon.table, abandon.player.clone()), (abandon.at, abandon.id));
        }
        for (index, ArchivedResult { result, place, deleted, retry }) in
            (0..).zip(&mut self.results)
        {
            *place = index;
            apply_name(result.id, Role::Player, &mut result.player);
            if let Some(friend) = &mut result.friend {
                apply_name(result.id, Role::Friend, friend);
            }
            *deleted = self.deleted.contains(&result.id);
            if let Some(checksum) = try_checksum(result) {
                let this = (result.finished, result.id);
                let first =
                    first_tries.entry((result.table(), result.player.clone())).or_insert(this);
                *first = this.min(*first);
                *retry = *first != this
                    || self.deleted_tries.get(&checksum).is_some_and(|&id| id != result.id);
            }
        }
    }
}

/// The same for all of one player's tries at one Daily. `None` for any other game.
fn try_checksum(result: &GameResult) -> Option<u32> {
    let table = result.table();
    table.daily()?;
    Some(crc32fast::hash(&serde_json::to_vec(&(table, &result.player)).ok()?))
}

impl Extend<Event> for Archive {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        let (mut has_repeats, mut has_edits) = (false, false);
        for mut event in events {
            event.fit();
            has_edits |= !matches!(event, Event::Review(_) | Event::Solved(_));
            match event {
                Event::Result(result) => {
                    has_repeats |= !self.finished.insert(result.id);
                    let (place, deleted, retry) = Default::default();
                    self.results.push(ArchivedResult { result, place, deleted, retry });
                }
                Event::Abandon(abandon) => self.abandons.push(abandon),
                Event::Delete(Delete { id, first_try }) => {
                    self.deleted.insert(id);
                    if let Some(checksum) = first_try {
                        let least = self.deleted_tries.entry(checksum).or_insert(id);
                        *least = id.min(*least);
                    }
                }
                Event::Rename(Rename { id, role, name, at }) => {
                    let newest = self.names.entry((id, role)).or_insert((at, String::new()));
                    *newest = (at, name).max(std::mem::take(newest));
                }
                Event::Review(new) if self.review(new.id) < Some(&new) => {
                    _ = self.reviews.insert(new.id, new)
                }
                Event::Solved(Solved { id, ply, day }) => {
                    _ = self.solved.entry((id, ply)).or_default().insert(day)
                }
                _ => (),
            }
        }
        if has_edits {
            self.apply_edits(has_repeats);
        }
    }
}

impl FromIterator<Event> for Archive {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut archive = Self::default();
        archive.extend(events);
        archive
    }
}
