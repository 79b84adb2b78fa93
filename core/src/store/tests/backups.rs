//! Backing up one folder and restoring into another.

use std::io;

use proptest::prelude::*;

use super::helpers::old_line;
use crate::games::ufo::{self, CLASSIC, SimulatedPlayer};
use crate::history::testing::{minute, reversi_save, ufo};
use crate::history::{Archive, Event, GameResult, PlayerRecord, Record, Role};
use crate::store::{BackupError, Brings, Damage, Folder, Restored, Settings};
use crate::testing::{fresh_id, seeded};

fn merge(from: &Folder, into: &Folder) -> Restored {
    into.restore(from.whole_backup().as_bytes()).unwrap()
}

fn folder_with(records: &[impl Into<Record> + Clone]) -> Folder {
    let folder = Folder::in_memory();
    folder.write_records(records.iter().cloned().map(Into::into)).unwrap();
    folder
}

#[test]
fn a_backup_holds_everything_and_twice_is_the_same_as_once() {
    let result = ufo("Zoë", 7, 0);
    let save = reversi_save("f5 d6");
    let replay = SimulatedPlayer::Idle.play(&CLASSIC, ufo::Settings::default(), 1).replay();
    let settings = Settings { player: Some("Two  spaces".into()), ..Settings::default() };

    let old = folder_with(&[Event::Result(result.clone())]);
    old.write_replay(result.id, &replay).unwrap();
    old.write_save(&save).unwrap();
    old.write_settings(&settings).unwrap();

    let new = Folder::in_memory();
    let players = vec!["Zoë".into(), "Player 1".into()];
    assert_eq!(
        merge(&old, &new).brings,
        Brings { players, results: 1, saves: 1, lessons: 0, added_games: 0 }
    );
    let once = new.all_text();
    assert_eq!(merge(&old, &new), Restored::default());

    assert_eq!(new.all_text(), once);
    assert_eq!(new.stored_results(), old.stored_results());
    assert_eq!(new.load_replay(result.id).unwrap().0, Some(replay));
    assert_eq!(new.load_archive().unwrap().0.saves(), [save]);
    assert_eq!(new.load_settings().unwrap().0, settings);
}

#[test]
fn a_deletion_in_a_backup_of_format_1_removes_nothing_here() {
    let result = ufo("Ann", 1, 0);
    let folder = folder_with(&[Event::Result(result.clone())]);
    let deletion = serde_json::json!({"format": 1, "type": "delete", "id": result.id});
    let backup = format!("{deletion}\n{}", old_line(&Event::Result(ufo("Ann", 2, 1))));

    assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.results, 1);
    assert_eq!(folder.stored_results().len(), 2);
}

#[test]
fn two_folders_that_restore_each_others_backups_have_the_same_players_in_either_order() {
    let added = |name: &str, at, picture| {
        Event::Player(PlayerRecord { id: fresh_id(), at: minute(at), name: name.into(), picture })
    };
    let [ann, other_ann, bo] =
        [ufo("Ann", 1, 1), ufo("ANN ", 2, 2), ufo("Bo", 3, 3)].map(Event::Result);
    let renamed = Archive::default().rename(bo.id(), Role::Player, "Bob", minute(9));
    let home = [ann, bo, added("Cy", 4, 7)].map(Record::from);
    let away = [other_ann.into(), renamed, added("cy", 5, 9).into()];

    for sides in [[&home, &away], [&away, &home]] {
        let [one, other] = sides.map(|events| folder_with(events));
        merge(&one, &other);
        merge(&other, &one);

        for folder in [one, other] {
            let (archive, _) = folder.load_archive().unwrap();
            let roster = archive.roster().iter();
            let players: Vec<_> =
                roster.map(|player| (&*player.name, player.games, player.picture)).collect();
            assert_eq!(players, [("Ann", 2, 0), ("Bob", 1, 1), ("Cy", 0, 9)]);
        }
    }
}

