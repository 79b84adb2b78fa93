//! Loading what is stored, and taking in what the store reports.

use super::host::Host;
use super::state::Session;
use crate::games::ufo::{Mode, Options};
use crate::history::Save;
use crate::store::{Alert, Folder, ImmediateStore, Report, StoreLink};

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
    /// Asks the store for the results and the saves, which another window may have changed.
    pub fn reload(&mut self) {
        self.cache.reload();
    }

    /// Whether the store has been read. Until then, the players and their saves are unknown.
    pub fn is_loaded(&self) -> bool {
        self.cache.is_loaded
    }

    /// Chooses a player and a mode of Hit UFO, as soon as the store has been read.
    pub fn choose_when_loaded(&mut self, player: Option<String>, mode: Option<Mode>) {
        self.first_player = player;
        self.first_mode = mode;
    }

    /// Takes in all that the store has reported. Returns what the player should be told.
    pub fn take_reports(&mut self) -> Vec<Alert> {
        let mut alerts = Vec::new();
        while let Some(report) = self.cache.store.next_report() {
            match report {
                Report::Loaded { archive, saves } => {
                    self.cache.loaded(archive.map(|archive| *archive), saves);
                    // The saves need their owner before anyone else can take over.
                    self.adopt_unnamed_saves();
                    self.make_first_choices();
                    self.has_changed = true;
                }
                Report::Reread(archive) => {
                    self.cache.take_archive(*archive);
                    self.has_changed = true;
                    alerts.push(Alert::ReadRecovered);
                }
                Report::Alert(alert) => alerts.push(alert),
            }
        }
        alerts
    }

    /// The first release's saves name no player. They belong to whoever is playing.
    fn adopt_unnamed_saves(&mut self) {
        let unnamed: Vec<Save> =
            self.cache.saves().filter(|save| save.owner().is_empty()).cloned().collect();
        if unnamed.is_empty() {
            return;
        }

        // That release had one save of Hit UFO. Choosing its mode keeps it on the menu.
        let contest = unnamed.iter().find_map(|save| save.table().contest());
        for mut save in unnamed {
            save.adopt(&self.player(), &self.friend());
            self.cache.write_save(save);
        }

        self.store_player_name();
        if let Some(contest) = contest {
            let way_to_play = (contest.mode, contest.occasion());
            self.change_profile(|profile| profile.ufo_mode = Some(way_to_play));
        }
    }

    fn make_first_choices(&mut self) {
        if let Some(name) = self.first_player.take() {
            self.choose_player(&name);
        }
        if let Some(mode) = self.first_mode.take() {
            self.choose_ufo_mode(Options { mode, ..Options::default() });
        }
    }
}
