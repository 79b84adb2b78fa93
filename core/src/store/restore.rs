//! Adds what a backup holds to the data folder. A restore removes nothing.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::backup;
use super::backup_reader::Contents;
use super::damage::Damage;
use super::error::{BackupError, FileError};
use super::folder::Folder;
use super::settings::Setting;
use super::spool::Spool;
use crate::base::text::inert;
use crate::history::{
    Event, EventKind, Id, Key, Ledger, Order, PlayerKey, Record, Rename, Role, Roster, Save,
    StoredName, Value,
};

/// What a restore adds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brings {
    /// The players who get something.
    pub players: Vec<String>,
    /// How many finished games.
    pub results: usize,
    /// How many games in progress.
    pub saves: usize,
    /// How many finished lessons.
    pub lessons: usize,
    /// How many games that were added to the library.
    pub added_games: usize,
}

impl Brings {
    /// The first few players' names, to be shown. An ellipsis stands for any others.
    pub fn player_names(&self) -> String {
        const MOST_NAMED: usize = 12;

        let mut names: Vec<_> =
            self.players.iter().take(MOST_NAMED).map(|name| inert(name)).collect();
        if self.players.len() > MOST_NAMED {
            names.push("…".into());
        }
        names.join(", ")
    }
}

/// A backup that has been read and compared with the folder. Nothing has been written yet.
pub struct Restore {
    /// What it will add.
    pub brings: Brings,
    /// The worst that is wrong with the backup. The rest of it can be restored.
    pub damage: Option<Damage>,
    folder: Folder,
    /// The greatest order in the folder or in the backup.
    latest: Order,
    records: Vec<Record>,
    /// Names that have been removed or erased here, and that the backup gives back.
    returned_names: Vec<StoredName>,
    settings: Vec<Setting>,
    replays: Spool,
    missing_replays: FxHashSet<Id>,
    /// The ids of the folder's studies and added games.
    library: FxHashSet<Id>,
    undo: Reversal,
}

/// What a restore has added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// What the folder has gained.
    pub brings: Brings,
    /// The worst that was wrong with the backup. The rest of it was restored.
    pub damage: Option<Damage>,
    /// The backup's settings that the device had no value for.
    pub(crate) settings: Vec<Setting>,
    pub(crate) undo: Reversal,
}

/// What undoing a restore has to do.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Reversal {
    /// The ids that weren't present before.
    pub added: BTreeSet<Id>,
    /// The versions that the backup has replaced with later ones.
    pub replaced: Vec<Event>,
    /// The names that the backup has changed, as they were.
    pub names: Vec<StoredName>,
}

impl Folder {
    /// Reads a backup of any format, and works out what it would add.
    ///
    /// `name` stands for `input` in errors. The backup's replays wait in `spool`.
    pub fn plan_restore(
        &self,
        input: impl Read,
        name: &Path,
        spool: Spool,
    ) -> Result<Restore, BackupError> {
        // An old file is read whole, which takes too much memory once the backup is there too.
        let old = self.read_old_folder()?;
        let contents = Contents::read(input, name, spool)?;

        // Only the records that the backup can replace, rename or carry on are held.
        let changeable = contents.changeable_ids();
        let mut own = Vec::new();
        let mut library = FxHashSet::default();
        let (ledger, _) = self.read_along_with(old, |record| {
            if matches!(record.event, Event::Study(_) | Event::Batch(_)) {
                library.extend(record.event.ids());
            }

            let ids = [Some(record.event.id()), record.event.family()];
            if ids.iter().flatten().any(|id| changeable.contains(id)) {
                own.push(record);
            }
        })?;

        let own_settings = self.stored_settings()?.by_name;
        let mut backup = contents.resolve(&ledger);
        backup
            .settings
            .retain(|setting| setting.is_backed_up() && !own_settings.contains_key(&setting.name));

        let mut missing_replays = FxHashSet::default();
        for id in backup.replay_ids {
            if self.lacks_sound_replay(id)? {
                missing_replays.insert(id);
            }
        }

        let mut restore = Restore {
            brings: Brings::default(),
            damage: backup.damage,
            folder: self.clone(),
            latest: ledger.latest().max(backup.latest),
            records: backup.records,
            returned_names: Vec::new(),
            settings: backup.settings,
            replays: backup.replays,
            missing_replays,
            library,
            undo: Reversal::default(),
        };
        let own = backup::present(own, &ledger);
        restore.find_returned_names(&ledger);
        restore.match_saves(&ledger, &own);
        restore.trim_batches(&ledger);
        restore.records.retain(|record| is_lacking(record, &ledger));
        restore.take_stock(&ledger, own);
        Ok(restore)
    }
}