#[test]
fn a_backup_that_is_cut_short_says_so_and_gives_what_it_has() {
    let old = folder_with(&[0, 1, 2].map(|at| Event::Result(ufo("Ann", 7, at))));
    let cut: String = old.whole_backup().split_inclusive('\n').take(3).collect();

    let restored = Folder::in_memory().restore(cut.as_bytes()).unwrap();
    assert_eq!((restored.brings.results, restored.damage), (2, Some(Damage::Damaged)));
}

#[test]
fn what_is_no_backup_or_over_a_limit_is_refused_whole() {
    let folder = Folder::in_memory();
    let good = old_line(&Event::Result(ufo("Ann", 7, 0)));

    for (content, cause) in [
        (String::new(), "not a Roundel backup"),
        ("id,game\n1,ufo\n".into(), "not a Roundel backup"),
        (format!("{good}{}", "{\"a\":".repeat(65)), "limit of 64"),
        (format!("{good}{}", "[".repeat(100)), "limit of 64"),
        (format!("{good}{{\"a\":\"{}\"}}", "x".repeat(1 << 20)), "limit of 1 MiB"),
        (format!("{good}{}", "x".repeat(2 << 20)), "limit of 1 MiB"),
    ] {
        let error = folder.restore(content.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(folder.all_files().is_empty());
}

#[test]
fn a_backup_is_read_a_few_megabytes_at_a_time_and_no_record_is_cut() {
    let padded = |at: i64| old_line(&Event::Result(ufo("Ann", 7, at))) + &" ".repeat(at as usize);
    let backup: String = (0..6000).map(padded).collect();
    assert!(backup.len() > 16 << 20);

    let restored = Folder::in_memory().restore(backup.as_bytes()).unwrap();
    assert_eq!((restored.brings.results, restored.damage), (6000, None));
}

#[test]
fn endless_input_that_is_no_backup_is_refused() {
    let outcome = Folder::in_memory().restore(io::repeat(0));
    assert!(matches!(outcome, Err(BackupError::OverLimit { .. })));
}

#[test]
fn endless_blank_lines_are_refused() {
    let error = Folder::in_memory().restore(io::repeat(b'\n')).err().unwrap();
    assert!(error.to_string().contains("over the limit of 64 MiB"), "{error}");
}

/// The results of a folder that holds `own`, once a backup of `other` is restored into it.
fn merged(own: &[Record], other: &[Record]) -> Vec<GameResult> {
    let folder = folder_with(own);
    merge(&folder_with(other), &folder);
    folder.stored_results()
}

/// One of two folders, one of four shared results, its new name or `None` to delete it, and a minute.
fn edit() -> impl Strategy<Value = (usize, usize, Option<String>, i64)> {
    (0..2usize, 0..4usize, prop::option::of("[A-C]"), 4..7i64)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_restore_brings_every_game_that_the_backup_shows_and_removes_none(
        edits in prop::collection::vec(edit(), 0..10),
    ) {
        let shared = [0, 1, 2, 3].map(|at| Record::from(Event::Result(ufo("Ann", 7, at))));
        let mut sides = ["Bo", "Cy"].map(|name| {
            let mut records = shared.to_vec();
            records.push(Event::Result(ufo(name, 7, 1)).into());
            records
        });

        let mut is_deleted = [[false; 2]; 4];
        for (side, result, name, at) in edits {
            let id = shared[result].event.id();
            if let Some(name) = name {
                sides[side].push(Archive::default().rename(id, Role::Player, &name, minute(at)));
            } else {
                sides[side].push(Event::delete(id).into());
                is_deleted[result][side] = true;
            }
        }

        let ids = |results: Vec<GameResult>| results.iter().map(|result| result.id).collect::<Vec<_>>();
        let one_way = ids(merged(&sides[0], &sides[1]));
        let deleted_on_both = is_deleted.iter().filter(|&&sides| sides == [true; 2]).count();
        prop_assert_eq!(one_way.len(), 6 - deleted_on_both);
        prop_assert_eq!(one_way, ids(merged(&sides[1], &sides[0])));
    }
}
