//! Loading what is stored, and taking in what the store reports.

use std::path::Path;
use std::rc::Rc;

use super::host::Host;
use super::state::Session;
use super::undo::Undo;
use crate::games::ufo::{Mode, Options};
use crate::history::Archive;
use crate::store::{Alert, Damage, Folder, ImmediateStore, Report, Request, Restored, StoreLink};

/// The settings remember this many pieces of damage that the player has been told of.
const MOST_NOTICED: usize = 100;

impl Session<ImmediateStore> {
    /// Opens a folder on this thread, and reads all of it. Any trouble with it goes to the log.
    pub fn open(folder: Folder, host: impl Host + 'static) -> Self {
        let (store, settings) = ImmediateStore::open(folder);
        let mut session = Self::new(store, settings, host);

        session.reload();
        for alert in session.take_reports() {
            log::warn!("{alert:?}");
        }
        session
    }
}

impl<S: StoreLink> Session<S> {
    /// Asks the store for whatever other windows and computers have stored.
    pub fn reload(&mut self) {
        self.store.send(Request::Load(self.host.default_names()));
    }

    /// Whether the store has been read. Until then, the players and their saves are unknown.
    pub fn is_loaded(&self) -> bool {
        self.recorded_before_load.is_none()
    }

    /// Whether a shared folder has been chosen, and can't be reached just now.
    pub fn is_shared_folder_away(&self) -> bool {
        self.is_shared_folder_away && self.settings().shared_folder.is_some()
    }

    /// Chooses a player and a mode of Hit UFO, as soon as the store has been read.
    pub fn choose_when_loaded(&mut self, player: Option<String>, mode: Option<Mode>) {
        self.first_player = player;
        self.first_mode = mode;
        if self.is_loaded() {
            self.make_first_choices();
        }
    }

    /// Takes in all that the store has reported. Returns what the player should be told.
    pub fn take_reports(&mut self) -> Vec<Alert> {
        let mut alerts = Vec::new();
        while let Some(report) = self.store.next_report() {
            match report {
                Report::Loaded(archive) => self.take_archive(*archive),
                Report::Arrived(records) => {
                    Rc::make_mut(&mut self.archive).extend(records);
                    self.catch_up();
                }
                Report::SharedFolderAway(is_away) => {
                    self.is_shared_folder_away = is_away;
                    self.has_changed = true;
                }
                Report::Alert(Alert::Damaged { damage, file }) => {
                    if self.note_damage(damage, &file) {
                        alerts.push(Alert::Damaged { damage, file });
                    }
                }
                Report::Alert(alert) => alerts.push(alert),
            }
        }
        alerts
    }

    fn take_archive(&mut self, mut archive: Archive) {
        archive.extend(self.recorded_before_load.take().unwrap_or_default());
        self.archive = archive.into();

        self.catch_up();
        self.empty_changes(0);
        self.make_first_choices();
        if let Some(shared) = self.settings().shared_folder.clone() {
            self.store.send(Request::Share(Some(shared)));
        }
    }

    /// Deals with what other writers have done.
    fn catch_up(&mut self) {
        self.store_records(self.archive.end_redundant_saves());
        self.follow_player();
        self.has_changed = true;
        self.library_revision += 1;
    }

    /// Returns whether the player has yet to be told of this damage.
    fn note_damage(&mut self, damage: Damage, file: &Path) -> bool {
        let name = file.file_name().unwrap_or_default().display();
        let checksum = crc32fast::hash(format!("{name} {damage}").as_bytes());
        if self.settings().noticed_damage.contains(&checksum) {
            return false;
        }

        self.change_settings(|settings| {
            settings.noticed_damage.insert(0, checksum);
            settings.noticed_damage.truncate(MOST_NOTICED);
        });
        true
    }

    fn make_first_choices(&mut self) {
        if let Some(name) = self.first_player.take() {
            self.add_player(&name);
            self.switch_player(&name);
        }
        if let Some(mode) = self.first_mode.take() {
            self.choose_ufo_mode(Options { mode, ..Options::default() });
        }
    }

    /// Takes in what a restore has written to the folder.
    pub fn take_restored(&mut self, restored: Restored) -> Undo {
        self.settings.apply(&restored.settings);
        self.has_changed = true;
        self.reload();

        let reversal = restored.undo;
        Undo {
            added: reversal.added.into_iter().collect(),
            replaced: reversal.replaced,
            names: reversal.names,
            ..Undo::default()
        }
    }
}
