//! Merges a backup into the data folder.

use std::collections::{BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::Path;

use super::backup::{BackupError, one_line};
use super::codec::{self, Piece};
use super::damage::Damage;
use super::folder::Folder;
use super::record::Record;
use super::settings::Settings;
use crate::platform::files::{self, AtPath, FileError, MAX_FILE_BYTES};
use roundel_core::history::{Archive, Event, GUEST, Id, Save};

/// What a restore has added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// Results that the folder didn't have.
    pub results: usize,
    /// The backup's, if the folder had none.
    pub settings: Option<Settings>,
    /// The worst that was wrong with the backup. The rest of it was restored.
    pub damage: Option<Damage>,
}

/// A backup that has been read to its end, and is within the limits.
struct Contents {
    /// Each with its line, which may hold fields that a later version added.
    events: Vec<(Event, String)>,
    saves: Vec<Save>,
    settings: Option<Settings>,
    /// A line for each replay, after its id. They can be too many for memory.
    replays: File,
    damage: Option<Damage>,
}

impl Folder {
    /// Adds what the folder lacks, and changes nothing that it has. Nothing deleted comes back.
    pub fn restore(&self, from: &Path) -> Result<Restored, BackupError> {
        self.restore_from(File::open(from).at(from)?, from)
    }

    /// `name` stands for `input` in errors.
    pub fn restore_from(&self, input: impl Read, name: &Path) -> Result<Restored, BackupError> {
        let Contents { mut events, saves, settings, replays, damage } = read(input, name)?;
        let own = codec::read(&self.results_path(), &self.read_results()?, Record::into_event).0;
        let mut known: HashSet<String> = own.iter().map(codec::encode).collect();
        events.retain(|(event, _)| known.insert(codec::encode(event)));
        let mut archive = Archive::from_iter(own);
        let before = HashSet::<Id>::from_iter(archive.results().map(|result| result.id));
        archive.extend(events.iter().map(|(event, _)| event.clone()));

        // A replay is written before its result.
        for line in BufReader::new(replays).split(b'\n') {
            let line = line.at(&std::env::temp_dir())?;
            let Some(id) = Id::starting(&line).filter(|&id| !archive.is_deleted(id)) else {
                continue;
            };
            if !self.replay_path(id).exists() {
                files::replace(&self.replay_path(id), &[&line[Id::DIGITS..], b"\n"].concat())?;
            }
        }
        events.retain(|(event, _)| {
            matches!(event, Event::Delete(_)) || !archive.is_deleted(event.id())
        });
        self.append_within_limit(&String::from_iter(events.into_iter().map(|(_, line)| line)))?;
        self.erase_deleted(&archive)?;

        let has_settings = self.settings_path().exists();
        self.restore_saves(saves, &archive, settings.as_ref().filter(|_| has_settings))?;
        let settings = settings.filter(|_| !has_settings);
        settings.iter().try_for_each(|settings| self.write_settings(settings))?;
        let results = archive.results().filter(|result| !before.contains(&result.id)).count();
        Ok(Restored { results, settings, damage })
    }

    /// Takes the saves whose players have no such game in progress here. `their_settings` say whose
    /// the first release's saves are, unless the folder's own will.
    fn restore_saves(
        &self,
        saves: Vec<Save>,
        archive: &Archive,
        their_settings: Option<&Settings>,
    ) -> Result<(), FileError> {
        let slot = |save: &Save| {
            let mut renamed = save.clone();
            renamed
                .party
                .names_mut()
                .for_each(|(role, name)| archive.update_name(save.attempt.id, role, name));
            renamed.slot()
        };
        let own =
            Vec::from_iter(self.load_saves()?.0.into_iter().filter(|own| archive.is_open(own)));
        for mut save in saves {
            if let Some(Settings { player: Some(player), own: theirs, .. }) = their_settings {
                save.adopt([player, theirs.friend.as_deref().unwrap_or(GUEST)].map(String::from));
            }
            if archive.is_open(&save)
                && !own
                    .iter()
                    .any(|own| own.attempt.id == save.attempt.id || slot(own) == slot(&save))
            {
                self.write_save(&save)?;
            }
        }
        Ok(())
    }

    /// Results that outgrew the limit could no longer be read at all.
    fn append_within_limit(&self, lines: &str) -> Result<(), FileError> {
        let (length, _) = self.results_stamp().unzip();
        if length.unwrap_or(0) + lines.len() as u64 > MAX_FILE_BYTES {
            return Err(too_many_results()).at(&self.results_path());
        }
        self.append_lines(lines)
    }
}

fn too_many_results() -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, "the results would be over the limit of 256 MiB")
}

fn read(input: impl Read, name: &Path) -> Result<Contents, BackupError> {
    let spool = &std::env::temp_dir();
    let mut replays = BufWriter::new(tempfile::tempfile().at(spool)?);
    let (mut events, mut saves, mut settings) = (Vec::new(), Vec::new(), None);
    let (mut damages, mut promised, mut found, mut held_bytes) = (BTreeSet::new(), None, 0, 0);
    let failed = |cause| BackupError::from(FileError { path: name.into(), cause });
    codec::stream(input, failed, |Piece { record, damage, .. }, bytes| {
        if let Some(damage @ (Damage::TooLong | Damage::TooDeep)) = damage {
            return Err(BackupError::OverLimit { file: name.into(), damage });
        }
        damages.extend(damage);
        found += usize::from(record.is_some());
        if let Some(Record::Event(_) | Record::Save(_)) = record {
            held_bytes += bytes.len() as u64;
        }
        match record {
            Some(Record::Backup(manifest)) => promised = Some(manifest.records),
            Some(Record::Event(event)) => events.push((event, one_line(bytes))),
            Some(Record::Replay(stored)) => {
                write!(replays, "{}{}", stored.id, one_line(bytes)).at(spool)?
            }
            Some(Record::Save(save)) if save.summary().is_some() => saves.push(save),
            Some(Record::Settings(stored)) => _ = settings.get_or_insert(*stored),
            Some(Record::Save(_)) | None => (),
        }
        if held_bytes > MAX_FILE_BYTES { Err(failed(too_many_results())) } else { Ok(()) }
    })?;
    if !damages.contains(&Damage::Newer) {
        if found == 0 {
            return Err(BackupError::NotABackup(name.into()));
        }
        // The first line, which promises the others, is among those that were found.
        damages.extend((promised >= Some(found)).then_some(Damage::Damaged));
    }
    let mut replays = replays.into_inner().map_err(io::Error::from).at(spool)?;
    replays.rewind().at(spool)?;
    Ok(Contents { events, saves, settings, replays, damage: damages.first().copied() })
}
