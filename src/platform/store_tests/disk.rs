//! The disk behaves as the storage in memory does, so the core's tests hold for it too.

use std::fs;

use roundel_core::games::Game;
use roundel_core::games::random::Random;
use roundel_core::history::testing::ufo;
use roundel_core::history::{Archive, Event};
use roundel_core::store::{BackupError, Memory, Patch, Settings, Storage};

use super::helpers::{results_path, scratch};
use crate::platform::data_folder;
use crate::platform::disk::Disk;

/// Whole and cut lines, in UTF-8 and in both kinds of UTF-16.
const CONTENTS: [&[u8]; 8] = [
    b"",
    b"a",
    b"one\n",
    b"\xEF\xBB\xBFhalf",
    b"\xFF\xFEa\0\n\0",
    b"\xFF\xFEa\0b",
    b"\xFE\xFF\0a\0\n",
    b"\xFE\xFF\0a",
];

/// Two steps that blank the first byte and the last.
fn blank_both_ends(bytes: &[u8]) -> Vec<Vec<Patch>> {
    let Some(last) = bytes.len().checked_sub(1) else { return Vec::new() };
    [0, last].map(|offset| vec![Patch { offset, bytes: b" ".into() }]).into()
}

#[test]
fn any_run_of_writes_leaves_the_same_files_on_the_disk_as_in_memory() {
    let (_parent, folder) = scratch();
    let paths = ["one", "two", "inner/three"].map(|name| folder.root().join(name));
    let memory = Memory::default();
    let mut random = Random::new(1, 0);

    for _ in 0..300 {
        let path = &paths[random.below(paths.len())];
        let contents = CONTENTS[random.below(CONTENTS.len())];
        let operation = random.below(4);

        for storage in [&Disk as &dyn Storage, &memory] {
            match operation {
                0 => storage.replace(path, contents).unwrap(),
                1 => storage.append(path, "Zoë 🎯\n").unwrap(),
                2 => storage.patch(path, &mut blank_both_ends).unwrap(),
                _ => storage.remove(path).unwrap(),
            }
        }

        let length = |storage: &dyn Storage| storage.stamp(path).map(|stamp| stamp.length);
        assert_eq!(Disk.read(path).unwrap(), memory.read(path).unwrap());
        assert_eq!(length(&Disk), length(&memory));
        assert_eq!(Disk.list(folder.root()).unwrap(), memory.list(folder.root()).unwrap());
    }
}

#[test]
fn a_missing_folder_reads_as_empty_and_is_not_created() {
    let (_parent, folder) = scratch();
    assert_eq!(folder.load_archive().unwrap(), (Archive::default(), vec![]));
    assert_eq!(folder.load_settings().unwrap(), (Settings::default(), vec![]));
    assert_eq!(folder.load_save(Game::Ufo).unwrap(), (None, vec![]));
    assert!(!folder.root().exists());
}

#[test]
fn a_refused_restore_does_not_create_the_folder() {
    let (parent, folder) = scratch();
    let file = parent.path().join("scores.csv");
    fs::write(&file, "id,game\n1,ufo\n").unwrap();

    assert!(matches!(data_folder::restore(&folder, &file), Err(BackupError::NotABackup(_))));
    assert!(!folder.root().exists());
}

#[test]
fn a_backup_never_overwrites_the_results() {
    let (_parent, folder) = scratch();
    folder.append(&[Event::Result(ufo("Ann", 7, 0))]).unwrap();

    let outcome = data_folder::back_up(&folder, &results_path(&folder));
    assert!(matches!(outcome, Err(BackupError::OwnFile(_))));
}
