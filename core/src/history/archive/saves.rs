//! An archive's games in progress.

use rustc_hash::{FxHashMap, FxHashSet};

use super::state::Archive;
use crate::history::event::{About, Event, EventKind};
use crate::history::id::Id;
use crate::history::order::Order;
use crate::history::record::{Key, Record};
use crate::history::result::Role;
use crate::history::save::{Party, Save, leads_to};

impl Archive {
    /// Everyone's games in progress, oldest first. A game that has forked is two games.
    pub fn saves(&self) -> &[Save] {
        &self.saves
    }

    /// The game in progress with this id.
    pub fn save(&self, id: Id) -> Option<&Save> {
        self.saves.iter().find(|save| save.attempt.id == id)
    }

    /// The order of the newest save that has had this id.
    pub(crate) fn save_order(&self, id: Id) -> Option<Order> {
        Some(self.ledger.version(Key::new(EventKind::Save, id))?.order)
    }

    /// The players of a game, as they are called now. `party` was right as of `order`.
    pub(crate) fn under_latest_names(&self, id: Id, party: &Party, order: Order) -> Party {
        let mut party = party.clone();
        if let Some(name) = self.ledger.new_name(id, Role::Player, order) {
            party.player = name.into();
        }
        if let Some(friend) = &mut party.friend
            && let Some(name) = self.ledger.new_name(id, Role::Friend, order)
        {
            *friend = name.into();
        }
        party
    }

    /// The records that end each save whose moves are all in another fork of its game.
    ///
    /// Such a save isn't listed. Ending it keeps it from showing when that other fork is erased.
    pub(crate) fn end_redundant_saves(&self) -> Vec<Record> {
        let listed: FxHashSet<Id> = self.saves.iter().map(|save| save.attempt.id).collect();

        let mut records = Vec::new();
        for record in self.present(EventKind::Save) {
            let id = record.event.id();
            if !listed.contains(&id) {
                records.push(Record::new(Event::Continued(About { id }), record.order));
            }
        }
        records
    }

    pub(super) fn list_saves(&mut self) {
        self.drop_what_is_over(EventKind::Save);

        let mut open = Vec::new();
        for record in self.present(EventKind::Save) {
            if let Event::Save(save) = &record.event {
                let mut save = Save::clone(save);
                save.attempt.ranked &=
                    !record.is_altered && self.first_help(save.attempt.family()).is_none();
                open.push(save);
            }
        }

        let mut forks: FxHashMap<Id, Vec<&Save>> = FxHashMap::default();
        for save in &open {
            forks.entry(save.attempt.family()).or_default().push(save);
        }

        let mut redundant = FxHashSet::default();
        for family in forks.values() {
            for (index, save) in family.iter().enumerate() {
                if self.is_redundant(save, &family[..index], &family[index + 1..]) {
                    redundant.insert(save.attempt.id);
                }
            }
        }

        open.retain(|save| !redundant.contains(&save.attempt.id));
        self.saves = open;
    }

    /// Whether another fork has all of a save's moves. Of two equal saves, the later is listed.
    ///
    /// `earlier` and `later` are the other saves of its family.
    fn is_redundant(&self, save: &Save, earlier: &[&Save], later: &[&Save]) -> bool {
        if later.iter().any(|other| save.is_part_of(other))
            || earlier.iter().any(|other| save.is_part_of(other) && !other.is_part_of(save))
        {
            return true;
        }

        let family = save.attempt.family();
        let Some(moves) = save.transcript() else { return false };
        let mut endings = self.results_in_family(family).filter_map(|result| result.transcript());
        endings.any(|ending| leads_to(moves, ending))
    }
}
