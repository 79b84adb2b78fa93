//! How records are added to an archive.
//!
//! A move or a result must be stored within a frame, however long the history is. So only what a
//! record can have changed is worked out again.

use std::collections::BTreeSet;
use std::mem;

use super::state::Archive;
use crate::history::archived::ArchivedResult;
use crate::history::event::{Event, EventKind};
use crate::history::id::Id;
use crate::history::record::Record;
use crate::history::save::Save;

/// What has to be worked out again.
struct Stale {
    /// The results before this place are in order, and up to date.
    results_from: usize,
    kinds: BTreeSet<EventKind>,
    /// Whether a rename, a deletion or a restore may have changed a record of any kind.
    is_every_kind: bool,
}

impl<R: Into<Record>> FromIterator<R> for Archive {
    fn from_iter<I: IntoIterator<Item = R>>(records: I) -> Self {
        let mut archive = Self::default();
        archive.extend(records);
        archive
    }
}

impl<R: Into<Record>> Extend<R> for Archive {
    fn extend<I: IntoIterator<Item = R>>(&mut self, records: I) {
        self.add_all(|add| {
            for record in records {
                add(record.into());
            }
        });
    }
}

impl Archive {
    /// Adds each record that `supply` hands over, so that they needn't all be held at once.
    pub(crate) fn add_all<T>(&mut self, supply: impl FnOnce(&mut dyn FnMut(Record)) -> T) -> T {
        let mut stale = Stale {
            results_from: self.results.len(),
            kinds: BTreeSet::new(),
            is_every_kind: false,
        };
        let outcome = supply(&mut |record| self.add(record, &mut stale));
        self.update(&stale);
        outcome
    }

    fn add(&mut self, mut record: Record, stale: &mut Stale) {
        record.event.fit();
        let added = self.ledger.add(&record);
        if added.has_restored {
            self.touch(record.event.id(), stale);
        }
        if !added.is_newest {
            return;
        }

        let key = record.key();
        stale.kinds.insert(key.kind);
        match record.event {
            Event::Result(result) => {
                self.add_result(
                    ArchivedResult::new(result, record.order, record.is_altered),
                    stale,
                );
            }
            Event::Batch(batch) => self.add_batch(batch, record.order),
            Event::Rename(rename) => self.touch(rename.id, stale),
            Event::Delete(delete) => {
                for target in delete.targets {
                    self.touch(target, stale);
                }
            }
            Event::Continued(_) | Event::Emptied(_) => (),
            Event::Helped(_) => {
                let endings: Vec<Id> =
                    self.results_in_family(key.id).map(|result| result.id).collect();
                for id in endings {
                    self.touch_result(id, stale);
                }
                self.others.insert(key, record);
            }
            Event::Abandon(_)
            | Event::Save(_)
            | Event::Review(_)
            | Event::Solved(_)
            | Event::Rounds(_)
            | Event::Study(_)
            | Event::Player(_)
            | Event::Preference(_)
            | Event::Binned(_) => {
                self.ledger.update_names(&mut record);
                self.others.insert(key, record);
            }
        }
    }

    fn add_result(&mut self, mut result: ArchivedResult, stale: &mut Stale) {
        // A new result nearly always belongs at the end.
        let settled = &self.results[..stale.results_from];
        stale.results_from = settled.partition_point(|other| other.sort_key() < result.sort_key());

        if let Some(family) = result.family {
            let members = self.families.entry(family).or_default();
            if let Err(index) = members.binary_search(&result.id) {
                members.insert(index, result.id);
            }
        }

        let end = self.results.len();
        let place = *self.place_of.entry(result.id).or_insert(end);
        result.place = place;
        if place == end {
            self.results.push(result);
        } else {
            self.results[place] = result;
            stale.results_from = stale.results_from.min(place);
        }
    }

    /// Notes that whatever has this id may have been renamed, deleted or restored.
    fn touch(&mut self, id: Id, stale: &mut Stale) {
        stale.is_every_kind = true;
        self.touch_result(id, stale);
    }

    fn touch_result(&mut self, id: Id, stale: &mut Stale) {
        if let Some(&place) = self.place_of.get(&id) {
            self.results[place].is_stale = true;
            stale.results_from = stale.results_from.min(place);
        }
    }

    fn update(&mut self, stale: &Stale) {
        let is_stale = |kinds: &[EventKind]| {
            stale.is_every_kind || kinds.iter().any(|kind| stale.kinds.contains(kind))
        };

        if stale.is_every_kind {
            for record in self.others.values_mut() {
                self.ledger.update_names(record);
            }
        }

        self.update_results(stale.results_from);
        if is_stale(&[EventKind::Abandon]) {
            self.list_abandons();
        }
        if is_stale(&[EventKind::Abandon, EventKind::Result]) {
            self.mark_retries();
        }
        if is_stale(&[EventKind::Study]) {
            self.list_studies();
        }
        if is_stale(&[EventKind::Preference]) {
            self.list_profiles();
        }
        if is_stale(&[EventKind::Batch, EventKind::Preference]) {
            self.list_claimed_games(stale.kinds.contains(&EventKind::Batch));
        }

        let mut is_roster_stale =
            is_stale(&[EventKind::Result, EventKind::Player, EventKind::Preference]);
        if is_stale(&[EventKind::Save, EventKind::Continued, EventKind::Helped, EventKind::Result])
        {
            let before = mem::take(&mut self.saves);
            self.list_saves();
            is_roster_stale |= !names_in(&before).eq(names_in(&self.saves));
        }
        if is_roster_stale {
            self.list_players();
        }
    }
}

fn names_in(saves: &[Save]) -> impl Iterator<Item = &str> {
    saves.iter().flat_map(|save| save.party.roles()).map(|(_, name)| name)
}
