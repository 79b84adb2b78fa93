//! Reads a backup of any format.

use std::collections::BTreeSet;
use std::io::{BufRead, Read};
use std::mem;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::allowance::{Allowance, Content};
use super::backup;
use super::damage::Damage;
use super::endings::part_endings;
use super::error::{AtPath, BackupError, FileError};
use super::folder::Folder;
use super::format1::{OldData, OldLine};
use super::item::{Count, Item};
use super::replays::{StoredReplay, encode_replay};
use super::scanner::{self, Header, Parse, Piece};
use super::settings::Setting;
use super::spool::Spool;
use crate::history::{DefaultNames, Event, Id, Ledger, Order, Record};

/// Any line that a backup may hold.
enum Line {
    Item(Item),
    Replay(StoredReplay),
    Old(OldLine),
}

impl Parse for Line {
    fn parse(header: &Header<'_>, json: &str) -> Option<Self> {
        (Item::parse(header, json).map(Self::Item))
            .or_else(|| StoredReplay::parse(header, json).map(Self::Replay))
            .or_else(|| OldLine::parse(header, json).map(Self::Old))
    }

    fn matches_check(&self, check: &str) -> bool {
        match self {
            Self::Item(item) => item.matches_check(check),
            Self::Replay(replay) => replay.matches_check(check),
            Self::Old(line) => line.matches_check(check),
        }
    }

    fn into_altered(self) -> Option<Self> {
        match self {
            Self::Item(item) => item.into_altered().map(Self::Item),
            Self::Replay(_) => Some(self),
            Self::Old(line) => line.into_altered().map(Self::Old),
        }
    }
}

fn content_of(piece: &Piece<Line>) -> Content {
    match piece.line {
        Some(Line::Replay(_)) => Content::Replays,
        Some(Line::Item(_) | Line::Old(_)) => Content::Records,
        None if piece.damage == Some(Damage::Newer) => Content::Records,
        None => Content::Nothing,
    }
}

/// The lines of a backup.
pub struct Contents {
    records: Vec<Record>,
    settings: Vec<Setting>,
    old: OldData,
    /// A line for each replay, with its id in front. They can be too many for memory.
    replays: Spool,
    replay_ids: Vec<Id>,
    damages: BTreeSet<Damage>,
    /// How many lines the backup says that it has, apart from the one that says so.
    promised: Option<usize>,
    found: usize,
}

/// What a backup shows as present.
pub struct Present {
    pub records: Vec<Record>,
    pub settings: Vec<Setting>,
    pub replays: Spool,
    pub replay_ids: Vec<Id>,
    pub latest: Order,
    pub damage: Option<Damage>,
}

impl Folder {
    /// Writes what an earlier run couldn't, from the lines of [`Store::unsaved`](super::Store::unsaved).
    ///
    /// Unlike a restore, this keeps the deletions and the merges in it.
    pub fn take_in_unsaved(&self, input: impl Read, name: &Path) -> Result<(), BackupError> {
        let contents = Contents::read(input, name, Spool::in_memory())?;
        self.write_spooled_replays(contents.replays, &contents.replay_ids.into_iter().collect())?;
        self.write_records(contents.records)?;
        if !contents.settings.is_empty() {
            self.change_settings(&contents.settings)?;
        }
        Ok(())
    }

    /// Writes the wanted replays of a backup. Each line of the spool is an id, and then a replay's line.
    pub(super) fn write_spooled_replays(
        &self,
        replays: Spool,
        wanted: &FxHashSet<Id>,
    ) -> Result<(), FileError> {
        let place = replays.place.clone();
        for line in replays.into_reader()?.split(b'\n') {
            let mut line = line.at(&place)?;
            if let Some(id) = Id::starting(&line).filter(|id| wanted.contains(id)) {
                line.push(b'\n');
                self.replace(&self.replay_path(id), &line[Id::DIGITS..])?;
            }
        }
        Ok(())
    }
}

