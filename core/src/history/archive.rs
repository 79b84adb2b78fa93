//! What the events of `results.jsonl` add up to. Neither their order nor repeats matter.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use fnv::FnvHashMap;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::event::{Abandon, Delete, Event, Joined, Rename, Reviewed, Rounds, Solved};
use super::id::Id;
use super::player::{PlayerKey, Roster, folded};
use super::result::{GameResult, Role};
use super::save::Save;
use super::study::Study;
use super::table::ScoreTable;
use crate::games::duel::Seat;

/// A result under its current names.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct ArchivedResult {
    #[deref]
    result: GameResult,
    pub player_key: PlayerKey,
    pub friend_key: Option<PlayerKey>,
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

    /// Where someone sat, if they played in this game.
    pub fn seat_of(&self, player: PlayerKey) -> Option<Seat> {
        if self.player_key == player {
            Some(self.transcript().map_or(Seat::First, |moves| moves.setup.player()))
        } else {
            (self.friend_key == Some(player)).then_some(Seat::Second)
        }
    }

    fn keys(result: &GameResult) -> (PlayerKey, Option<PlayerKey>) {
        (PlayerKey::of(&result.player), result.friend.as_deref().map(PlayerKey::of))
    }
}

/// One place where a player's name is stored.
#[derive(Clone, Debug)]
pub struct Signature {
    pub id: Id,
    pub role: Role,
    pub name: String,
}

/// Every result, with its names, review and deletion applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// Oldest first, the deleted ones included.
    results: Vec<ArchivedResult>,
    /// Where each player's results are, so that one player's history needn't read everyone's.
    places: FnvHashMap<PlayerKey, Vec<usize>>,
    abandons: Vec<Abandon>,
    joined: Vec<Joined>,
    studies: Vec<Study>,
    roster: Roster,
    finished: HashSet<Id>,
    deleted: HashSet<Id>,
    /// The deleted first tries at Dailies, by [`try_checksum`].
    deleted_tries: HashMap<u32, Id>,
    /// Whether a player, a study or a game that was given up has been deleted, but not yet erased.
    has_other_remains: bool,
    perfect_rounds: HashMap<Id, u32>,
    names: Names,
    reviews: HashMap<Id, Reviewed>,
    /// By game and ply.
    solved: HashMap<(Id, usize), BTreeSet<Date>>,
}

