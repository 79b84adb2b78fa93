//! What the store does with writes that fail.

use super::helpers::{Fragile, take_reports, write};
use crate::games::Game;
use crate::games::ufo::{self, CLASSIC, Scene};
use crate::history::testing::{reversi_save, ufo};
use crate::history::{Event, GameResult, Order, Record, Save};
use crate::store::{Alert, Folder, ImmediateStore, Report, Request, Store, WriteJob};

#[test]
fn a_save_stays_until_its_result_is_stored() {
    let storage = Fragile::default();
    let folder = storage.folder();
    let (mut store, _) = ImmediateStore::open(folder.clone());
    let save = reversi_save("f5");
    let result = GameResult { id: save.attempt.id, ..ufo("Ann", 1, 1) };
    write(&mut store, Event::Save(Box::new(save.clone())));

    storage.fill_at(Some("records"));
    write(&mut store, Event::Result(result.clone()));
    assert!(matches!(take_reports(&mut store)[..], [Report::Alert(Alert::WriteFailed(_))]));
    assert_eq!(folder.load_save(Game::Reversi).unwrap().0, Some(save));

    storage.fill_at(None);
    write(&mut store, Event::Result(result.clone()));
    assert!(matches!(take_reports(&mut store)[..], [Report::Alert(Alert::WriteRecovered)]));
    assert_eq!(folder.load_save(Game::Reversi).unwrap().0, None);
    assert_eq!(folder.stored_results(), [result]);
}

#[test]
fn a_replay_that_cannot_be_written_delays_no_result_and_can_be_rescued() {
    let storage = Fragile::default();
    storage.fill_at(Some("replays"));
    let (mut store, _) = Store::open(storage.folder(), drop);
    let result = ufo("Ann", 1, 0);
    let replay = Scene::new(&CLASSIC, ufo::Settings::default(), 1).replay();

    store.accept(Request::Write(WriteJob::Replay(result.id, Box::new(replay.clone()))));
    store.accept(Request::Write(WriteJob::Records(vec![Event::Result(result.clone()).into()])));
    store.flush();
    assert_eq!(storage.folder().stored_results().len(), 1);
    assert!(store.needs_retry());

    let elsewhere = Folder::in_memory();
    elsewhere.restore(store.unsaved().as_bytes()).unwrap();
    assert_eq!(elsewhere.load_replay(result.id).unwrap().0, Some(replay));
}

#[test]
fn a_copy_of_what_is_unsaved_carries_a_stored_game_on_to_its_last_move() {
    let storage = Fragile::default();
    let folder = storage.folder();
    let early = reversi_save("f5 d6");
    folder.append(&[Event::Save(Box::new(early.clone()))]).unwrap();

    storage.fill_at(Some(""));
    let (mut store, _) = Store::open(folder.clone(), drop);
    let mut order = Order::at(early.at);
    for moves in ["f5 d6 c3", "f5 d6 c3 d3"] {
        let save = Save { attempt: early.attempt, ..reversi_save(moves) };
        order = order.just_after();
        store.accept(Request::Write(WriteJob::Records(vec![Record::new(
            Event::Save(Box::new(save)),
            order,
        )])));
        store.flush();
    }
    let copy = store.unsaved();
    assert_eq!(copy.lines().count(), 1);

    storage.fill_at(None);
    folder.restore(copy.as_bytes()).unwrap();
    let (archive, _) = folder.load_archive().unwrap();
    assert_eq!(archive.saves().len(), 1);
    assert_eq!(archive.saves()[0].transcript().unwrap().moves, "f5 d6 c3 d3");
}
