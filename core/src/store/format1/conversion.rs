//! Turns the lines of format 1 into records.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::{OldDelete, OldLine, OldRename, OldSave};
use super::profiles::OldSettings;
use crate::games::Game;
use crate::games::duel::{Opponent, Seat};
use crate::history::{
    About, Attempt, DefaultNames, Delete, Event, GameResult, Id, Ledger, Order, Party, Record,
    Rename, Role, Save, SavedPlay, folded,
};
use crate::store::endings::part_endings;
use crate::store::settings::{Setting, Settings};

/// Format 1 had no bin. Its deletions become one change that has already been emptied.
const OLD_DELETIONS: Id = Id::new(1);

/// The lines of a folder or of a backup. Each can change what the others mean.
#[derive(Default)]
pub struct OldData {
    records: Vec<Record>,
    renames: FxHashMap<(Id, Role), OldRename>,
    deleted: BTreeSet<Id>,
    /// The checksums of first tries at a Daily that have been deleted.
    deleted_tries: FxHashSet<u32>,
    saves: Vec<OldSave>,
    /// The first is the folder's own, and any others are a sync tool's copies.
    settings: Vec<OldSettings>,
}

/// What old data says, in today's terms.
#[derive(Default)]
pub struct Converted {
    pub records: Vec<Record>,
    pub settings: Vec<Setting>,
}

impl OldData {
    /// Returns whether all that the line says was taken.
    pub fn add(&mut self, line: OldLine) -> bool {
        self.add_marked(line, false)
    }

    fn add_marked(&mut self, line: OldLine, is_altered: bool) -> bool {
        let event = match line {
            OldLine::Result(result) => Event::Result(result),
            OldLine::Abandon(abandon) => Event::Abandon(abandon),
            OldLine::Review(review) => Event::Review(review),
            OldLine::Solved(solved) => Event::Solved(solved),
            OldLine::Player(player) => Event::Player(player),
            OldLine::Rounds(rounds) => Event::Rounds(rounds),
            OldLine::Study(study) => Event::Study(study),
            OldLine::Altered(line) => return self.add_marked(*line, true),
            OldLine::Rename(rename) => return self.add_rename(rename),
            OldLine::Delete(delete) => return !is_altered && self.add_deletion(&delete),
            OldLine::Save(save) => return self.add_save(*save, is_altered),
            OldLine::Settings(fields) => return self.add_settings(OldSettings(fields)),
            OldLine::Backup(_) => return false,
        };
        self.records.push(Record { is_altered, ..event.into() });
        true
    }

    fn add_rename(&mut self, new: OldRename) -> bool {
        let place = (new.id, new.role);
        if self.renames.get(&place).is_none_or(|old| (new.at, &new.name) > (old.at, &old.name)) {
            self.renames.insert(place, new);
        }
        true
    }

    fn add_deletion(&mut self, delete: &OldDelete) -> bool {
        self.deleted.insert(delete.id);
        self.deleted_tries.extend(delete.first_try);
        true
    }

    fn add_save(&mut self, mut old: OldSave, is_altered: bool) -> bool {
        old.ticket.ranked &= !is_altered;
        let is_playable = save_of(&old, &DefaultNames::default()).summary().is_some();
        if is_playable {
            self.saves.push(old);
        }
        is_playable
    }

    fn add_settings(&mut self, settings: OldSettings) -> bool {
        let is_valid = settings.is_valid();
        self.settings.push(settings);
        is_valid
    }

    /// The ids that have a rename or a study, and the families of the saves.
    pub fn changeable_ids(&self) -> impl Iterator<Item = Id> {
        let studies = self.records.iter().filter(|record| matches!(record.event, Event::Study(_)));
        let families = self.saves.iter().map(|save| save.ticket.id);
        self.renames
            .keys()
            .map(|&(id, _)| id)
            .chain(studies.map(|record| record.event.id()))
            .chain(families)
    }

    /// The device's settings, where they aren't the defaults.
    pub fn device_settings(&self) -> Vec<Setting> {
        let settings = self.settings.first().map(OldSettings::device).unwrap_or_default();
        settings.changes_since(&Settings::default(), Order::FIRST)
    }

