//! How many files the store keeps, and how large they are.

use super::helpers::{Fragile, old_line, start, write};
use crate::games::Game;
use crate::history::testing::ufo;
use crate::history::{Archive, DefaultNames, Event, GameResult, Id};
use crate::store::segment::FULL_BYTES;
use crate::store::{Folder, ImmediateStore, MAX_FILE_BYTES, Request, Settings, StoreLink};

#[test]
fn an_empty_folder_reads_as_empty_and_stays_so() {
    let folder = Folder::in_memory();
    assert_eq!(folder.load_archive().unwrap(), (Archive::default(), vec![]));
    assert_eq!(folder.load_settings().unwrap(), (Settings::default(), vec![]));
    assert_eq!(folder.load_save(Game::Ufo).unwrap(), (None, vec![]));

    start(&folder);
    assert!(folder.all_files().is_empty());
}

#[test]
fn many_writes_leave_few_files_and_lose_nothing() {
    let folder = Folder::in_memory();
    let (mut store, _) = ImmediateStore::open(folder.clone());
    store.send(Request::Load(DefaultNames::default()));

    let results: Vec<GameResult> = (0..600).map(|at| ufo("Ann", 1, at)).collect();
    for result in &results {
        write(&mut store, Event::Result(result.clone()));
        assert!(folder.record_files().len() <= 16);
    }
    assert_eq!(folder.stored_results(), results);
}

#[test]
fn a_kill_at_any_call_of_a_merge_loses_nothing() {
    let results: Vec<GameResult> = (0..20).map(|at| ufo("Ann", 1, at)).collect();
    for calls in 0.. {
        let storage = Fragile::default();
        let folder = storage.folder();
        for result in &results {
            folder.append(&[Event::Result(result.clone())]).unwrap();
        }

        storage.kill_after(calls);
        start(&folder);
        let was_killed = storage.revive();
        assert_eq!(folder.stored_results(), results);
        if !was_killed {
            assert_eq!(folder.record_files().len(), 1);
            break;
        }
    }
}

/// Stands in for [`MAX_FILE_BYTES`]. A lower limit is harder to keep to, and quicker to reach.
const LIMIT: usize = FULL_BYTES + 10_000;
const _: () = assert!(LIMIT as u64 <= MAX_FILE_BYTES);

fn folder_with_limit() -> Folder {
    let storage = Fragile::default();
    storage.refuse_to_read_over(LIMIT);
    storage.folder()
}

#[test]
fn a_game_that_ends_when_the_results_are_at_the_file_limit_is_listed_backed_up_and_restored() {
    let name = "👩‍👩‍👧".repeat(40);
    let mut results = Vec::new();
    let mut old_file = String::new();
    for at in 0.. {
        let result = ufo(&name, 1, at);
        let line = old_line(&Event::Result(result.clone()));
        if old_file.len() + line.len() > LIMIT {
            break;
        }
        old_file.push_str(&line);
        results.push(result);
    }
    old_file.push_str(&"\n".repeat(LIMIT - old_file.len()));

    let folder = folder_with_limit();
    folder.put("results.jsonl", old_file);
    let (mut store, _) = ImmediateStore::open(folder.clone());
    store.send(Request::Load(DefaultNames::default()));

    // These are enough games for small files to be merged too.
    for at in 100_000..100_020 {
        let result = ufo(&name, 2, at);
        write(&mut store, Event::Result(result.clone()));
        results.push(result);
    }

    let restored = folder_with_limit();
    restored.restore(folder.whole_backup().as_bytes()).unwrap();

    let ids: Vec<Id> = results.iter().map(|result| result.id).collect();
    for folder in [folder, restored] {
        let stored: Vec<Id> = folder.stored_results().iter().map(|result| result.id).collect();
        assert_eq!(stored, ids);
    }
}
