//! What stays with the device: its preferences, and what Roundel remembers between runs.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::history::{ChosenLook, Id, Order, Theme};

/// The smallest window, in logical pixels.
const SMALLEST_WINDOW: [u32; 2] = [360, 480];
/// The longest side that a window is given, in logical pixels.
const LONGEST_SIDE: u32 = 8192;

/// These settings would mean nothing on another device, so no backup holds them.
const NOT_BACKED_UP: [&str; 5] =
    ["shared_folder", "player_record", "noticed_damage", "last_look", "system_look"];

/// What the system asks of every program's look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SystemLook {
    /// The size of text, in percent.
    pub text_size: u16,
    /// Whether it asks for more contrast.
    pub high_contrast: bool,
    /// Whether it asks for fewer animations.
    pub reduced_motion: bool,
    /// Whether it is light when it prefers neither light nor dark.
    pub is_light_by_default: bool,
}

impl Default for SystemLook {
    fn default() -> Self {
        Self {
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
            is_light_by_default: false,
        }
    }
}

/// The device's preferences, and who is playing on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The colours of a player who has chosen none. Only an earlier release sets this.
    pub theme: Theme,
    /// Likewise, their language's tag. `None` follows the system.
    pub language: Option<String>,
    /// Likewise, whether their animations are left out.
    pub reduced_motion: bool,
    /// What the system asked for when it was last asked.
    pub system_look: SystemLook,
    /// From 0 to 100.
    pub volume: u8,
    /// Whether all sound is off.
    pub muted: bool,
    /// Whether Hit UFO has its music.
    pub music: bool,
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
    /// The folder that other computers share, if one has been chosen.
    pub shared_folder: Option<String>,
    /// The name of whoever is playing. `None` until a name has been chosen or used.
    pub(crate) player: Option<String>,
    /// The id of one of that player's records. It leads to them after a rename, here or elsewhere.
    pub(crate) player_record: Option<Id>,
    /// A copy of that player's look, which shows until their profile has been read.
    pub(crate) last_look: ChosenLook,
    /// A checksum for each piece of damage that the player has been told of.
    pub(crate) noticed_damage: Vec<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            reduced_motion: false,
            system_look: SystemLook::default(),
            volume: 70,
            muted: false,
            music: true,
            move_dots: true,
            auto_launch: false,
            flat_view: false,
            window: [1100, 720],
            maximized: false,
            recent_files: Vec::new(),
            shared_folder: None,
            player: None,
            player_record: None,
            last_look: ChosenLook::default(),
            noticed_damage: Vec::new(),
        }
    }
}

/// One field of [`Settings`], as it is stored. Of two with one name, the later counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub(super) name: String,
    pub(super) value: Value,
    pub(super) order: Order,
}

impl Setting {
    pub(super) fn is_backed_up(&self) -> bool {
        !NOT_BACKED_UP.contains(&self.name.as_str())
    }

    /// Whether its value is of the right kind. A setting that a later version added is valid.
    pub(super) fn is_valid(&self) -> bool {
        Settings::deserialize(json!({ &self.name: self.value })).is_ok()
    }
}

impl Settings {
    /// The name of whoever is playing. `None` until a name has been chosen or used.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The fields in which these settings differ from `before`.
    pub fn changes_since(&self, before: &Self, order: Order) -> Vec<Setting> {
        let old_fields = before.fields();
        let mut changes = Vec::new();
        for (name, value) in self.fields() {
            if old_fields.get(&name) != Some(&value) {
                changes.push(Setting { name, value, order });
            }
        }
        changes
    }

    /// Takes each valid setting, and holds it to the limits of a chosen one.
    pub(crate) fn apply<'a>(&mut self, settings: impl IntoIterator<Item = &'a Setting>) {
        let mut fields = self.fields();
        for setting in settings.into_iter().filter(|setting| setting.is_valid()) {
            fields.insert(setting.name.clone(), setting.value.clone());
        }
        *self = Self::deserialize(Value::Object(fields)).unwrap_or_default();

        self.volume = self.volume.min(100);
        for (side, smallest) in self.window.iter_mut().zip(SMALLEST_WINDOW) {
            *side = (*side).clamp(smallest, LONGEST_SIDE);
        }
    }

    fn fields(&self) -> Map<String, Value> {
        if let Value::Object(fields) = json!(self) { fields } else { Map::new() }
    }
}
