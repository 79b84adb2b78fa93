//! The whole data folder in one file, and merging such a file in.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::codec::{self, Piece};
use super::damage::{Damage, FileDamage};
use super::folder::Folder;
use super::record::{Manifest, Record};
use crate::games::Game;
use crate::history::Archive;
use crate::platform::files::{self, AtPath, FileError};
use crate::platform::text;

/// Why a backup wasn't written, or why nothing was restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: this is not a Roundel backup", .0.display())]
    NotABackup(PathBuf),
    #[error("{}: part of it {damage}, so nothing was restored", file.display())]
    OverLimit { file: PathBuf, damage: Damage },
    #[error("{}: a backup can't replace one of Roundel's own files", .0.display())]
    OwnFile(PathBuf),
}

/// What a restore has added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// Results that the folder didn't have.
    pub results: usize,
    /// The worst that was wrong with the backup. The rest of it was restored.
    pub damage: Option<Damage>,
}

impl Folder {
    /// Writes a backup, and returns what was too damaged to go in it.
    pub fn back_up(&self, to: &Path) -> Result<Vec<FileDamage>, BackupError> {
        let mut sources = Vec::from_iter(Game::ALL.iter().map(|&game| self.save_path(game)));
        sources.extend([self.settings_path(), self.results_path()]);
        // Read first, because a replay is written before its result.
        let results = self.read_results()?;
        sources.extend(self.replay_paths()?);
        let target = fs::canonicalize(to).ok();
        if target.is_some() && sources.iter().any(|source| fs::canonicalize(source).ok() == target)
        {
            return Err(BackupError::OwnFile(to.into()));
        }

        let (mut lines, mut left_out) = (String::new(), Vec::new());
        for source in sources {
            let own;
            let bytes = if source == self.results_path() {
                &results
            } else {
                own = files::read_if_present(&source)?.unwrap_or_default();
                &own
            };
            let utf8 = text::from_utf16(bytes);
            let mut is_whole = true;
            for Piece { span, record, damage } in codec::pieces(&utf8) {
                match (record, damage) {
                    (Some(_), _) | (_, Some(Damage::Newer)) => lines += &one_line(&utf8[span]),
                    _ => is_whole = false,
                }
            }
            if !is_whole {
                let reports = codec::read(&source, bytes, Some).1.into_iter();
                left_out.extend(reports.filter(|report| report.damage < Damage::Newer));
            }
        }
        let manifest = Record::Backup(Manifest { records: lines.lines().count() });
        files::write_file(to, (codec::encode(&manifest) + &lines).as_bytes())?;
        Ok(left_out)
    }

    /// Adds what the folder lacks, and changes nothing that it has.
    pub fn restore(&self, from: &Path) -> Result<Restored, BackupError> {
        let bytes = files::read_file(from).at(from)?;
        let bytes = text::from_utf16(&bytes);
        let (records, damage) = read_backup(from, &bytes)?;

        let own = codec::read(&self.results_path(), &self.read_results()?, Record::into_event).0;
        let mut known: HashSet<String> = own.iter().map(codec::encode).collect();
        let (mut lines, mut added) = (String::new(), Vec::new());
        for (record, written) in &records {
            match record {
                Record::Replay(stored) => self.write_replay(stored.id, &stored.replay)?,
                Record::Settings(settings) if !self.settings_path().exists() => {
                    self.write_settings(settings)?
                }
                Record::Event(event) if known.insert(codec::encode(event)) => {
                    lines += &one_line(written);
                    added.push(event.clone());
                }
                _ => (),
            }
        }
        if !lines.is_empty() {
            self.append_lines(&lines)?;
        }

        let mut archive: Archive = own.into_iter().collect();
        let before: HashSet<_> = archive.results().map(|result| result.id).collect();
        archive.extend(added);
        for (record, _) in &records {
            let Record::Save(save) = record else { continue };
            let has_own = self.load_save(save.game())?.0.is_some_and(|own| archive.is_open(&own));
            if !has_own && archive.is_open(save) && save.summary().is_some() {
                self.write_save(save)?;
            }
        }
        let results = archive.results().filter(|result| !before.contains(&result.id)).count();
        Ok(Restored { results, damage })
    }

    fn replay_paths(&self) -> Result<Vec<PathBuf>, FileError> {
        let folder = self.replays_path();
        if !folder.exists() {
            return Ok(Vec::new());
        }
        let paths = fs::read_dir(&folder).at(&folder)?.map(|entry| Ok(entry?.path()));
        let mut paths: Vec<PathBuf> = paths.collect::<Result<_, _>>().at(&folder)?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        Ok(paths)
    }
}

/// A record, and its bytes: they may hold fields that a later version added.
type Written<'a> = (Record, &'a [u8]);

fn read_backup<'a>(
    file: &Path,
    bytes: &'a [u8],
) -> Result<(Vec<Written<'a>>, Option<Damage>), BackupError> {
    let (mut records, mut damages, mut promised) = (Vec::new(), HashSet::new(), 0);
    for Piece { span, record, damage } in codec::pieces(bytes) {
        if let Some(damage @ (Damage::TooLong | Damage::TooDeep)) = damage {
            return Err(BackupError::OverLimit { file: file.into(), damage });
        }
        damages.extend(damage);
        match record {
            Some(Record::Backup(manifest)) => promised = manifest.records.saturating_add(1),
            Some(record) => records.push((record, &bytes[span])),
            None => (),
        }
    }
    if records.is_empty() && promised == 0 && !damages.contains(&Damage::Newer) {
        return Err(BackupError::NotABackup(file.into()));
    }
    if records.len() + 1 < promised && !damages.contains(&Damage::Newer) {
        damages.insert(Damage::Damaged);
    }
    Ok((records, damages.into_iter().min()))
}

