//! The disk behaves as the storage in memory does, so the core's tests hold for it too.

use std::fs;

use roundel_core::games::Game;
use roundel_core::games::random::Random;
use roundel_core::history::testing::ufo;
use roundel_core::history::{Archive, Event};
use roundel_core::store::{BackupError, Memory, Settings, Storage};

use super::helpers::scratch;
use crate::platform::data_folder;
use crate::platform::desktop::disk::Disk;

/// A storage must leave bytes as they are, whether or not they are text.
const CONTENTS: [&[u8]; 5] = [b"", b"a", b"one\n", b"\xEF\xBB\xBFhalf", b"\xFF\xFEa\0b"];

#[test]
fn any_run_of_writes_leaves_the_same_files_on_the_disk_as_in_memory() {
    let (_parent, folder) = scratch();
    let paths = ["one", "two", "inner/three"].map(|name| folder.root().join(name));
    let memory = Memory::default();
    let mut random = Random::new(1, 0);

    for _ in 0..300 {
        let path = &paths[random.below(paths.len())];
        let contents = CONTENTS[random.below(CONTENTS.len())];
        let is_removal = random.chance(0.3);

        for storage in [&Disk as &dyn Storage, &memory] {
            if is_removal {
                storage.remove(path).unwrap();
            } else {
                storage.replace(path, contents).unwrap();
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

    let outcome = data_folder::plan_restore(&folder, &file);
    assert!(matches!(outcome, Err(BackupError::NotABackup(_))));
    assert!(!folder.root().exists());
}

#[test]
fn a_backup_never_overwrites_the_results() {
    let (_parent, folder) = scratch();
    folder.append(&[Event::Result(ufo("Ann", 7, 0))]).unwrap();
    let new_file = Disk.list(&folder.records_folder()).unwrap().remove(0);
    let old_file = folder.root().join("results.jsonl");
    fs::write(&old_file, "").unwrap();

    for file in [new_file, old_file] {
        let outcome = data_folder::back_up(&folder, &file);
        assert!(matches!(outcome, Err(BackupError::OwnFile(_))), "{}", file.display());
    }
}
