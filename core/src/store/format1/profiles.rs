//! Format 1's `settings.json`, which held the device's preferences and every player's profile.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::games::duel::Setup;
use crate::games::{Game, ufo};
use crate::history::{DefaultNames, Event, Id, Order, Preference, Profile, Record, clean_name};
use crate::store::settings::Settings;

/// The fields of one settings file.
pub struct OldSettings(pub Map<String, Value>);

/// The current player's profile is at the top level, and the other players' are in `others`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldProfile {
    friend: Option<String>,
    setups: BTreeMap<Game, Setup>,
    /// Whether the tic-tac-toe card shows Ultimate.
    ultimate: bool,
    ufo: ufo::Settings,
    learned: BTreeSet<Game>,
    ufo_mode: Option<(ufo::Mode, ufo::Occasion)>,
    best_of: Option<u8>,
    opening: Option<String>,
    minutes: Option<u8>,
    lessons: Option<BTreeSet<usize>>,
    puzzle_skill: Option<u8>,
}

impl OldSettings {
    /// Whether every value is of the right kind, so that nothing is left behind.
    pub fn is_valid(&self) -> bool {
        let is_profile = |fields: &Value| OldProfile::deserialize(fields).is_ok();
        let whole = json!(self.0);
        Settings::deserialize(&whole).is_ok()
            && is_profile(&whole)
            && self.others().all(|(_, fields)| is_profile(fields))
    }

    pub fn device(&self) -> Settings {
        let mut settings: Settings = salvage(self.0.clone());
        settings.music = self.0.get("no_music") != Some(&Value::Bool(true));
        settings
    }

    /// Who was playing, and their friend.
    pub fn names(&self, defaults: &DefaultNames) -> DefaultNames {
        let name = |field| clean_name(self.0.get(field)?.as_str()?).ok();
        DefaultNames {
            player: name("player").unwrap_or_else(|| defaults.player.clone()),
            friend: name("friend").unwrap_or_else(|| defaults.friend.clone()),
        }
    }

    /// Every player's profile as records.
    ///
    /// `has_classic` says whether the current player has a save from before there were other modes.
    pub fn preferences(
        &self,
        defaults: &DefaultNames,
        has_classic: bool,
        order: Order,
    ) -> Vec<Record> {
        let mut own: OldProfile = salvage(self.0.clone());
        if has_classic {
            own.ufo_mode.get_or_insert((ufo::Mode::Classic, ufo::Occasion::Solo));
        }

        let mut profiles = vec![(self.names(defaults).player, own)];
        for (name, fields) in self.others() {
            profiles.push((name.clone(), salvage(fields.as_object().cloned().unwrap_or_default())));
        }

        // Two devices may each have a Player 1, and renaming one mustn't take the other's lessons.
        // So the ids depend on the whole file.
        let file_id = Id::new(0).derived(json!(self.0).to_string().as_bytes());
        let mut records = Vec::new();
        for (index, (player, old)) in profiles.into_iter().enumerate() {
            for value in Profile::from(old).changes_since(&Profile::default()) {
                let id = file_id.derived(json!([index, value]).to_string().as_bytes());
                let preference = Preference { id, player: player.clone(), value };
                records.push(Record::new(Event::Preference(preference), order));
            }
        }
        records
    }

    fn others(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.get("others").and_then(Value::as_object).into_iter().flatten()
    }
}

impl From<OldProfile> for Profile {
    fn from(old: OldProfile) -> Self {
        // Someone who played the first release, which had only Classic, keeps it.
        let classic = (ufo::Mode::Classic, ufo::Occasion::Solo);
        let ufo_mode = old.ufo_mode.or(old.learned.contains(&Game::Ufo).then_some(classic));

        let mut profile = Self {
            friend: old.friend,
            best_of: old.best_of,
            boards: BTreeMap::new(),
            variants: BTreeSet::new(),
            ufo: old.ufo,
            ufo_mode,
            learned: old.learned,
            lessons: old.lessons,
            puzzle_skill: old.puzzle_skill,
            ..Self::default()
        };
        for (game, setup) in old.setups {
            profile.board_mut(game).setup = Some(setup);
        }
        if old.ultimate {
            profile.choose_variant(Game::Ultimate);
        }

        let reversi = profile.board_mut(Game::Reversi);
        reversi.opening = old.opening;
        reversi.minutes = old.minutes;
        profile
    }
}

/// Takes each valid field, and each valid member of a list or a map.
fn salvage<T: DeserializeOwned + Default>(mut fields: Map<String, Value>) -> T {
    fields.retain(|key, value| {
        let is_valid = |value: &Value| T::deserialize(json!({ key: value })).is_ok();
        if is_valid(value) {
            return true;
        }

        match value {
            Value::Array(list) => list.retain(|member| is_valid(&json!([member]))),
            Value::Object(map) => map.retain(|name, member| is_valid(&json!({ name: member }))),
            _ => (),
        }
        is_valid(value)
    });
    T::deserialize(Value::Object(fields)).unwrap_or_default()
}
