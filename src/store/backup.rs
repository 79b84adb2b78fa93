//! Writes the whole data folder to one file.

use std::fs;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::codec;
use super::damage::{Damage, FileDamage};
use super::erase::is_deleted;
use super::folder::{Folder, json_files};
use super::record::{Manifest, Record};
use crate::platform::files::{self, AtPath, FileError};
use roundel_core::base::text;
use roundel_core::history::Archive;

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

impl Folder {
    /// Writes a backup, and returns what was too damaged to go in it. Deleted games are left out.
    pub fn back_up(&self, to: &Path) -> Result<Vec<FileDamage>, BackupError> {
        // Read first, because a replay is written before its result.
        let results = self.read_results()?;
        let archive =
            Archive::from_iter(codec::read(Path::new(""), &results, Record::into_event).0);
        let mut sources = self.save_files()?;
        sources.extend([self.settings_path(), self.results_path()]);
        sources.extend(json_files(&self.replays_folder())?);
        if let Ok(target) = fs::canonicalize(to)
            && sources.iter().any(|source| fs::canonicalize(source).is_ok_and(|it| it == target))
        {
            return Err(BackupError::OwnFile(to.into()));
        }

        // The first line counts the others, so they wait in a temporary file.
        let spool = &std::env::temp_dir();
        let mut lines = BufWriter::new(tempfile::tempfile().at(spool)?);
        let (mut records, mut left_out) = (0, Vec::new());
        let mut add = |line: String| {
            records += 1;
            lines.write_all(line.as_bytes()).at(spool)
        };
        archive.first_try_marks().iter().try_for_each(|mark| add(codec::encode(mark)))?;
        let mut results = Some(results);
        for source in sources {
            let bytes = match results.take_if(|_| source == self.results_path()) {
                Some(results) => results,
                None => files::read_if_present(&source)?.unwrap_or_default(),
            };
            let (utf8, mut is_whole) = (text::from_utf16(&bytes), true);
            for piece in codec::pieces(&utf8) {
                let written = &utf8[piece.span.clone()];
                match (&piece.record, piece.damage) {
                    _ if is_deleted(&piece, written, &archive) => (),
                    (Some(_), _) | (_, Some(Damage::Newer)) => add(one_line(written))?,
                    _ => is_whole = false,
                }
            }
            if !is_whole {
                let found = codec::read(&source, &bytes, Some).1.into_iter();
                left_out.extend(found.filter(|found| found.damage < Damage::Newer));
            }
        }
        let mut lines = lines.into_inner().map_err(io::Error::from).at(spool)?;
        lines.rewind().at(spool)?;
        let manifest = codec::encode(&Record::Backup(Manifest { records }));
        files::copy_to_file(to, &mut manifest.as_bytes().chain(lines))?;
        Ok(left_out)
    }
}

/// JSON has line ends only between its tokens.
pub(super) fn one_line(record: &[u8]) -> String {
    codec::text_of(record).split(['\r', '\n']).map(str::trim).chain(["\n"]).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::store::Restored;
    use crate::store::testing::{scratch, table};
    use roundel_core::games::ufo::CLASSIC;
    use roundel_core::history::testing::{minute, reversi_save, ufo};
    use roundel_core::history::{Event, Id, Joined, Role};

    fn merge(from: &Folder, into: &Folder) -> Restored {
        let file = from.root().with_file_name("backup.jsonl");
        assert_eq!(from.back_up(&file).unwrap(), []);
        into.restore(&file).unwrap()
    }

    #[test]
    fn a_backup_holds_everything_and_twice_is_the_same_as_once() {
        let ((_a, old), (_b, new)) = (scratch(), scratch());
        let (result, save) = (ufo("Zoë", 7, 0), reversi_save("f5 d6"));
        let replay = roundel_core::games::ufo::SimulatedPlayer::Idle
            .play(&CLASSIC, Default::default(), 1)
            .replay();
        let (mut settings, _) = old.load_settings().unwrap();
        settings.player = Some("Two  spaces".into());
        old.write_replay(result.id, &replay).unwrap();
        old.append(&[Event::Result(result.clone())]).unwrap();
        old.write_save(&save).unwrap();
        old.write_settings(&settings).unwrap();

        assert_eq!(
            merge(&old, &new),
            Restored { results: 1, settings: Some(settings.clone()), damage: None }
        );
        let once = new.read_results().unwrap();
        assert_eq!(merge(&old, &new), Restored::default());
        assert_eq!(
            (new.read_results().unwrap(), old.read_results().unwrap()),
            (once.clone(), once)
        );
        assert_eq!(new.load_replay(result.id).unwrap().0, Some(replay));
        assert_eq!(new.load_saves().unwrap().0, [save]);
        assert_eq!(new.load_settings().unwrap().0, settings);
    }

    #[test]
    fn a_restore_leaves_the_game_in_progress_alone() {
        let ((_a, old), (_b, new)) = (scratch(), scratch());
        let own = reversi_save("d3");
        old.write_save(&reversi_save("f5 d6")).unwrap();
        new.write_save(&own).unwrap();
        merge(&old, &new);
        assert_eq!(new.load_saves().unwrap().0, [own]);
    }

    #[test]
    fn two_folders_that_restore_each_others_backups_have_the_same_players_in_either_order() {
        let joined = |name: &str, at, picture| {
            Event::Player(Joined {
                id: crate::platform::fresh_id(),
                at: minute(at),
                name: name.into(),
                picture,
            })
        };
        let results = [ufo("Ann", 1, 1), ufo("ANN ", 2, 2), ufo("Bo", 3, 3)].map(Event::Result);
        let renamed = Archive::default().rename(results[2].id(), Role::Player, "Bob", minute(9));
        let sides = [
            [results[0].clone(), results[2].clone(), joined("Cy", 4, 7)],
            [results[1].clone(), renamed, joined("cy", 5, 9)],
        ];
        for order in [[0, 1], [1, 0]] {
            let [(_a, one), (_b, other)] = order.map(|side| {
                let (dir, folder) = scratch();
                folder.append(&sides[side]).unwrap();
                (dir, folder)
            });
            merge(&one, &other);
            merge(&other, &one);
            for archive in [one, other].map(|folder| folder.load_archive().unwrap().0) {
                let players = Vec::from_iter(
                    archive.roster().iter().map(|it| (&*it.name, it.games, it.picture)),
                );
                assert_eq!(players, [("Ann", 2, 0), ("Bob", 1, 1), ("Cy", 0, 9)]);
            }
        }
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
            Restored { results: 2, settings: None, damage: Some(Damage::Damaged) }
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
    fn a_backup_is_read_a_few_megabytes_at_a_time_and_no_record_is_cut() {
        let (_dir, folder) = scratch();
        let padded =
            |at: i64| codec::encode(&Event::Result(ufo("Ann", 7, at))) + &" ".repeat(at as usize);
        let backup = String::from_iter((0..6000).map(padded));
        assert!(backup.len() > 16 << 20);
        let restored = folder.restore_from(backup.as_bytes(), Path::new("")).unwrap();
        assert_eq!(restored, Restored { results: 6000, ..Restored::default() });
    }

    #[test]
    fn endless_input_that_is_no_backup_is_refused() {
        let error = scratch().1.restore_from(io::repeat(0), Path::new("")).unwrap_err();
        assert!(matches!(error, BackupError::OverLimit { .. }));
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
