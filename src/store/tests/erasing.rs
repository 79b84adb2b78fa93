//! A deleted game leaves nothing but its id.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use walkdir::WalkDir;

use crate::store::testing::{scratch, table};
use crate::store::{Folder, Job, Store, codec};
use roundel_core::base::text;
use roundel_core::games::ufo::{CLASSIC, Scene};
use roundel_core::history::testing::{minute, reversi_save, ufo};
use roundel_core::history::{Archive, ArchivedResult, Event, GameResult, Id, Play, Role, Save};

/// A name, a later name, some moves and a seed that only the doomed game has.
const SECRETS: [&str; 4] = ["Zelda", "Yolanda", "c4 e3", "987654321"];

/// Stores a game in every place where one can be, between two others.
fn fill(folder: &Folder) -> (GameResult, [GameResult; 2]) {
    let mut save = reversi_save("c4 e3");
    let doomed = GameResult { id: save.attempt.id, ..ufo("Zelda", 1, 1) };
    let others = [ufo("Zoë", 2, 0), ufo("小明 🎯", 3, 2)];
    let rename = Archive::default().rename(doomed.id, Role::Player, "Yolanda", minute(3));
    let results = [&others[0], &doomed, &others[1]].map(|result| Event::Result(result.clone()));
    folder.append(&[&results[..], &[rename]].concat()).unwrap();
    folder
        .write_replay(doomed.id, &Scene::new(&CLASSIC, <_>::default(), 987_654_321).replay())
        .unwrap();
    folder.write_save(&save).unwrap();
    fs::copy(folder.save_path(doomed.id), folder.saves_folder().join(".tmpAbc123")).unwrap();
    fs::create_dir(folder.kept_folder()).unwrap();
    fs::copy(folder.results_path(), folder.kept_folder().join("results-0.txt")).unwrap();
    save = Save { attempt: save.attempt, ..reversi_save("c4 e3 a1") };
    fs::write(
        folder.kept_folder().join("reversi-0.txt"),
        codec::encode(&crate::store::record::Record::Save(save)),
    )
    .unwrap();
    (doomed, others)
}

fn secrets_in(path: &Path) -> Vec<&'static str> {
    let files = WalkDir::new(path).into_iter().flat_map(|entry| fs::read(entry.unwrap().path()));
    let all = String::from_iter(files.map(|bytes| text::decode(&bytes).into_owned()));
    SECRETS.into_iter().filter(|secret| all.contains(secret)).collect()
}

fn with_store(folder: &Folder, work: impl FnOnce(&Store)) {
    work(&Store::open(folder.clone(), Arc::new(|| ())).unwrap().0);
}

fn delete(folder: &Folder, result: &GameResult) {
    with_store(folder, |store| {
        store.write(Job::Append(vec![Event::delete(result.id)]));
        store.write(Job::Erase);
    });
}

#[test]
fn nothing_is_left_in_the_folder_or_a_backup_and_an_older_backup_brings_nothing_back() {
    for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
        let (dir, folder) = scratch();
        let (doomed, others) = fill(&folder);
        let lines = fs::read_to_string(folder.results_path()).unwrap();
        fs::write(folder.results_path(), text::encode(&format!("\u{FEFF}{lines}"), encoding))
            .unwrap();
        let [old, new] = ["old", "new"].map(|name| dir.path().join(name));
        folder.back_up(&old).unwrap();
        assert_eq!((secrets_in(folder.root()), secrets_in(&old)), (SECRETS.into(), SECRETS.into()));

        delete(&folder, &doomed);
        assert_eq!(secrets_in(folder.root()), [""; 0]);
        assert_eq!(folder.restore(&old).unwrap().results, 0);
        assert_eq!(folder.back_up(&new).unwrap(), []);
        assert_eq!([secrets_in(folder.root()), secrets_in(&new)], [[""; 0]; 2]);
        assert_eq!(table(&folder), others);
        let kept = fs::read_to_string(folder.kept_folder().join("results-0.txt")).unwrap();
        assert!(kept.contains("Zoë") && kept.contains("小明"));
    }
}

#[test]
fn every_line_that_is_left_is_a_record() {
    let (_dir, folder) = scratch();
    delete(&folder, &fill(&folder).0);
    let lines = fs::read_to_string(folder.results_path()).unwrap();
    let records =
        lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(
        Vec::from_iter(records.map(|it| it["type"].clone())),
        ["result", "result", "delete"]
    );
}

#[test]
fn what_an_older_version_hid_is_in_no_backup_and_is_erased_at_the_next_start() {
    let (dir, folder) = scratch();
    folder.append(&[Event::delete(fill(&folder).0.id)]).unwrap();
    folder.back_up(&dir.path().join("backup")).unwrap();
    assert_eq!(secrets_in(&dir.path().join("backup")), [""; 0]);
    with_store(&folder, Store::load);
    assert_eq!(secrets_in(folder.root()), [""; 0]);
}

#[test]
fn a_deletion_in_a_backup_erases_the_game_here_too() {
    let ((dir, here), (_dir, there)) = (scratch(), scratch());
    there.append(&[Event::delete(fill(&here).0.id)]).unwrap();
    there.back_up(&dir.path().join("backup")).unwrap();
    here.restore(&dir.path().join("backup")).unwrap();
    assert_eq!((secrets_in(here.root()), table(&here).len()), (vec![], 2));
}

#[test]
fn a_kill_after_any_byte_of_the_erasing_costs_no_other_game_and_the_next_start_finishes_it() {
    let (_dir, folder) = scratch();
    let (doomed, others) = fill(&folder);
    folder.append(&[Event::delete(doomed.id)]).unwrap();
    let before = fs::read(folder.results_path()).unwrap();
    with_store(&folder, Store::load);
    let text = String::from_utf8(before.clone()).unwrap();
    let start = text.find(&doomed.id.to_string()).unwrap() + Id::DIGITS;
    for end in start..=start + text[start..].find('\n').unwrap() {
        let mut moment = before.clone();
        moment[start..end].fill(b' ');
        fs::write(folder.results_path(), &moment).unwrap();
        assert_eq!(table(&folder), others);
        with_store(&folder, Store::load);
        assert_eq!(secrets_in(folder.root()), [""; 0], "{}", String::from_utf8_lossy(&moment));
    }
}

#[test]
fn a_later_try_at_a_daily_stays_unranked_when_the_first_is_erased() {
    let (_dir, folder) = scratch();
    let [first, second, other] = [("Zelda", 0), ("Zelda", 1), ("Bo", 2)].map(|(player, at)| {
        let mut result = ufo(player, 100, at);
        let Play::Ufo { daily, .. } = &mut result.play else { unreachable!() };
        *daily = Some(jiff::civil::date(2026, 3, 1));
        result
    });
    folder.append(&[Event::Result(first.clone())]).unwrap();
    delete(&folder, &first);
    assert_eq!(secrets_in(folder.root()), [""; 0]);
    folder.append(&[second, other].map(Event::Result)).unwrap();
    let archive = folder.load_archive().unwrap().0;
    assert_eq!(Vec::from_iter(archive.results().map(ArchivedResult::is_ranked)), [false, true]);
}