impl Archive {
    /// Oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.results.iter().filter(|result| !result.deleted)
    }

    /// Those that a player had a part in, oldest first.
    pub fn results_of(
        &self,
        player: PlayerKey,
    ) -> impl DoubleEndedIterator<Item = &ArchivedResult> {
        self.places.get(&player).into_iter().flatten().map(|&place| &self.results[place])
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

    /// Oldest first.
    pub fn studies(&self) -> &[Study] {
        &self.studies
    }

    /// The studies to list, newest first. A result's is listed only while it has variations.
    pub fn kept(&self) -> impl Iterator<Item = &Study> {
        self.studies
            .iter()
            .rev()
            .filter(|it| !it.variations.is_empty() || !self.finished.contains(&it.id))
    }

    pub fn study(&self, id: Id) -> Option<&Study> {
        self.studies.iter().find(|study| study.id == id)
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
        let mut mentioned = self
            .finished
            .iter()
            .chain(self.reviews.keys())
            .chain(self.perfect_rounds.keys())
            .chain(named);
        self.has_other_remains || mentioned.any(|&id| self.is_deleted(id))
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

    /// Whether `table` is a Daily at which a player has had their ranked try.
    pub fn has_tried(&self, table: ScoreTable, player: PlayerKey) -> bool {
        let gave_up = |it: &Abandon| it.table == table && PlayerKey::of(&it.player) == player;
        let finished = |it: &ArchivedResult| it.player_key == player && it.table() == table;
        table.daily().is_some()
            && (self.abandons.iter().any(gave_up) || self.results.iter().any(finished))
    }

    /// Whether a save may be continued. A crash can leave one behind its own result.
    pub fn is_open(&self, save: &Save) -> bool {
        !self.has_finished(save.attempt.id)
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// With those who have only a game in progress.
    pub fn roster_with<'a>(&self, saves: impl IntoIterator<Item = &'a Save>) -> Roster {
        let mut roster = self.roster.clone();
        for save in saves.into_iter().filter(|save| self.is_open(save)) {
            for (role, name) in save.party.clone().names_mut().filter(|(_, name)| !name.is_empty())
            {
                self.update_name(save.attempt.id, role, name);
                roster.include(name);
            }
        }
        roster
    }

    /// `None` until the game's replay has been looked at.
    pub fn perfect_round(&self, id: Id) -> Option<u32> {
        self.perfect_rounds.get(&id).copied()
    }

    /// Gives one of a game's names its latest value. A save is renamed as its result would be.
    pub fn update_name(&self, id: Id, role: Role, name: &mut String) {
        update_name(&self.names, id, role, name);
    }

    /// The event that gives one game's player or friend a new name.
    pub fn rename(&self, id: Id, role: Role, name: &str, now: Timestamp) -> Event {
        // It must win over an earlier one even if that came from a computer whose clock is ahead.
        let after_last =
            |(last, _): &(Timestamp, _)| last.checked_add(SignedDuration::from_millis(1)).ok();
        let at = self.names.get(&(id, role)).and_then(after_last).map_or(now, |at| at.max(now));
        Event::Rename(Rename { id, role, name: name.into(), at })
    }

    /// Every place where a player's name is.
    pub fn signatures(&self, player: PlayerKey) -> Vec<Signature> {
        let players = self
            .results_of(player)
            .filter(|it| it.player_key == player)
            .map(|it| (it.id, Role::Player, &it.player));
        let friends = self.results_of(player).filter(|it| it.friend_key == Some(player));
        let friends = friends.filter_map(|it| Some((it.id, Role::Friend, it.friend.as_ref()?)));
        let quitters = self.abandons.iter().map(|it| (it.id, Role::Player, &it.player));
        let others = quitters.chain(self.joined.iter().map(|it| (it.id, Role::Player, &it.name)));
        let others = others.chain(self.studies.iter().map(|it| (it.id, Role::Player, &it.player)));
        let all =
            players.chain(friends).chain(others.filter(|(.., name)| PlayerKey::of(name) == player));
        all.map(|(id, role, name)| Signature { id, role, name: name.clone() }).collect()
    }

    fn apply_edits(&mut self, has_repeats: bool) {
        self.results.sort_by_key(|result| (result.finished, result.id));
        if has_repeats {
            let mut seen = HashSet::new();
            self.results.retain(|result| seen.insert(result.id));
        }
        self.abandons.sort_by_key(|abandon| (abandon.at, abandon.id));
        self.abandons.dedup_by_key(|abandon| abandon.id);
        self.joined.sort_by_key(|joined| (joined.at, joined.id));
        self.joined.dedup_by_key(|joined| joined.id);
        self.studies.sort_by_key(|study| (study.id, Reverse(study.at)));
        self.studies.dedup_by_key(|study| study.id);
        self.studies.sort_by_key(|study| study.at);
        self.has_other_remains |=
            self.studies.extract_if(.., |it| self.deleted.contains(&it.id)).count() > 0;
        let before = self.abandons.len() + self.joined.len();
        self.abandons.retain(|abandon| !self.deleted.contains(&abandon.id));
        self.joined.retain(|joined| !self.deleted.contains(&joined.id));
        self.has_other_remains |= self.abandons.len() + self.joined.len() < before;

        let quitters = self.abandons.iter_mut().map(|it| (it.id, &mut it.player));
        let keepers = self.studies.iter_mut().map(|it| (it.id, &mut it.player));
        for (id, name) in
            quitters.chain(keepers).chain(self.joined.iter_mut().map(|it| (it.id, &mut it.name)))
        {
            update_name(&self.names, id, Role::Player, name);
        }
        // A long history is far larger than the processor's cache, so it is read only this once.
        let mut dailies = Vec::new();
        self.places.clear();
        for (place, archived) in self.results.iter_mut().enumerate() {
            let GameResult { id, player, friend, .. } = &mut archived.result;
            let has_new_friend =
                friend.as_mut().is_some_and(|it| update_name(&self.names, *id, Role::Friend, it));
            if update_name(&self.names, *id, Role::Player, player) || has_new_friend {
                (archived.player_key, archived.friend_key) = ArchivedResult::keys(&archived.result);
            }
            (archived.place, archived.deleted) = (place, self.deleted.contains(&archived.id));
            dailies.extend(archived.table().daily().map(|_| place));
            let friend = archived.friend_key.filter(|&key| key != archived.player_key);
            for key in [archived.player_key].into_iter().chain(friend).filter(|_| !archived.deleted)
            {
                self.places.entry(key).or_default().push(place);
            }
        }
        self.mark_retries(dailies);
        self.roster = self.list_players();
    }

    fn mark_retries(&mut self, dailies: Vec<usize>) {
        let mut first_tries = HashMap::new();
        for abandon in self.abandons.iter().rev() {
            first_tries
                .insert((abandon.table, PlayerKey::of(&abandon.player)), (abandon.at, abandon.id));
        }
        for place in dailies {
            let result = &mut self.results[place];
            if let Some(checksum) = try_checksum(result) {
                let this = (result.finished, result.id);
                let first = first_tries.entry((result.table(), result.player_key)).or_insert(this);
                *first = this.min(*first);
                result.retry = *first != this
                    || self.deleted_tries.get(&checksum).is_some_and(|&id| id != result.id);
            }
        }
    }

    fn list_players(&self) -> Roster {
        let mut firsts = Vec::from_iter(self.places.iter().map(|(&key, places)| {
            (places[0], self.results[places[0]].player_key != key, places.len())
        }));
        firsts.sort();
        // When each first appeared, as what, and in how many games.
        let mut appearances = Vec::new();
        for (index, (place, is_friend, games)) in firsts.into_iter().enumerate() {
            let result = &self.results[place];
            let name = result.friend.as_deref().filter(|_| is_friend).unwrap_or(&result.player);
            appearances.push(((result.finished, index), name, games, None));
        }
        appearances.extend(
            self.joined
                .iter()
                .enumerate()
                .map(|(index, it)| ((it.at, index), &*it.name, 0, Some(it.picture))),
        );
        appearances.sort();
        let mut roster = Roster::default();
        for (_, name, games, picture) in appearances {
            let player = roster.include(name);
            (player.games, player.picture) =
                (player.games + games, picture.unwrap_or(player.picture));
        }
        roster
    }
}

type Names = HashMap<(Id, Role), (Timestamp, String)>;

/// Returns whether it has changed.
fn update_name(names: &Names, id: Id, role: Role, name: &mut String) -> bool {
    let newest = names.get(&(id, role)).filter(|(_, newest)| newest != name);
    newest.inspect(|(_, newest)| name.clone_from(newest)).is_some()
}

/// The same for all of one player's tries at one Daily. `None` for any other game.
fn try_checksum(result: &GameResult) -> Option<u32> {
    let table = result.table();
    table.daily()?;
    Some(crc32fast::hash(&serde_json::to_vec(&(table, folded(&result.player))).ok()?))
}

impl Extend<Event> for Archive {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        let (mut has_repeats, mut has_edits) = (false, false);
        for mut event in events {
            event.fit();
            has_edits |= !matches!(event, Event::Review(_) | Event::Solved(_) | Event::Rounds(_));
            match event {
                Event::Result(result) => {
                    has_repeats |= !self.finished.insert(result.id);
                    let (place, deleted, retry) = Default::default();
                    let (player_key, friend_key) = ArchivedResult::keys(&result);
                    self.results.push(ArchivedResult {
                        result,
                        player_key,
                        friend_key,
                        place,
                        deleted,
                        retry,
                    });
                }
                Event::Abandon(abandon) => self.abandons.push(abandon),
                Event::Player(joined) => self.joined.push(joined),
                Event::Study(study) => self.studies.push(study),
                Event::Rounds(Rounds { id, perfect }) => {
                    _ = self.perfect_rounds.insert(id, perfect)
                }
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
