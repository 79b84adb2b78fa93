//! The store's thread.

use std::time::Duration;
use std::{fs, iter};

use roundel_core::history::testing::ufo;
use roundel_core::history::{DefaultNames, Event};
use roundel_core::store::{Alert, Report, Request, StoreLink};

use super::helpers::{add_result, open_store, scratch, stored_players};
use crate::platform::desktop::store_thread::StoreThread;
use crate::platform::{Task, Update};

/// The reports so far, but for those about reading.
fn write_reports(store: &mut StoreThread) -> Vec<Report> {
    store.settle();
    let reports = iter::from_fn(|| store.next_report());
    reports.filter(|report| !matches!(report, Report::Alert(Alert::Unreadable(_)))).collect()
}

fn await_report(store: &mut StoreThread) -> Report {
    assert!(store.wait_for_report(Duration::from_secs(60)));
    store.next_report().unwrap()
}

#[test]
fn a_failed_write_is_reported_once_and_retried() {
    let (_parent, folder) = scratch();
    fs::write(folder.root(), "a file where the folder should be").unwrap();
    let mut store = open_store(&folder);
    add_result(&mut store, ufo("Ann", 1, 0));
    add_result(&mut store, ufo("Bo", 1, 1));
    assert!(matches!(write_reports(&mut store)[..], [Report::Alert(Alert::WriteFailed(_))]));

    fs::remove_file(folder.root()).unwrap();
    assert!(matches!(write_reports(&mut store)[..], [Report::Alert(Alert::WriteRecovered)]));
    assert_eq!(stored_players(&folder), ["Ann", "Bo"]);
}

#[test]
fn results_that_cannot_be_read_are_tried_again() {
    let (_parent, folder) = scratch();
    fs::create_dir(folder.root()).unwrap();
    fs::write(folder.records_folder(), "a file where the folder should be").unwrap();
    let mut store = open_store(&folder);
    store.send(Request::Load(DefaultNames::default()));
    assert!(matches!(await_report(&mut store), Report::Loaded(_)));
    assert!(matches!(await_report(&mut store), Report::Alert(Alert::Unreadable(_))));

    fs::remove_file(folder.records_folder()).unwrap();
    folder.append(&[Event::Result(ufo("Ann", 1, 0))]).unwrap();

    // A retry may find the folder before the result is in it, so these come in either order.
    let reports = [await_report(&mut store), await_report(&mut store)];
    let is_recovery = |report: &Report| matches!(report, Report::Alert(Alert::ReadRecovered));
    let is_result = |report: &Report| matches!(report, Report::Arrived(new) if new.len() == 1);
    assert!(reports.iter().any(is_recovery), "{reports:?}");
    assert!(reports.iter().any(is_result), "{reports:?}");
}

#[test]
fn what_another_writer_stores_arrives_unasked() {
    let (_parent, folder) = scratch();
    let mut store = open_store(&folder);
    store.send(Request::Load(DefaultNames::default()));
    assert!(matches!(await_report(&mut store), Report::Loaded(_)));

    folder.append(&[Event::Result(ufo("Ann", 1, 0))]).unwrap();

    assert!(matches!(await_report(&mut store), Report::Arrived(new) if new.len() == 1));
}

#[test]
fn closing_the_store_finishes_its_writes() {
    let (_parent, folder) = scratch();
    let mut store = open_store(&folder);
    for at in 0..20 {
        add_result(&mut store, ufo("Ann", 1, at));
    }
    drop(store);
    assert_eq!(stored_players(&folder).len(), 20);
}

#[test]
fn a_task_that_panics_on_the_stores_thread_fails_and_results_are_still_stored() {
    let (_parent, folder) = scratch();
    let mut store = open_store(&folder);
    let task: Task<()> = store.run(|_| panic!("on purpose"));
    add_result(&mut store, ufo("Ann", 1, 0));
    store.settle();

    assert_eq!(task.poll(), Some(Update::Failed));
    assert_eq!(stored_players(&folder), ["Ann"]);
}
