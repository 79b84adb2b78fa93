//! Looks at what the app has written to its data folder.

use std::fs;
use std::path::PathBuf;

use roundel_core::games::Game;
use roundel_core::games::ufo::Replay;
use roundel_core::history::{Archive, Id, Save};
use roundel_core::store::Folder;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::player::Player;
use crate::platform::data_folder;

impl Player {
    /// The path of a file in the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    /// The data folder, once the app has finished writing to it.
    pub fn folder(&self) -> Folder {
        self.settle();
        // Settling draws frames, which may store something more.
        self.with_director(|director| director.cx.session.store().settle());
        data_folder::at(self.data.path())
    }

    /// The results and players that are on the disk.
    pub fn stored(&self) -> Archive {
        let (archive, _damage) = self.folder().load_archive().unwrap();
        archive
    }

    #[track_caller]
    pub fn stored_save(&self, game: Game) -> Save {
        let (save, _damage) = self.folder().load_save(game).unwrap();
        save.expect("the game should be saved")
    }

    #[track_caller]
    pub fn stored_replay(&self, id: Id) -> Replay {
        let (replay, _damage) = self.folder().load_replay(id).unwrap();
        replay.expect("the result should have a replay")
    }

    /// The first file of records that contains `text`.
    pub fn record_file_with(&self, text: &str) -> Option<PathBuf> {
        let entries = fs::read_dir(self.folder().records_folder()).unwrap();
        let mut files = entries.map(|entry| entry.unwrap().path());
        files.find(|file| fs::read_to_string(file).unwrap().contains(text))
    }

    /// Whether any text file in the data folder contains `text`.
    pub fn is_on_disk(&self, text: &str) -> bool {
        let entries = WalkDir::new(self.folder().root()).into_iter().flatten();
        let mut texts = entries.filter_map(|entry| fs::read_to_string(entry.path()).ok());
        texts.any(|contents| contents.contains(text))
    }

    /// Starts again on a copy of the files as they are now, so the app has no chance to tidy up.
    pub fn crash_and_restart(self) -> Self {
        Self::open(self.copy_of_data())
    }

    /// A copy of the data folder as it is now.
    pub fn copy_of_data(&self) -> TempDir {
        let folder = self.folder();
        let copy = TempDir::new().unwrap();

        for entry in WalkDir::new(folder.root()).min_depth(1).into_iter().flatten() {
            let relative = entry.path().strip_prefix(folder.root()).unwrap();
            let target = copy.path().join(relative);
            if entry.file_type().is_dir() {
                fs::create_dir(target).unwrap();
            } else {
                fs::copy(entry.path(), target).unwrap();
            }
        }
        copy
    }
}