/// JSON has line ends only between its tokens.
fn one_line(record: &[u8]) -> String {
    text::decode(record).split(['\r', '\n']).map(str::trim).chain(["\n"]).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::ufo::CLASSIC;
    use crate::history::testing::{minute, reversi_save, ufo};
    use crate::history::{Event, Id, Role};
    use crate::store::testing::{scratch, table};

    fn merge(from: &Folder, into: &Folder) -> Restored {
        let file = from.root().with_file_name("backup.jsonl");
        assert_eq!(from.back_up(&file).unwrap(), []);
        into.restore(&file).unwrap()
    }

    #[test]
    fn a_backup_holds_everything_and_twice_is_the_same_as_once() {
        let ((_a, old), (_b, new)) = (scratch(), scratch());
        let (result, save) = (ufo("Zoë", 7, 0), reversi_save("f5 d6"));
        let replay =
            crate::games::ufo::SimulatedPlayer::Idle.play(&CLASSIC, Default::default(), 1).replay();
        let (mut settings, _) = old.load_settings().unwrap();
        settings.player = Some("Two  spaces".into());
        old.write_replay(result.id, &replay).unwrap();
        old.append(&[Event::Result(result.clone())]).unwrap();
        old.write_save(&save).unwrap();
        old.write_settings(&settings).unwrap();

        assert_eq!(merge(&old, &new), Restored { results: 1, damage: None });
        let once = new.read_results().unwrap();
        assert_eq!(merge(&old, &new), Restored::default());
        assert_eq!(
            (new.read_results().unwrap(), old.read_results().unwrap()),
            (once.clone(), once)
        );
        assert_eq!(new.load_replay(result.id).unwrap().0, Some(replay));
        assert_eq!(new.load_save(Game::Reversi).unwrap().0, Some(save));
        assert_eq!(new.load_settings().unwrap().0, settings);
    }

    #[test]
    fn a_restore_leaves_the_game_in_progress_alone() {
        let ((_a, old), (_b, new)) = (scratch(), scratch());
        let own = reversi_save("d3");
        old.write_save(&reversi_save("f5 d6")).unwrap();
        new.write_save(&own).unwrap();
        merge(&old, &new);
        assert_eq!(new.load_save(Game::Reversi).unwrap().0, Some(own));
    }

    #[test]
    fn a_backup_that_is_cut_short_says_so_and_gives_what_it_has() {
        let ((dir, old), (_b, new)) = (scratch(), scratch());
        old.append(&[0, 1, 2].map(|at| Event::Result(ufo("Ann", 7, at)))).unwrap();
        let file = dir.path().join("backup.jsonl");
        old.back_up(&file).unwrap();
        let whole = fs::read_to_string(&file).unwrap();
        fs::write(&file, whole.split_inclusive('\n').take(3).collect::<String>()).unwrap();
        assert_eq!(
            new.restore(&file).unwrap(),
            Restored { results: 2, damage: Some(Damage::Damaged) }
        );
    }

    #[test]
    fn what_is_no_backup_or_over_a_limit_is_refused_whole() {
        let (dir, folder) = scratch();
        let (file, good) =
            (dir.path().join("file"), codec::encode(&Event::Result(ufo("Ann", 7, 0))));
        for (content, cause) in [
            (String::new(), "not a Roundel backup"),
            ("id,game\n1,ufo\n".into(), "not a Roundel backup"),
            (format!("{good}{}", "{\"a\":".repeat(65)), "limit of 64"),
            (format!("{good}{}", "[".repeat(100)), "limit of 64"),
            (format!("{good}{{\"a\":\"{}\"}}", "x".repeat(1 << 20)), "limit of 1 MiB"),
            (format!("{good}{}", "x".repeat(2 << 20)), "limit of 1 MiB"),
        ] {
            fs::write(&file, content).unwrap();
            let error = folder.restore(&file).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
        assert!(!folder.root().exists());
    }

    #[test]
    fn a_backup_never_overwrites_the_results() {
        let (_dir, folder) = scratch();
        folder.append(&[Event::Result(ufo("Ann", 7, 0))]).unwrap();
        assert!(matches!(folder.back_up(&folder.results_path()), Err(BackupError::OwnFile(_))));
    }

    proptest! {
        #![proptest_config(crate::seeded(16))]

        /// An edit is made in one of the folders, to one of four shared results, at some minute.
        #[test]
        fn two_folders_merge_to_the_same_table_in_either_order(
            edits in prop::collection::vec((0..2usize, 0..4usize, prop::option::of("[A-C]"), 0..3i64), 0..10),
        ) {
            let shared = [0, 1, 2, 3].map(|at| ufo("Ann", 7, at));
            let mut records = ["Bo", "Cy"].map(|name| {
                shared.iter().cloned().chain([ufo(name, 7, 1)]).map(Event::Result).collect::<Vec<_>>()
            });
            let mut deleted = HashSet::<Id>::new();
            for (side, result, name, at) in edits {
                let id = shared[result].id;
                deleted.extend(name.is_none().then_some(id));
                let rename = |name: String| Archive::default().rename(id, Role::Player, &name, minute(at));
                records[side].push(name.map_or(Event::delete(id), rename));
            }
            let [one_way, other_way] = [[0, 1], [1, 0]].map(|order| {
                let [(_a, from), (_b, into)] = order.map(|side| {
                    let (dir, folder) = scratch();
                    folder.append(&records[side]).unwrap();
                    (dir, folder)
                });
                merge(&from, &into);
                table(&into)
            });
            prop_assert_eq!(one_way.len(), 6 - deleted.len());
            prop_assert_eq!(one_way, other_way);
        }
    }
}
