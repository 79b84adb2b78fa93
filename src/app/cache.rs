//! The window's copy of the results and saves. It changes at once, and the disk follows.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::games::Game;
use crate::games::duel::Opponent;
use crate::history::{Abandon, Archive, Event, GameResult, Id, Save, SaveSummary, ScoreTable};
use crate::platform::clock;
use crate::store::{Job, Store};

/// A game that a new one took the place of.
pub struct Replaced {
    save: Save,
    abandon: Option<Id>,
}

pub struct StoreCache {
    pub store: Store,
    archive: Rc<Archive>,
    saves: BTreeMap<Game, Save>,
    /// What this window has recorded, which a load may have been too early to see.
    own_events: Vec<Event>,
    /// The saves that changed after the last load was asked for.
    changed: BTreeSet<Game>,
    loads_awaited: u32,
    is_loaded: bool,
}

impl StoreCache {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            archive: Rc::default(),
            saves: BTreeMap::new(),
            own_events: Vec::new(),
            changed: BTreeSet::new(),
            loads_awaited: 0,
            is_loaded: false,
        }
    }

    pub fn archive(&self) -> &Rc<Archive> {
        &self.archive
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// The game that can be continued.
    pub fn save(&self, game: Game) -> Option<&Save> {
        self.saves.get(&game).filter(|save| self.archive.is_open(save))
    }

    /// Looks for what another window has stored.
    pub fn reload(&mut self) {
        self.loads_awaited += 1;
        self.changed.clear();
        self.store.load();
    }

    /// Takes the answer to [`Self::reload`]. No saves means that those on disk are out of date.
    pub fn loaded(&mut self, archive: Option<Archive>, saves: Option<Vec<Save>>) {
        if let Some(mut archive) = archive {
            if !self.own_events.is_empty() {
                archive.extend(self.own_events.iter().cloned());
            }
            self.archive = archive.into();
        }
        self.loads_awaited = self.loads_awaited.saturating_sub(1);
        if let Some(saves) = saves.filter(|_| self.loads_awaited == 0 || !self.is_loaded) {
            self.saves.retain(|game, _| self.changed.contains(game));
            let saves = saves.into_iter().map(|save| (save.game(), save));
            self.saves.extend(saves.filter(|(game, _)| !self.changed.contains(game)));
        }
        self.is_loaded = true;
    }

    pub fn record(&mut self, events: Vec<Event>) {
        if events.is_empty() {
            return;
        }
        Rc::make_mut(&mut self.archive).extend(events.iter().cloned());
        self.own_events.extend(events.iter().cloned());
        self.store.write(Job::Append(events));
    }

    pub fn write_save(&mut self, save: Save) {
        if self.archive.is_open(&save) {
            self.changed.insert(save.game());
            self.saves.insert(save.game(), save.clone());
            self.store.write(Job::Save(save));
        }
    }

    /// Stores a result, unless its game has reached an end before.
    pub fn finish(&mut self, result: GameResult) {
        let game = result.game;
        if !self.archive.has_finished(result.id) {
            self.record(vec![Event::Result(result)]);
        }
        self.discard(game);
    }

    /// Gives up the game in progress, if there is one.
    pub fn abandon(&mut self, game: Game, player: String) -> Option<Replaced> {
        let save = self.save(game)?.clone();
        let table = save.table();
        let counts = match (table, save.summary()) {
            (
                ScoreTable::Board(_, Opponent::Level(_)),
                Some(SaveSummary::Board { own_moves, .. }),
            ) => own_moves >= 2,
            _ => table.daily().is_some(),
        };
        let abandon = counts.then(Id::random);
        if let Some(id) = abandon {
            self.record(vec![Event::Abandon(Abandon { id, at: clock::now(), player, table })]);
        }
        self.discard(game);
        Some(Replaced { save, abandon })
    }

    /// Undoes [`Self::abandon`].
    pub fn reinstate(&mut self, Replaced { save, abandon }: Replaced) -> Game {
        let game = save.game();
        self.write_save(save);
        if let Some(id) = abandon {
            self.record(vec![Event::delete(id)]);
        }
        game
    }

    fn discard(&mut self, game: Game) {
        if let Some(save) = self.saves.remove(&game) {
            self.changed.insert(game);
            self.store.write(Job::RemoveSave(game, save.attempt.id));
        }
    }
}