impl Contents {
    /// Reads a backup to its end. One that breaks a limit is refused whole.
    pub fn read(input: impl Read, name: &Path, replays: Spool) -> Result<Self, BackupError> {
        let mut contents = Self {
            records: Vec::new(),
            settings: Vec::new(),
            old: OldData::default(),
            replays,
            replay_ids: Vec::new(),
            damages: BTreeSet::new(),
            promised: None,
            found: 0,
        };
        let name_file = |cause| BackupError::File(FileError { path: name.into(), cause });
        let mut allowance = Allowance::default();
        scanner::stream(input, name_file, |piece| {
            allowance.spend(content_of(&piece), piece.span.len()).map_err(name_file)?;
            contents.add_piece(piece, name)
        })?;

        // A newer version's lines can't be counted.
        if contents.damages.contains(&Damage::Newer) {
            return Ok(contents);
        }
        if contents.found == 0 && contents.promised.is_none() {
            return Err(BackupError::NotABackup(name.into()));
        }
        if contents.promised.is_some_and(|promised| contents.found < promised) {
            contents.damages.insert(Damage::Damaged);
        }
        Ok(contents)
    }

    fn add_piece(&mut self, piece: Piece<Line>, name: &Path) -> Result<(), BackupError> {
        if let Some(damage @ (Damage::TooLong | Damage::TooDeep)) = piece.damage {
            return Err(BackupError::OverLimit { file: name.into(), damage });
        }
        self.damages.extend(piece.damage);
        let Some(line) = piece.line else { return Ok(()) };

        match line {
            Line::Item(Item::Backup(Count { records }) | Item::End(Count { records }))
            | Line::Old(OldLine::Backup(Count { records })) => {
                self.promised = Some(records);
                return Ok(());
            }
            Line::Item(Item::Record(record)) => {
                if record.is_altered {
                    self.damages.insert(Damage::Altered);
                }
                self.records.push(record);
            }
            Line::Item(Item::Setting(setting)) => self.settings.push(setting),
            Line::Old(line) => {
                self.old.add(line);
            }
            // An altered replay would get a good check if it were written again.
            Line::Replay(_) if piece.damage.is_some() => (),
            Line::Replay(StoredReplay { id, replay }) => {
                self.replays.add(&format!("{id}{}", encode_replay(id, &replay)))?;
                self.replay_ids.push(id);
            }
        }
        self.found += 1;
        Ok(())
    }

    /// The ids that have a rename, a study or a preference in the backup, and the families of its saves.
    pub fn changeable_ids(&self) -> FxHashSet<Id> {
        let mut ids: FxHashSet<Id> = self.old.changeable_ids().collect();
        for record in &self.records {
            if matches!(record.event, Event::Rename(_) | Event::Study(_) | Event::Preference(_)) {
                ids.insert(record.event.id());
            }
            if let Event::Save(save) = &record.event {
                ids.insert(save.attempt.family());
            }
        }
        ids
    }

    /// Applies the backup's own renames and deletions to it. `known` is the folder's ledger.
    pub fn resolve(mut self, known: &Ledger) -> Present {
        part_endings(&mut self.records, known);

        let mut converted = self.old.convert(&DefaultNames::default(), known);
        // The longer list stays where it is, so that a long history is never in memory twice.
        if converted.records.len() < self.records.len() {
            mem::swap(&mut converted.records, &mut self.records);
        }
        converted.records.extend(self.records);
        converted.settings.append(&mut self.settings);

        let mut ledger = Ledger::default();
        for record in &converted.records {
            ledger.add(record);
        }
        self.replay_ids.retain(|&id| !ledger.is_deleted(id));

        Present {
            records: backup::present(converted.records, &ledger),
            settings: converted.settings,
            replays: self.replays,
            replay_ids: self.replay_ids,
            latest: ledger.latest(),
            damage: self.damages.first().copied(),
        }
    }
}
