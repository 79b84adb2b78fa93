//! How many files the store keeps, and how large they are.

use super::helpers::{Fragile, start, write};
use crate::games::Game;
use crate::history::testing::ufo;
use crate::history::{Archive, DefaultNames, Event, GameResult};
use crate::store::segment::FULL_BYTES;
use crate::store::{Folder, ImmediateStore, Request, Settings, StoreLink};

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

#[test]
fn no_file_grows_towards_the_limit_for_reading_it() {
    let name = "👩‍👩‍👧".repeat(40);
    let events: Vec<Event> = (0..9000).map(|at| Event::Result(ufo(&name, 1, at))).collect();
    let folder = Folder::in_memory();
    folder.append(&events).unwrap();

    let lengths: Vec<usize> =
        folder.record_files().iter().map(|path| folder.bytes_of(path).len()).collect();
    assert!(lengths.iter().sum::<usize>() > FULL_BYTES + 10_000);
    assert!(lengths.iter().all(|&length| length < FULL_BYTES + 10_000));
}
