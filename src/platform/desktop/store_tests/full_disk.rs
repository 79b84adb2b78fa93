//! What a full disk refuses is kept among the temporary files, and taken in at the next start.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use roundel_core::games::{Game, reversi};
use roundel_core::session::{Session, Start};
use roundel_core::store::{Folder, Stamp, Storage};
use tempfile::TempDir;

use super::helpers::{SystemHost, child, folder_from_parent, open_store, scratch};
use crate::platform::desktop::disk::Disk;
use crate::platform::desktop::store_thread::StoreThread;

const EIGHT_MOVES: &str = "f5 d6 c3 d3 c4 f4 f6 f3";
const TIMEOUT: Duration = Duration::from_secs(60);

/// The real disk, which refuses every write once its flag is set.
struct FillingDisk(Arc<AtomicBool>);

impl Storage for FillingDisk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Disk.read(file)
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.0.load(Ordering::SeqCst) {
            return Err(ErrorKind::StorageFull.into());
        }
        Disk.replace(file, bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        Disk.remove(file)
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        Disk.stamp(file)
    }
}

/// Fills the disk at move 2, plays to move 8, finishes a lesson, and waits to be killed.
#[test]
#[ignore = "another test here runs it"]
fn child_that_fills_the_disk() {
    let Some(folder) = folder_from_parent() else { return };
    let is_full = Arc::new(AtomicBool::new(false));
    let folder = Folder::new(FillingDisk(is_full.clone()), folder.root(), rand::random);

    let (store, settings) = StoreThread::open(folder, Arc::new(|| ())).unwrap();
    let mut session = Session::new(store, settings, SystemHost);
    session.reload();
    session.store().settle();
    session.take_reports();

    let begin = session.start(Game::Reversi, Start::NEW);
    let (mut live, mut duel) = session.open_board_game::<reversi::Board>(Game::Reversi, begin);
    for square in EIGHT_MOVES.split(' ') {
        duel.play(square.parse().unwrap()).unwrap();
        session.save_board_game(&mut live, &duel);
        session.store().settle();
        is_full.store(duel.ply() >= 2, Ordering::SeqCst);
    }

    session.change_profile(|profile| profile.lessons = Some(BTreeSet::from([3])));
    thread::sleep(TIMEOUT);
}

#[test]
#[ignore = "another test here runs it"]
fn child_that_only_starts() {
    let Some(folder) = folder_from_parent() else { return };
    open_store(&folder).settle();
}

fn child_with_temporary_folder(test: &str, folder: &Folder, temporary: &TempDir) -> Command {
    let mut command = child(test, folder);
    // Windows reads the second of these.
    command.env("TMPDIR", temporary.path()).env("TMP", temporary.path());
    command
}

/// The text of each copy in a folder of temporary files.
fn copies_in(temporary: &TempDir) -> Vec<String> {
    let mut copies = Vec::new();
    for entry in fs::read_dir(temporary.path()).unwrap().flatten() {
        if entry.file_name().to_string_lossy().starts_with("roundel-unsaved-") {
            copies.extend(fs::read_to_string(entry.path()).ok());
        }
    }
    copies
}

/// Returns whether a copy with a finished lesson has appeared in time.
fn wait_for_lesson(temporary: &TempDir) -> bool {
    let started = Instant::now();
    while started.elapsed() < TIMEOUT {
        if copies_in(temporary).iter().any(|copy| copy.contains(r#""lesson":"#)) {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

fn start_again(folder: &Folder, temporary: &TempDir) {
    let mut command = child_with_temporary_folder("child_that_only_starts", folder, temporary);
    assert!(command.output().unwrap().status.success());
}

/// The moves of each game in progress.
fn saved_moves(folder: &Folder) -> Vec<String> {
    let (archive, _damage) = folder.load_archive().unwrap();
    archive.saves().iter().map(|save| save.transcript().unwrap().moves.clone()).collect()
}

#[test]
fn the_next_start_takes_in_what_a_killed_run_could_not_store() {
    let (_parent, folder) = scratch();
    let temporary = TempDir::new().unwrap();

    let mut command = child_with_temporary_folder("child_that_fills_the_disk", &folder, &temporary);
    let mut first_run = command.spawn().unwrap();
    let has_copy = wait_for_lesson(&temporary);
    first_run.kill().unwrap();
    first_run.wait().unwrap();
    assert!(has_copy);
    assert_eq!(saved_moves(&folder), ["f5 d6"]);

    let (_other_parent, other_folder) = scratch();
    start_again(&other_folder, &temporary);
    assert!(saved_moves(&other_folder).is_empty(), "the copy belongs to one data folder");

    start_again(&folder, &temporary);
    assert_eq!(saved_moves(&folder), [EIGHT_MOVES]);
    assert_eq!(folder.stored_profile("Player 1").lessons, Some(BTreeSet::from([3])));
    assert!(copies_in(&temporary).is_empty());
}