/// Whether the folder would gain by a record of the backup.
fn is_lacking(record: &Record, here: &Ledger) -> bool {
    let id = record.event.id();
    let is_batch = matches!(record.event, Event::Batch(_));
    if is_batch || (here.is_deleted(id) && record.event.is_erasable()) {
        return true;
    }

    // A player who was removed on the backup's device keeps their games here.
    if let Event::Rename(rename) = &record.event
        && PlayerKey::of(&rename.name).is_guest()
    {
        return false;
    }
    !here.is_over(record)
        && here.version(record.key()).is_none_or(|own| record.version().outranks(own))
}

impl Restore {
    /// Whether it would add nothing at all.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
            && self.returned_names.is_empty()
            && self.settings.is_empty()
            && self.missing_replays.is_empty()
    }

    /// Compares each of the backup's saves with the folder's own forks of that game.
    fn match_saves(&mut self, here: &Ledger, own: &[Record]) {
        self.records.retain_mut(|record| {
            let Event::Save(save) = &mut record.event else { return true };
            let family = save.attempt.family();

            for fork in own.iter().filter(|own| own.event.family() == Some(family)) {
                match &fork.event {
                    Event::Result(result) if save.is_ended_by(result) => return false,
                    Event::Save(other) if save.is_part_of(other) => return false,
                    Event::Save(other) if other.is_part_of(save) => {
                        // The folder's own save is about to end, so an undo needs a copy of it.
                        let attempt =
                            other.attempt.continued_as(other.attempt.id.derived(b"undone"));
                        self.undo
                            .replaced
                            .push(Event::Save(Box::new(Save { attempt, ..Save::clone(other) })));
                    }
                    _ => (),
                }
            }

            // A game that was given up here comes back under a new id, since its own has ended.
            while here.is_save_over(save.attempt.id, record.order) {
                save.attempt = save.attempt.continued_as(save.attempt.id.derived(b"restored"));
            }
            true
        });
    }

    /// Leaves in each of the backup's batches only the games that the folder lacks.
    fn trim_batches(&mut self, here: &Ledger) {
        let mut taken = FxHashSet::default();
        self.records.retain_mut(|record| {
            let Event::Batch(batch) = &mut record.event else { return true };
            batch.retain(|id| {
                (here.is_deleted(id) || !self.library.contains(&id)) && taken.insert(id)
            })
        });

        self.brings.added_games = taken.len();
        self.undo.added.extend(taken);
    }

    fn find_returned_names(&mut self, here: &Ledger) {
        for record in &mut self.records {
            let id = record.event.id();
            let is_result = matches!(record.event, Event::Result(_));
            let mut gives_back = Vec::new();

            for (role, name) in record.event.names_mut() {
                let was_removed = here.rename(id, role).is_some_and(is_removal);
                // Another device may still have a rename that has been erased here.
                if here.is_erased(id) || (was_removed && !PlayerKey::of(name).is_guest()) {
                    gives_back.push(StoredName { id, role, name: name.clone() });
                }
            }
            if is_result && !gives_back.is_empty() && !here.is_deleted(id) {
                self.brings.results += 1;
            }
            self.returned_names.append(&mut gives_back);
        }
    }

    /// Works out what to tell the player, and what an undo would have to do.
    ///
    /// `own` has the folder's records for the ids that the backup can change.
    fn take_stock(&mut self, here: &Ledger, own: Vec<Record>) {
        let mut own_by_key: FxHashMap<_, _> =
            own.into_iter().map(|record| (Key { part: 0, ..record.key() }, record)).collect();

        let mut players = Roster::default();
        for record in &mut self.records {
            let key = record.key();
            // An earlier ending takes the id of the folder's result, which moves to its own.
            let takes_id =
                key.kind == EventKind::Result && here.version(key).is_some_and(|own| own.is_sound);
            let is_known = has_named_record(key.id, here) || self.library.contains(&key.id);
            let is_new = takes_id || here.is_deleted(key.id) || !is_known;
            if is_new && record.event.is_erasable() && key.kind != EventKind::Batch {
                self.undo.added.insert(key.id);
            }

            match &record.event {
                Event::Result(_) if is_new || here.version(key).is_none() => {
                    self.brings.results += 1;
                }
                Event::Save(_) => self.brings.saves += 1,
                Event::Preference(preference) if matches!(preference.value, Value::Lesson(_)) => {
                    self.brings.lessons += 1;
                }
                Event::Rename(rename) => self.undo.names.extend(name_in(&mut own_by_key, rename)),
                _ => (),
            }
            if matches!(key.kind, EventKind::Preference | EventKind::Study) {
                self.undo
                    .replaced
                    .extend(own_by_key.get(&Key { part: 0, ..key }).map(|own| own.event.clone()));
            }

            let is_only_an_option =
                matches!(&record.event, Event::Preference(own) if !own.value.is_earned());
            if !is_only_an_option {
                for (_, name) in record.event.names_mut() {
                    players.include(name);
                }
            }
        }

        for returned in &self.returned_names {
            players.include(&returned.name);
            let guest = here.rename(returned.id, returned.role).map(|rename| rename.name.clone());
            self.undo.names.extend(guest.map(|name| StoredName { name, ..*returned }));
        }
        let named = players.iter().filter(|player| !player.key.is_guest());
        self.brings.players = named.map(|player| player.name.clone()).collect();
    }

    /// Writes it. If that is interrupted, restoring the backup again finishes the job.
    pub fn apply(self, now: Timestamp) -> Result<Restored, FileError> {
        // This beats a deletion that is known here, and one that is still on its way from elsewhere.
        let restored = self.latest.next(now, 0);
        let added = &self.undo.added;

        let mut records = self.records;
        for record in &mut records {
            if record.event.ids().any(|id| added.contains(&id)) {
                record.restored = restored;
            }
        }
        for StoredName { id, role, name } in self.returned_names {
            let rename = Rename { id, role, name, origins: Vec::new() };
            records.push(Record { restored, ..Record::new(Event::Rename(rename), restored) });
        }

        // A replay whose game is still deleted would be erased, so the records go first.
        self.folder.write_records(records)?;
        self.folder.write_spooled_replays(self.replays, &self.missing_replays)?;
        self.folder.fill_in_settings(&self.settings)?;
        Ok(Restored {
            brings: self.brings,
            damage: self.damage,
            settings: self.settings,
            undo: self.undo,
        })
    }
}

/// Whether a rename gave a removed player's game to the guest.
fn is_removal(rename: &Rename) -> bool {
    !rename.origins.is_empty() && PlayerKey::of(&rename.name).is_guest()
}

/// Whether the folder has a game, a player or a preference with this id.
fn has_named_record(id: Id, here: &Ledger) -> bool {
    EventKind::WITH_NAMES.iter().any(|&kind| here.version(Key::new(kind, id)).is_some())
}

/// The name that a rename from the backup would replace.
fn name_in(own: &mut FxHashMap<Key, Record>, rename: &Rename) -> Option<StoredName> {
    let Rename { id, role, .. } = *rename;
    let keys = EventKind::WITH_NAMES.map(|kind| Key::new(kind, id));
    let key = keys.iter().find(|key| own.contains_key(key))?;

    let mut names = own.get_mut(key)?.event.names_mut();
    let (_, name): (Role, _) = names.find(|&(own_role, _)| own_role == role)?;
    Some(StoredName { id, role, name: name.clone() })
}
