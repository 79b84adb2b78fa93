//! The window's look, which follows whoever is playing.

use super::state::Session;
use crate::history::{ChosenLook, PlayerKey, TEXT_SIZES, Theme};
use crate::store::StoreLink;

/// How the window should look now.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// One of [`TEXT_SIZES`].
    pub text_size: u16,
    /// Whether colours are stronger, and outlines thicker.
    pub high_contrast: bool,
    /// The colours.
    pub theme: Theme,
    /// Whether [`Theme::System`] is light when the system prefers neither light nor dark.
    pub is_light_by_default: bool,
    /// A language tag. `None` follows the system.
    pub language: Option<String>,
    /// Whether animations are left out.
    pub reduced_motion: bool,
}

impl<S: StoreLink> Session<S> {
    /// The player's look. What they haven't chosen is as the device, or else the system, has it.
    pub fn look(&self) -> Look {
        let chosen = self.chosen_look();
        let device = self.settings();
        let system = device.system_look;

        let language = chosen.language.or_else(|| device.language.clone());
        let reduces_by_default = device.reduced_motion || system.reduced_motion;
        Look {
            text_size: nearest_text_size(chosen.text_size.unwrap_or(system.text_size)),
            high_contrast: chosen.high_contrast.unwrap_or(system.high_contrast),
            theme: chosen.theme.unwrap_or(device.theme),
            is_light_by_default: system.is_light_by_default,
            language: language.filter(|tag| !tag.is_empty()),
            reduced_motion: chosen.reduced_motion.unwrap_or(reduces_by_default),
        }
    }

    /// Keeps the player's look in the settings, where the next start finds it before its first frame.
    pub fn remember_look(&mut self) {
        let chosen = self.chosen_look();

        // A default name would change with the language, and lead away from the profile that chose it.
        if self.profile().look.language.is_some() && self.settings().player().is_none() {
            self.store_player_name();
        }
        if chosen != self.settings().last_look {
            self.change_settings(|settings| settings.last_look = chosen);
        }
    }

    /// Stores the player's language. `translate` must make the host speak it.
    ///
    /// Someone who has neither a name nor a game gets the default name of the new language.
    pub fn choose_language(&mut self, tag: &str, translate: impl FnOnce()) {
        let old_key = self.player_key();
        let is_unnamed = self.is_loaded() && self.has_default_name(old_key);
        let is_listed = self.is_listed(old_key);
        if is_listed {
            self.store_player_name();
        }

        translate();

        let new_name = self.host.default_names().player;
        let new_key = PlayerKey::of(&new_name);
        if is_unnamed && !is_listed && new_key != old_key && !self.is_listed(new_key) {
            self.move_profile(old_key, &new_name);
            self.change_settings(|settings| settings.player = Some(new_name));
        }
        self.change_profile(|profile| profile.look.language = Some(tag.into()));
    }

    /// The look that a player of this name should start with, as the device is handed to them.
    ///
    /// If neither they nor whoever is playing is listed yet, that is someone giving their name.
    pub(super) fn look_to_bring(&self, name: &str) -> ChosenLook {
        let keys = [self.player_key(), PlayerKey::of(name)];
        if !self.is_loaded() || keys.iter().any(|&key| key.is_guest() || self.is_listed(key)) {
            return ChosenLook::default();
        }
        self.chosen_look()
    }

    /// Gives the player each part of `look` that they haven't chosen for themselves.
    pub(super) fn bring_look(&mut self, look: ChosenLook) {
        self.change_profile(|profile| profile.look = profile.look.clone().or(look));
    }

    /// Until the store has been read, the profile holds only what was chosen in this run.
    fn chosen_look(&self) -> ChosenLook {
        let chosen = self.profile().look.clone();
        if self.is_loaded() { chosen } else { chosen.or(self.settings().last_look.clone()) }
    }

    fn is_listed(&self, player: PlayerKey) -> bool {
        self.archive.roster().get(player).is_some()
    }
}

fn nearest_text_size(percent: u16) -> u16 {
    TEXT_SIZES.into_iter().min_by_key(|size| size.abs_diff(percent)).unwrap_or(percent)
}