    /// `defaults` name a player who never chose a name. `known` is what is there already.
    pub fn convert(mut self, defaults: &DefaultNames, known: &Ledger) -> Converted {
        let mut records = std::mem::take(&mut self.records);
        let latest = records.iter().map(|record| record.order).max().unwrap_or(Order::FIRST);

        self.add_saves_to(&mut records, defaults);
        self.apply_changes(&mut records);
        keep_latest_studies(&mut records);
        part_endings(&mut records, known);
        for record in &mut records {
            if let Event::Save(save) = &mut record.event {
                give_own_id(save);
            }
        }

        let has_classic = self
            .saves
            .iter()
            .any(|save| save.player.is_empty() && matches!(save.progress, SavedPlay::Ufo { .. }));
        for settings in &self.settings {
            records.extend(settings.preferences(defaults, has_classic, latest));
        }
        if self.settings.is_empty() && has_classic {
            records.extend(OldSettings(serde_json::Map::new()).preferences(defaults, true, latest));
        }

        records.extend(self.renames_and_deletions());
        Converted { settings: self.device_settings(), records }
    }

    /// A crash could leave the save of a game that has finished. That one isn't added.
    fn add_saves_to(&self, records: &mut Vec<Record>, defaults: &DefaultNames) {
        let names =
            self.settings.first().map_or(defaults.clone(), |settings| settings.names(defaults));
        for old in &self.saves {
            let save = save_of(old, &names);
            let ends_it = |record: &Record| match &record.event {
                Event::Result(result) => result.id == save.attempt.id && save.is_ended_by(result),
                _ => false,
            };
            if !records.iter().any(ends_it) {
                records.push(Event::Save(Box::new(save)).into());
            }
        }
    }

    /// Drops what was deleted, and gives the rest its latest names.
    fn apply_changes(&self, records: &mut Vec<Record>) {
        records.retain(|record| !self.deleted.contains(&record.event.id()));

        for record in records {
            let id = record.event.id();
            for (role, name) in record.event.names_mut() {
                if let Some(rename) = self.renames.get(&(id, role)) {
                    name.clone_from(&rename.name);
                }
            }
            if let Event::Result(result) = &mut record.event
                && daily_checksum(result).is_some_and(|sum| self.deleted_tries.contains(&sum))
            {
                result.ranked = false;
            }
        }
    }

    /// These records change what an earlier conversion of the same folder has made.
    fn renames_and_deletions(&self) -> Vec<Record> {
        let mut records = Vec::new();
        for old in self.renames.values().filter(|old| !self.deleted.contains(&old.id)) {
            let rename =
                Rename { id: old.id, role: old.role, name: old.name.clone(), origins: Vec::new() };
            records.push(Record::new(Event::Rename(rename), Order::at(old.at)));
        }

        let deleted: Vec<Id> = self.deleted.iter().copied().collect();
        for targets in deleted.chunks(Delete::MOST_TARGETS) {
            records
                .push(Event::Delete(Delete { id: OLD_DELETIONS, targets: targets.into() }).into());
        }
        if !deleted.is_empty() {
            records.push(Event::Emptied(About { id: OLD_DELETIONS }).into());
        }
        records
    }
}

/// The first release's saves name no player. They belong to whoever was playing.
fn save_of(old: &OldSave, names: &DefaultNames) -> Save {
    let attempt =
        Attempt { presses: old.ticket.presses, ..Attempt::new(old.ticket.id, old.ticket.ranked) };
    let party =
        Party { player: old.player.clone(), friend: old.friend.clone(), series: old.sitting };
    let at = old.at.unwrap_or(Timestamp::UNIX_EPOCH);
    let mut save = Save { attempt, play: old.progress.clone(), party, at };

    if old.player.is_empty() {
        save.party.player.clone_from(&names.player);
        if let SavedPlay::Board(_, moves) = &mut save.play
            && moves.setup.opponent == Opponent::Friend
        {
            save.party.friend = Some(names.friend.clone());
            moves.setup.seat = Seat::First;
        }
    }
    save
}

/// In format 1, every copy of a save had one id. Each becomes a fork of its own.
fn give_own_id(save: &mut Save) {
    let play = serde_json::to_vec(&save.play).unwrap_or_default();
    save.attempt = save.attempt.continued_as(save.attempt.id.derived(&play));
}

/// In format 1, each version of a study took the place of all earlier ones.
fn keep_latest_studies(records: &mut Vec<Record>) {
    let mut latest: FxHashMap<Id, Order> = FxHashMap::default();
    for record in records.iter().filter(|record| matches!(record.event, Event::Study(_))) {
        let order = latest.entry(record.event.id()).or_default();
        *order = record.order.max(*order);
    }
    records.retain(|record| match &record.event {
        Event::Study(study) => latest[&study.id] == record.order,
        _ => true,
    });
}

/// A number that is the same for all of one player's tries at one Daily. Other games have none.
fn daily_checksum(result: &GameResult) -> Option<u32> {
    if result.game != Game::Ufo {
        return None;
    }
    let table = result.table();
    table.daily()?;

    let json = serde_json::to_vec(&(table, folded(&result.player))).ok()?;
    Some(crc32fast::hash(&json))
}
