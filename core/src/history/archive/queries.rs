//! What an archive can be asked.

use jiff::Timestamp;
use jiff::civil::Date;

use super::state::Archive;
use crate::history::archived::ArchivedResult;
use crate::history::event::{Abandon, Delete, Event, Reviewed};
use crate::history::id::Id;
use crate::history::player::{PlayerKey, Roster};
use crate::history::renames::StoredName;
use crate::history::result::Role;
use crate::history::save::{Party, Save};
use crate::history::study::Study;
use crate::history::table::ScoreTable;

impl Archive {
    /// Every result, oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.results.iter().filter(|result| !result.is_deleted)
    }

    /// The results that a player had a part in, oldest first.
    pub fn results_of(
        &self,
        player: PlayerKey,
    ) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.places.get(&player).into_iter().flatten().map(|&place| &self.results[place])
    }

    /// The result whose [place](ArchivedResult::place) this is.
    pub fn at(&self, place: usize) -> Option<&ArchivedResult> {
        self.results.get(place)
    }

    /// The result with this id. Recent ones are found fastest.
    pub fn get(&self, id: Id) -> Option<&ArchivedResult> {
        self.results().rfind(|result| result.id == id)
    }

    /// The games that were given up, oldest first.
    pub fn abandons(&self) -> &[Abandon] {
        &self.abandons
    }

    /// Every study, oldest first.
    pub fn studies(&self) -> &[Study] {
        &self.studies
    }

    /// The studies to list as kept games, newest first.
    ///
    /// The study of a game that was played here is listed only while it has variations.
    pub fn kept(&self) -> impl Iterator<Item = &Study> {
        let is_listed =
            |study: &&Study| !study.variations.is_empty() || !self.finished.contains(&study.id);
        self.studies.iter().rev().filter(is_listed)
    }

    /// The study with this id.
    pub fn study(&self, id: Id) -> Option<&Study> {
        self.studies.iter().find(|study| study.id == id)
    }

    /// The most thorough review of a game.
    pub fn review(&self, id: Id) -> Option<&Reviewed> {
        self.reviews.get(&id)
    }

    /// The days on which a mistake was put right.
    pub fn days_solved(&self, id: Id, ply: usize) -> impl Iterator<Item = Date> {
        self.solved.get(&(id, ply)).into_iter().flatten().copied()
    }

    /// The last perfect round of a Classic game, or 0. `None` until its replay has been searched.
    pub fn perfect_round(&self, id: Id) -> Option<u32> {
        self.perfect_rounds.get(&id).copied()
    }

    /// Whether this game ever reached its end, even if its result has been deleted.
    pub fn has_finished(&self, id: Id) -> bool {
        self.finished.contains(&id) || self.is_deleted(id)
    }

    /// Whether a save may be continued. A crash can leave the save of a game that has finished.
    pub fn is_open(&self, save: &Save) -> bool {
        !self.has_finished(save.attempt.id)
    }

    /// Whether `table` is a Daily at which a player has had their ranked try.
    pub fn has_tried(&self, table: ScoreTable, player: PlayerKey) -> bool {
        if table.daily().is_none() {
            return false;
        }

        let gave_up =
            |abandon: &Abandon| abandon.table == table && PlayerKey::of(&abandon.player) == player;
        let finished =
            |result: &ArchivedResult| result.player_key == player && result.table() == table;
        self.abandons.iter().any(gave_up) || self.results.iter().any(finished)
    }

    /// Whether the game with this id has been deleted.
    pub fn is_deleted(&self, id: Id) -> bool {
        self.deleted.contains(&id)
    }

    /// Whether anything has ever been deleted.
    pub fn has_deletions(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Whether the events held data of something that is deleted, and so has yet to be erased.
    pub(crate) fn has_remains(&self) -> bool {
        let mut mentioned = (self.finished.iter().copied())
            .chain(self.reviews.keys().copied())
            .chain(self.perfect_rounds.keys().copied())
            .chain(self.renames.ids())
            .chain(self.solved.keys().map(|&(id, _)| id));
        self.has_other_remains || mentioned.any(|id| self.is_deleted(id))
    }

    /// The events that keep later tries at a Daily unranked, once a deleted first try is erased.
    pub(crate) fn first_try_marks(&self) -> Vec<Event> {
        let mut marks = Vec::new();
        for result in &self.results {
            if result.is_deleted
                && !result.is_retry
                && let Some(checksum) = result.daily_checksum()
                && !self.deleted_tries.contains_key(&checksum)
            {
                marks.push(Event::Delete(Delete { id: result.id, first_try: Some(checksum) }));
            }
        }
        marks
    }

    /// Everyone who has a result, or was added.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The roster, with those who have only a game in progress.
    pub fn roster_with<'a>(&self, saves: impl IntoIterator<Item = &'a Save>) -> Roster {
        let mut roster = self.roster.clone();
        for save in saves.into_iter().filter(|save| self.is_open(save)) {
            for (role, name) in save.party.roles().filter(|(_, name)| !name.is_empty()) {
                let mut name = name.to_owned();
                self.renames.update(save.attempt.id, role, &mut name);
                roster.include(&name);
            }
        }
        roster
    }

    /// The players of the game with this id, as they are called now.
    pub fn under_latest_names(&self, id: Id, party: &Party) -> Party {
        let mut party = party.clone();
        self.renames.update(id, Role::Player, &mut party.player);
        if let Some(friend) = &mut party.friend {
            self.renames.update(id, Role::Friend, friend);
        }
        party
    }

    /// The event that gives one record's player or friend a new name.
    pub fn rename(&self, id: Id, role: Role, name: &str, now: Timestamp) -> Event {
        Event::Rename(self.renames.next(id, role, name, now))
    }

    /// Every place where a player's name is stored.
    pub(crate) fn stored_names(&self, player: PlayerKey) -> Vec<StoredName> {
        let mut found = Vec::new();
        let mut add_if_theirs = |id, role, name: &String| {
            if PlayerKey::of(name) == player {
                found.push(StoredName { id, role, name: name.clone() });
            }
        };

        for result in self.results_of(player) {
            add_if_theirs(result.id, Role::Player, &result.player);
            if let Some(friend) = &result.friend {
                add_if_theirs(result.id, Role::Friend, friend);
            }
        }
        for abandon in &self.abandons {
            add_if_theirs(abandon.id, Role::Player, &abandon.player);
        }
        for record in &self.player_records {
            add_if_theirs(record.id, Role::Player, &record.name);
        }
        for study in &self.studies {
            add_if_theirs(study.id, Role::Player, &study.player);
        }
        found
    }
}
