//! A deleted game leaves nothing but its id.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde_json::Value;

use super::helpers::{start, write};
use crate::base::text;
use crate::games::ufo::{self, CLASSIC, Scene};
use crate::history::testing::{daily, minute, reversi_save, ufo};
use crate::history::{Archive, ArchivedResult, Event, GameResult, Id, Role, Save};
use crate::store::record::encode_save;
use crate::store::{Folder, ImmediateStore, Job};

/// A name, a later name, some moves and a seed that only the doomed game has.
const SECRETS: [&str; 4] = ["Zelda", "Yolanda", "c4 e3", "987654321"];
const NO_SECRETS: [&str; 0] = [];

/// A folder with one game in every place where a game can be, between two other results.
struct Filled {
    folder: Folder,
    doomed: Id,
    others: [GameResult; 2],
}

fn fill() -> Filled {
    let folder = Folder::in_memory();
    let save = reversi_save("c4 e3");
    let id = save.attempt.id;
    let others = [ufo("Zoë", 2, 0), ufo("小明 🎯", 3, 2)];

    let events = [
        Event::Result(others[0].clone()),
        Event::Result(GameResult { id, ..ufo("Zelda", 1, 1) }),
        Event::Result(others[1].clone()),
        Archive::default().rename(id, Role::Player, "Yolanda", minute(3)),
    ];
    folder.append(&events).unwrap();
    let scene = Scene::new(&CLASSIC, ufo::Settings::default(), 987_654_321);
    folder.write_replay(id, &scene.replay()).unwrap();
    folder.write_save(&save).unwrap();

    // A draft that a kill left behind, and the kept copies of two damaged files.
    let illegal = Save { attempt: save.attempt, ..reversi_save("c4 e3 a1") };
    folder.overwrite(&folder.saves_folder().join(".tmpAbc123"), encode_save(&save));
    folder.overwrite(&folder.kept_folder().join("results-0.txt"), folder.read_results().unwrap());
    folder.overwrite(&folder.kept_folder().join("reversi-0.txt"), encode_save(&illegal));
    Filled { folder, doomed: id, others }
}

fn secrets_in_text(text: &str) -> Vec<&'static str> {
    SECRETS.into_iter().filter(|secret| text.contains(secret)).collect()
}

fn secrets_in(folder: &Folder) -> Vec<&'static str> {
    let all: String = folder.all_files().iter().map(|bytes| text::decode(bytes)).collect();
    secrets_in_text(&all)
}

fn delete(folder: &Folder, id: Id) {
    let (mut store, _) = ImmediateStore::open(folder.clone());
    write(&mut store, Job::Append(vec![Event::delete(id)]));
    write(&mut store, Job::Erase);
}

fn results_text(folder: &Folder) -> String {
    String::from_utf8(folder.read_results().unwrap()).unwrap()
}

#[test]
fn nothing_is_left_in_the_folder_or_a_backup_and_an_older_backup_brings_nothing_back() {
    for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
        let Filled { folder, doomed, others } = fill();
        let marked = format!("\u{FEFF}{}", results_text(&folder));
        folder.overwrite(&folder.results_path(), text::encode(&marked, encoding));
        let old_backup = folder.whole_backup();
        assert_eq!(secrets_in(&folder), SECRETS);
        assert_eq!(secrets_in_text(&old_backup), SECRETS);

        delete(&folder, doomed);
        assert_eq!(secrets_in(&folder), NO_SECRETS);

        assert_eq!(folder.restore_text(&old_backup).unwrap().results, 0);
        assert_eq!(secrets_in(&folder), NO_SECRETS);
        assert_eq!(secrets_in_text(&folder.whole_backup()), NO_SECRETS);
        assert_eq!(folder.stored_results(), others);

        let kept = folder.bytes_of(&folder.kept_folder().join("results-0.txt"));
        let kept = String::from_utf8(kept).unwrap();
        assert!(kept.contains("Zoë") && kept.contains("小明"));
    }
}

#[test]
fn every_line_that_is_left_is_a_record() {
    let Filled { folder, doomed, .. } = fill();
    delete(&folder, doomed);

    let kind = |line| serde_json::from_str::<Value>(line).unwrap()["type"].clone();
    let text = results_text(&folder);
    let kinds: Vec<_> = text.lines().map(kind).collect();
    assert_eq!(kinds, ["result", "result", "delete"]);
}

#[test]
fn what_an_older_version_hid_is_in_no_backup_and_is_erased_at_the_next_start() {
    let Filled { folder, doomed, .. } = fill();
    folder.append(&[Event::delete(doomed)]).unwrap();
    assert_eq!(secrets_in_text(&folder.whole_backup()), NO_SECRETS);

    start(&folder);
    assert_eq!(secrets_in(&folder), NO_SECRETS);
}

#[test]
fn a_deletion_in_a_backup_erases_the_game_here_too() {
    let Filled { folder, doomed, .. } = fill();
    let elsewhere = Folder::in_memory();
    elsewhere.append(&[Event::delete(doomed)]).unwrap();

    folder.restore_text(&elsewhere.whole_backup()).unwrap();
    assert_eq!(secrets_in(&folder), NO_SECRETS);
    assert_eq!(folder.stored_results().len(), 2);
}

#[test]
fn a_kill_after_any_byte_of_the_erasing_costs_no_other_game_and_the_next_start_finishes_it() {
    let Filled { folder, doomed, others } = fill();
    folder.append(&[Event::delete(doomed)]).unwrap();
    let before = results_text(&folder);
    start(&folder);

    let after_id = before.find(&doomed.to_string()).unwrap() + Id::DIGITS;
    let line_end = after_id + before[after_id..].find('\n').unwrap();
    for end in after_id..=line_end {
        let mut interrupted = before.clone().into_bytes();
        interrupted[after_id..end].fill(b' ');
        folder.overwrite(&folder.results_path(), &interrupted);
        assert_eq!(folder.stored_results(), others);

        start(&folder);
        assert_eq!(secrets_in(&folder), NO_SECRETS, "{}", String::from_utf8_lossy(&interrupted));
    }
}

#[test]
fn a_later_try_at_a_daily_stays_unranked_when_the_first_is_erased() {
    let folder = Folder::in_memory();
    let first = daily("Zelda", 0);
    folder.append(&[Event::Result(first.clone())]).unwrap();
    delete(&folder, first.id);
    assert_eq!(secrets_in(&folder), NO_SECRETS);

    folder.append(&[daily("Zelda", 1), daily("Bo", 2)].map(Event::Result)).unwrap();
    let (archive, _) = folder.load_archive().unwrap();
    let ranked: Vec<_> = archive.results().map(ArchivedResult::is_ranked).collect();
    assert_eq!(ranked, [false, true]);
}
