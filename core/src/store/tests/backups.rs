//! Backing up one folder and restoring into another.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use proptest::prelude::*;

use crate::games::ufo::{self, CLASSIC, SimulatedPlayer};
use crate::history::testing::{minute, reversi_save, ufo};
use crate::history::{Archive, Event, GameResult, PlayerRecord, Role};
use crate::store::{BackupError, Damage, Folder, Restored, Settings, Spool, codec};
use crate::testing::{fresh_id, seeded};

fn merge(from: &Folder, into: &Folder) -> Restored {
    into.restore_text(&from.whole_backup()).unwrap()
}

fn folder_with(events: &[Event]) -> Folder {
    let folder = Folder::in_memory();
    folder.append(events).unwrap();
    folder
}

#[test]
fn a_backup_holds_everything_and_twice_is_the_same_as_once() {
    let result = ufo("Zoë", 7, 0);
    let save = reversi_save("f5 d6");
    let replay = SimulatedPlayer::Idle.play(&CLASSIC, ufo::Settings::default(), 1).replay();
    let mut settings = Settings::default();
    settings.switch_player("Two  spaces");

    let old = folder_with(&[Event::Result(result.clone())]);
    old.write_replay(result.id, &replay).unwrap();
    old.write_save(&save).unwrap();
    old.write_settings(&settings).unwrap();

    let new = Folder::in_memory();
    let expected = Restored { results: 1, settings: Some(settings.clone()), damage: None };
    assert_eq!(merge(&old, &new), expected);
    let once = new.read_results().unwrap();
    assert_eq!(merge(&old, &new), Restored::default());

    assert_eq!(new.read_results().unwrap(), once);
    assert_eq!(old.read_results().unwrap(), once);
    assert_eq!(new.load_replay(result.id).unwrap().0, Some(replay));
    assert_eq!(new.load_saves().unwrap().0, [save]);
    assert_eq!(new.load_settings().unwrap().0, settings);
}

#[test]
fn a_restore_leaves_the_game_in_progress_alone() {
    let old = Folder::in_memory();
    old.write_save(&reversi_save("f5 d6")).unwrap();
    let new = Folder::in_memory();
    let own = reversi_save("d3");
    new.write_save(&own).unwrap();

    merge(&old, &new);
    assert_eq!(new.load_saves().unwrap().0, [own]);
}

#[test]
fn two_folders_that_restore_each_others_backups_have_the_same_players_in_either_order() {
    let added = |name: &str, at, picture| {
        Event::Player(PlayerRecord { id: fresh_id(), at: minute(at), name: name.into(), picture })
    };
    let [ann, other_ann, bo] =
        [ufo("Ann", 1, 1), ufo("ANN ", 2, 2), ufo("Bo", 3, 3)].map(Event::Result);
    let renamed = Archive::default().rename(bo.id(), Role::Player, "Bob", minute(9));
    let home = [ann, bo, added("Cy", 4, 7)];
    let away = [other_ann, renamed, added("cy", 5, 9)];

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

    let expected = Restored { results: 2, settings: None, damage: Some(Damage::Damaged) };
    assert_eq!(Folder::in_memory().restore_text(&cut).unwrap(), expected);
}

#[test]
fn what_is_no_backup_or_over_a_limit_is_refused_whole() {
    let folder = Folder::in_memory();
    let good = codec::encode(&Event::Result(ufo("Ann", 7, 0)));

    for (content, cause) in [
        (String::new(), "not a Roundel backup"),
        ("id,game\n1,ufo\n".into(), "not a Roundel backup"),
        (format!("{good}{}", "{\"a\":".repeat(65)), "limit of 64"),
        (format!("{good}{}", "[".repeat(100)), "limit of 64"),
        (format!("{good}{{\"a\":\"{}\"}}", "x".repeat(1 << 20)), "limit of 1 MiB"),
        (format!("{good}{}", "x".repeat(2 << 20)), "limit of 1 MiB"),
    ] {
        let error = folder.restore_text(&content).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(folder.all_files().is_empty());
}

#[test]
fn a_backup_is_read_a_few_megabytes_at_a_time_and_no_record_is_cut() {
    let padded =
        |at: i64| codec::encode(&Event::Result(ufo("Ann", 7, at))) + &" ".repeat(at as usize);
    let backup: String = (0..6000).map(padded).collect();
    assert!(backup.len() > 16 << 20);

    let restored = Folder::in_memory().restore_text(&backup).unwrap();
    assert_eq!(restored, Restored { results: 6000, ..Restored::default() });
}

#[test]
fn endless_input_that_is_no_backup_is_refused() {
    let outcome = Folder::in_memory().restore(io::repeat(0), Path::new(""), Spool::in_memory());
    assert!(matches!(outcome, Err(BackupError::OverLimit { .. })));
}

/// The results of a folder that holds `own`, once a backup of `other` is restored into it.
fn merged(own: &[Event], other: &[Event]) -> Vec<GameResult> {
    let folder = folder_with(own);
    merge(&folder_with(other), &folder);
    folder.stored_results()
}

/// One of two folders, one of four shared results, its new name or `None` to delete it, and a minute.
fn edit() -> impl Strategy<Value = (usize, usize, Option<String>, i64)> {
    (0..2usize, 0..4usize, prop::option::of("[A-C]"), 0..3i64)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn two_folders_merge_to_the_same_table_in_either_order(
        edits in prop::collection::vec(edit(), 0..10),
    ) {
        let shared = [0, 1, 2, 3].map(|at| Event::Result(ufo("Ann", 7, at)));
        let mut sides = ["Bo", "Cy"].map(|name| {
            let mut events = shared.to_vec();
            events.push(Event::Result(ufo(name, 7, 1)));
            events
        });

        let mut deleted = HashSet::new();
        for (side, result, name, at) in edits {
            let id = shared[result].id();
            if let Some(name) = name {
                sides[side].push(Archive::default().rename(id, Role::Player, &name, minute(at)));
            } else {
                sides[side].push(Event::delete(id));
                deleted.insert(id);
            }
        }

        let one_way = merged(&sides[0], &sides[1]);
        prop_assert_eq!(one_way.len(), 6 - deleted.len());
        prop_assert_eq!(one_way, merged(&sides[1], &sides[0]));
    }
}
