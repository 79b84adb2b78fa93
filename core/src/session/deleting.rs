//! Erasing games and players for good.

use super::state::Session;
use crate::history::{Event, Id, PlayerKey};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// Erases records, and forgets any name that only they had.
    pub fn delete(&mut self, ids: impl IntoIterator<Item = Id>) {
        self.record(ids.into_iter().map(Event::delete));

        let roster = self.stored_roster();
        self.change_settings(|settings| settings.forget_names_not_in(&roster));
    }

    /// Erases every record and save that has a player's name in it.
    pub fn erase_player(&mut self, name: &str) {
        let names = self.cache.stored_names(PlayerKey::of(name));
        self.delete(names.into_iter().map(|stored| stored.id));
    }

    /// Erases every finished, given-up and kept game, and the list of recent files.
    pub fn delete_all_results(&mut self) {
        let archive = self.archive();
        let mut ids: Vec<Id> = archive.results().map(|result| result.id).collect();
        ids.extend(archive.abandons().iter().map(|abandon| abandon.id));

        // The study of a result has that result's id, which is in the list already.
        let studies = archive.studies().iter().map(|study| study.id);
        ids.extend(studies.filter(|&id| !archive.has_finished(id)));

        self.delete(ids);
        self.change_settings(|settings| settings.recent_files.clear());
    }
}
