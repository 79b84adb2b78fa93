//! The shape of `settings.json`, and how it maps to [`Settings`].

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::codec;
use super::damage::Damage;
use super::profile::Profile;
use super::settings::{Settings, Theme, profile_key};
use crate::base::text;
use crate::games::duel::Setup;
use crate::games::{Game, ufo};

/// The smallest window, in logical pixels.
const SMALLEST_WINDOW: [u32; 2] = [360, 480];
/// The longest side that a window is given, in logical pixels.
const LONGEST_SIDE: u32 = 8192;

/// The file has one opening and one clock for each player, and they are this game's.
const GAME_WITH_EXTRAS: Game = Game::Reversi;

/// The current player's profile is at the top level, and the other players' are in `others`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsFile {
    theme: Theme,
    language: Option<String>,
    volume: u8,
    muted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_music: bool,
    reduced_motion: bool,
    move_dots: bool,
    auto_launch: bool,
    flat_view: bool,
    window: [u32; 2],
    maximized: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent_files: Vec<String>,
    player: Option<String>,
    #[serde(flatten)]
    own: StoredProfile,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, StoredProfile>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredProfile {
    friend: Option<String>,
    setups: BTreeMap<Game, Setup>,
    /// Whether the tic-tac-toe card shows Ultimate.
    ultimate: bool,
    ufo: ufo::Settings,
    learned: BTreeSet<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ufo_mode: Option<(ufo::Mode, ufo::Occasion)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_of: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lessons: Option<BTreeSet<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle_skill: Option<u8>,
}

/// The valid settings in the bytes of a file, and what is wrong with the rest.
pub fn read_settings(bytes: &[u8]) -> (Settings, Option<Damage>) {
    let fields = match read_fields(bytes) {
        Ok(fields) => fields,
        Err(damage) => return (Settings::default(), Some(damage)),
    };

    let format = fields.get("format").and_then(Value::as_u64);
    let (file, is_whole) = SettingsFile::salvage(fields);
    let damage = if format.is_some_and(|format| format > codec::FORMAT) {
        Some(Damage::Newer)
    } else if is_whole {
        None
    } else {
        Some(Damage::Damaged)
    };
    (file.into(), damage)
}

fn read_fields(bytes: &[u8]) -> Result<Map<String, Value>, Damage> {
    let text = text::decode(bytes);
    let json = text.as_bytes().trim_ascii();
    if json.len() > text::MAX_LINE_BYTES {
        return Err(Damage::TooLong);
    }

    codec::object_length(json)?;
    serde_json::from_slice(json).map_err(|_| Damage::Damaged)
}

impl SettingsFile {
    /// Takes each valid field, and each valid member of a list or a map. Says whether all were valid.
    pub fn salvage(mut fields: Map<String, Value>) -> (Self, bool) {
        fields.retain(|key, _| !["format", "type", "check"].contains(&key.as_str()));

        let mut is_whole = true;
        fields.retain(|key, value| {
            let is_valid = |value: &Value| Self::deserialize(json!({ key: value })).is_ok();
            if is_valid(value) {
                return true;
            }

            is_whole = false;
            match value {
                Value::Array(list) => list.retain(|member| is_valid(&json!([member]))),
                Value::Object(map) => map.retain(|name, member| is_valid(&json!({ name: member }))),
                _ => (),
            }
            is_valid(value)
        });

        let mut file = Self::deserialize(Value::Object(fields)).unwrap_or_default();
        file.volume = file.volume.min(100);
        for (side, smallest) in file.window.iter_mut().zip(SMALLEST_WINDOW) {
            *side = (*side).clamp(smallest, LONGEST_SIDE);
        }
        (file, is_whole)
    }
}

impl Default for SettingsFile {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<SettingsFile> for Settings {
    fn from(file: SettingsFile) -> Self {
        let mut settings = Self {
            theme: file.theme,
            language: file.language,
            volume: file.volume,
            muted: file.muted,
            music: !file.no_music,
            reduced_motion: file.reduced_motion,
            move_dots: file.move_dots,
            auto_launch: file.auto_launch,
            flat_view: file.flat_view,
            window: file.window,
            maximized: file.maximized,
            recent_files: file.recent_files,
            player: file.player,
            profiles: BTreeMap::new(),
            unknown: file.unknown,
        };

        for (key, profile) in file.others {
            settings.put_profile(key, profile.into());
        }
        settings.put_profile(profile_key(settings.player()), file.own.into());
        settings
    }
}

impl From<Settings> for SettingsFile {
    fn from(mut settings: Settings) -> Self {
        let own = settings.profiles.remove(&profile_key(settings.player())).unwrap_or_default();
        let others = settings.profiles.into_iter().map(|(key, profile)| (key, profile.into()));

        Self {
            theme: settings.theme,
            language: settings.language,
            volume: settings.volume,
            muted: settings.muted,
            no_music: !settings.music,
            reduced_motion: settings.reduced_motion,
            move_dots: settings.move_dots,
            auto_launch: settings.auto_launch,
            flat_view: settings.flat_view,
            window: settings.window,
            maximized: settings.maximized,
            recent_files: settings.recent_files,
            player: settings.player,
            own: own.into(),
            others: others.collect(),
            unknown: settings.unknown,
        }
    }
}

impl From<StoredProfile> for Profile {
    fn from(stored: StoredProfile) -> Self {
        let mut profile = Self {
            friend: stored.friend,
            best_of: stored.best_of,
            boards: BTreeMap::new(),
            variants: BTreeSet::new(),
            ufo: stored.ufo,
            ufo_mode: stored.ufo_mode,
            learned: stored.learned,
            lessons: stored.lessons,
            puzzle_skill: stored.puzzle_skill,
        };

        for (game, setup) in stored.setups {
            profile.board_mut(game).setup = Some(setup);
        }
        if stored.opening.is_some() || stored.minutes.is_some() {
            let options = profile.board_mut(GAME_WITH_EXTRAS);
            options.opening = stored.opening;
            options.minutes = stored.minutes;
        }
        if stored.ultimate {
            profile.choose_variant(Game::Ultimate);
        }
        profile
    }
}

impl From<Profile> for StoredProfile {
    fn from(profile: Profile) -> Self {
        let extras = profile.board(GAME_WITH_EXTRAS);
        let boards = profile.boards.iter();
        let setups = boards.filter_map(|(&game, options)| Some((game, options.setup?))).collect();

        Self {
            ultimate: profile.has_card(Game::Ultimate),
            friend: profile.friend,
            setups,
            ufo: profile.ufo,
            learned: profile.learned,
            ufo_mode: profile.ufo_mode,
            best_of: profile.best_of,
            opening: extras.opening,
            minutes: extras.minutes,
            lessons: profile.lessons,
            puzzle_skill: profile.puzzle_skill,
        }
    }
}
