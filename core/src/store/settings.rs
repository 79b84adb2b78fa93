//! Preferences, and what Roundel remembers between runs.

use std::collections::BTreeMap;
use std::mem;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::profile::Profile;
use crate::history::{PlayerKey, Roster, folded};

/// The profile of a player who has chosen nothing yet.
static BLANK_PROFILE: LazyLock<Profile> = LazyLock::new(Profile::default);

/// Light or dark colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system has it.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The device's preferences, who is playing, and each player's [`Profile`].
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The colours.
    pub theme: Theme,
    /// A language tag. `None` follows the system.
    pub language: Option<String>,
    /// From 0 to 100.
    pub volume: u8,
    /// Whether all sound is off.
    pub muted: bool,
    /// Whether Hit UFO has its music.
    pub music: bool,
    /// Whether animations are left out.
    pub reduced_motion: bool,
    /// Whether dots show the legal moves.
    pub move_dots: bool,
    /// Whether each trial of Hit UFO launches by itself.
    pub auto_launch: bool,
    /// Whether the 3D board is seen from straight above.
    pub flat_view: bool,
    /// The window's width and height, in logical pixels.
    pub window: [u32; 2],
    /// Whether the window was maximised.
    pub maximized: bool,
    /// The files that were opened last, newest first.
    pub recent_files: Vec<String>,
    pub(super) player: Option<String>,
    /// By [`profile_key`]. A blank profile is never held, so that equal settings compare equal.
    pub(super) profiles: BTreeMap<String, Profile>,
    /// Fields that a later version added. They are written back so that they aren't lost.
    pub(super) unknown: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            volume: 70,
            muted: false,
            music: true,
            reduced_motion: false,
            move_dots: true,
            auto_launch: false,
            flat_view: false,
            window: [1100, 720],
            maximized: false,
            recent_files: Vec::new(),
            player: None,
            profiles: BTreeMap::new(),
            unknown: Map::new(),
        }
    }
}

/// A profile is held under its player's folded name, or under "" until they have a name.
pub(super) fn profile_key(name: Option<&str>) -> String {
    name.map(folded).unwrap_or_default()
}

impl Settings {
    /// The name of whoever is playing. `None` until a name has been chosen or used.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The profile of whoever is playing.
    pub fn profile(&self) -> &Profile {
        self.profiles.get(&profile_key(self.player())).unwrap_or(&BLANK_PROFILE)
    }

    pub(crate) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let mut profile = self.take_profile();
        change(&mut profile);
        self.put_profile(profile_key(self.player()), profile);
    }

    fn take_profile(&mut self) -> Profile {
        self.profiles.remove(&profile_key(self.player())).unwrap_or_default()
    }

    pub(super) fn put_profile(&mut self, key: String, profile: Profile) {
        if profile == Profile::default() {
            self.profiles.remove(&key);
        } else {
            self.profiles.insert(key, profile);
        }
    }

    /// Gives whoever is playing a name, or takes it away. They keep their profile.
    pub(crate) fn name_player(&mut self, name: Option<String>) {
        let profile = self.take_profile();
        self.player = name;
        self.put_profile(profile_key(self.player()), profile);
    }

    /// Hands the device to another player. Whoever was playing must have a name by now.
    pub(crate) fn switch_player(&mut self, name: &str) {
        self.player = Some(name.into());
    }

    /// Moves a profile to a new name. In a merge, the profile that is there already stays.
    pub(crate) fn rename_player(&mut self, old: &str, new: &str, is_merge: bool) {
        let old_key = folded(old);
        let profile = self.profiles.remove(&old_key).unwrap_or_default();
        if !is_merge {
            self.put_profile(folded(new), profile);
        }

        let friends = self.profiles.values_mut().map(|profile| &mut profile.friend);
        for name in friends.chain([&mut self.player]).flatten() {
            if folded(name) == old_key {
                *name = new.into();
            }
        }
    }

    /// Takes who is playing, and every profile, from other settings.
    pub(crate) fn take_players_from(&mut self, other: Self) {
        self.player = other.player;
        self.profiles = other.profiles;
    }

    /// Forgets each name that no player has any more. Whoever is playing keeps their profile.
    pub(crate) fn forget_names_not_in(&mut self, roster: &Roster) {
        let is_gone = |name: &str| roster.get(PlayerKey::of(name)).is_none();
        if self.player().is_some_and(is_gone) {
            self.name_player(None);
        }

        let own_key = profile_key(self.player());
        for (key, mut profile) in mem::take(&mut self.profiles) {
            profile.friend.take_if(|friend| is_gone(friend));
            if key == own_key || !is_gone(&key) {
                self.put_profile(key, profile);
            }
        }
    }
}
