//! Merges a backup into the data folder.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::Path;

use super::codec;
use super::damage::Damage;
use super::error::{AtPath, BackupError, FileError};
use super::folder::Folder;
use super::record::Record;
use super::scanner::{self, Piece};
use super::settings::Settings;
use super::spool::Spool;
use super::storage::MAX_FILE_BYTES;
use crate::history::{Archive, Event, GUEST, Id, PlayerKey, Save};

/// What a restore has added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// How many results the folder didn't have before.
    pub results: usize,
    /// The backup's settings, if the folder had none of its own.
    pub settings: Option<Settings>,
    /// The worst that was wrong with the backup. The rest of it was restored.
    pub damage: Option<Damage>,
}

/// What a backup holds.
struct Contents {
    /// Each event with its line, which may hold fields that a later version added.
    events: Vec<(Event, String)>,
    saves: Vec<Save>,
    settings: Option<Settings>,
    /// A line for each replay, with its id in front. They can be too many for memory.
    replays: Spool,
    damages: BTreeSet<Damage>,
    /// How many records the first line says will follow it.
    promised: Option<usize>,
    /// How many records were read, the first line included.
    found: usize,
    /// The size of the events and saves, which are held in memory.
    held_bytes: u64,
}

impl Folder {
    /// Adds what the folder lacks, and changes nothing that it has. Nothing deleted comes back.
    ///
    /// `name` stands for `input` in errors. Nothing is written until all of the input has been read.
    pub fn restore(
        &self,
        input: impl Read,
        name: &Path,
        spool: Spool,
    ) -> Result<Restored, BackupError> {
        let Contents { mut events, saves, settings, replays, damages, .. } =
            Contents::read(input, name, spool)?;

        let (own, _) =
            scanner::read(&self.results_path(), &self.read_results()?, Record::into_event);
        let mut known: HashSet<String> = own.iter().map(codec::encode).collect();
        events.retain(|(event, _)| known.insert(codec::encode(event)));

        let mut archive: Archive = own.into_iter().collect();
        let own_results: HashSet<Id> = archive.results().map(|result| result.id).collect();
        archive.extend(events.iter().map(|(event, _)| event.clone()));

        // A replay is written before its result.
        self.restore_replays(replays, &archive)?;
        self.restore_events(events, &archive)?;
        self.erase_deleted(&archive)?;

        // The backup's settings are taken only by a folder that has none.
        let taken_settings = if self.exists(&self.settings_path()) {
            self.restore_saves(saves, &archive, settings.as_ref())?;
            None
        } else {
            self.restore_saves(saves, &archive, None)?;
            settings
        };
        if let Some(settings) = &taken_settings {
            self.write_settings(settings)?;
        }

        let results = archive.results().filter(|result| !own_results.contains(&result.id)).count();
        Ok(Restored { results, settings: taken_settings, damage: damages.first().copied() })
    }

    fn restore_replays(&self, replays: Spool, archive: &Archive) -> Result<(), FileError> {
        let place = replays.place.clone();
        for line in replays.into_reader()?.split(b'\n') {
            let mut line = line.at(&place)?;
            let Some(id) = Id::starting(&line) else { continue };

            let path = self.replay_path(id);
            if !archive.is_deleted(id) && !self.exists(&path) {
                line.push(b'\n');
                self.replace(&path, &line[Id::DIGITS..])?;
            }
        }
        Ok(())
    }

    fn restore_events(
        &self,
        events: Vec<(Event, String)>,
        archive: &Archive,
    ) -> Result<(), FileError> {
        let mut lines = String::new();
        for (event, line) in events {
            if matches!(event, Event::Delete(_)) || !archive.is_deleted(event.id()) {
                lines.push_str(&line);
            }
        }

        // Results that outgrew the limit could no longer be read at all.
        let length = self.results_stamp().map_or(0, |stamp| stamp.length);
        if length + lines.len() as u64 > MAX_FILE_BYTES {
            return Err(too_many_results()).at(&self.results_path());
        }
        self.append_lines(&lines)
    }

    /// Takes each save, unless its player has such a game in progress here.
    ///
    /// The first release's saves name no player. They go to the player of `their_settings`.
    fn restore_saves(
        &self,
        saves: Vec<Save>,
        archive: &Archive,
        their_settings: Option<&Settings>,
    ) -> Result<(), FileError> {
        let owner = |save: &Save| {
            let party = archive.under_latest_names(save.attempt.id, &save.party);
            PlayerKey::of(Save { party, ..save.clone() }.owner())
        };
        let clashes = |one: &Save, other: &Save| {
            one.attempt.id == other.attempt.id
                || (owner(one) == owner(other) && one.table().shares_save_with(other.table()))
        };

        let (mut own_saves, _) = self.load_saves()?;
        own_saves.retain(|own| archive.is_open(own));

        for mut save in saves {
            if let Some(settings) = their_settings
                && let Some(player) = settings.player()
            {
                save.adopt(player, settings.profile().friend.as_deref().unwrap_or(GUEST));
            }
            if archive.is_open(&save) && !own_saves.iter().any(|own| clashes(own, &save)) {
                self.write_save(&save)?;
            }
        }
        Ok(())
    }
}

impl Contents {
    /// Reads a backup to its end. One that breaks a limit is refused whole.
    fn read(input: impl Read, name: &Path, replays: Spool) -> Result<Self, BackupError> {
        let mut contents = Self {
            events: Vec::new(),
            saves: Vec::new(),
            settings: None,
            replays,
            damages: BTreeSet::new(),
            promised: None,
            found: 0,
            held_bytes: 0,
        };
        let name_file = |cause| BackupError::File(FileError { path: name.into(), cause });
        scanner::stream(input, name_file, |piece, bytes| contents.add_piece(piece, bytes, name))?;

        // A newer version's records can't be counted.
        if contents.damages.contains(&Damage::Newer) {
            return Ok(contents);
        }
        if contents.found == 0 {
            return Err(BackupError::NotABackup(name.into()));
        }
        if contents.promised.is_some_and(|promised| contents.found - 1 < promised) {
            contents.damages.insert(Damage::Damaged);
        }
        Ok(contents)
    }

    fn add_piece(&mut self, piece: Piece, bytes: &[u8], name: &Path) -> Result<(), BackupError> {
        if let Some(damage @ (Damage::TooLong | Damage::TooDeep)) = piece.damage {
            return Err(BackupError::OverLimit { file: name.into(), damage });
        }
        self.damages.extend(piece.damage);

        if let Some(record) = piece.record {
            self.found += 1;
            self.add_record(record, bytes)?;
        }
        if self.held_bytes > MAX_FILE_BYTES {
            return Err(FileError { path: name.into(), cause: too_many_results() }.into());
        }
        Ok(())
    }

    fn add_record(&mut self, record: Record, bytes: &[u8]) -> Result<(), FileError> {
        match record {
            Record::Backup(manifest) => self.promised = Some(manifest.records),
            Record::Event(event) => {
                self.held_bytes += bytes.len() as u64;
                self.events.push((event, codec::one_line(bytes)));
            }
            Record::Replay(stored) => {
                self.replays.add(&format!("{}{}", stored.id, codec::one_line(bytes)))?;
            }
            Record::Save(save) => {
                self.held_bytes += bytes.len() as u64;
                if save.summary().is_some() {
                    self.saves.push(save);
                }
            }
            Record::Settings(file) => {
                if self.settings.is_none() {
                    self.settings = Some(Settings::from(*file));
                }
            }
        }
        Ok(())
    }
}

fn too_many_results() -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, "the results would be over the limit of 256 MiB")
}
