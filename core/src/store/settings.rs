//! What stays with the device: its preferences, and what Roundel remembers between runs.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::history::{Id, Order};

/// The smallest window, in logical pixels.
const SMALLEST_WINDOW: [u32; 2] = [360, 480];
/// The longest side that a window is given, in logical pixels.
const LONGEST_SIDE: u32 = 8192;

/// These settings would mean nothing on another device, so no backup holds them.
const NOT_BACKED_UP: [&str; 3] = ["shared_folder", "player_record", "noticed_damage"];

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

/// The device's preferences, and who is playing on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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
    /// The folder that other computers share, if one has been chosen.
    pub shared_folder: Option<String>,
    /// The name of whoever is playing. `None` until a name has been chosen or used.
    pub(crate) player: Option<String>,
    /// The id of one of that player's records. It leads to them after a rename, here or elsewhere.
    pub(crate) player_record: Option<Id>,
    /// A checksum for each piece of damage that the player has been told of.
    pub(crate) noticed_damage: Vec<u32>,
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
            shared_folder: None,
            player: None,
            player_record: None,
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
