//! Preferences, and what Roundel remembers between runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use roundel_core::games::duel::{Opponent, Setup};
use roundel_core::games::{Game, ufo};
use roundel_core::history::{PlayerKey, Roster, folded};

/// The longest side that a window is given, in logical pixels.
const LONGEST_SIDE: u32 = 8192;

/// Light or dark colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// What each player has chosen for themselves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The friend whom they played last.
    pub friend: Option<String>,
    /// The options used last.
    pub setups: BTreeMap<Game, Setup>,
    /// Whether the tic-tac-toe card stands for Ultimate.
    pub ultimate: bool,
    pub ufo: ufo::Settings,
    /// The games whose opening tips have done their job.
    pub learned: BTreeSet<Game>,
    /// How Hit UFO was played last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ufo_mode: Option<(ufo::Mode, ufo::Occasion)>,
    /// The length of a series between friends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_of: Option<u8>,
    /// The name of the opening that their games start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// On each person's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u8>,
    /// The lessons that they have finished. `None` until they have been offered the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lessons: Option<BTreeSet<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle_skill: Option<u8>,
}

/// The contents of `settings.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// A language tag; `None` follows the system.
    pub language: Option<String>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_music: bool,
    pub reduced_motion: bool,
    pub move_dots: bool,
    pub auto_launch: bool,
    pub flat_view: bool,
    /// Width and height, in logical pixels.
    pub window: [u32; 2],
    pub maximized: bool,
    /// The files that were opened last, newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recent_files: Vec<String>,
    /// Who is playing.
    pub player: Option<String>,
    #[serde(flatten)]
    pub own: Profile,
    /// The other players' profiles, by their folded names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub others: BTreeMap<String, Profile>,
    /// What a later version added, carried along so that it isn't lost.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            volume: 70,
            muted: false,
            no_music: false,
            reduced_motion: false,
            move_dots: true,
            auto_launch: false,
            flat_view: false,
            window: [1100, 720],
            maximized: false,
            recent_files: Vec::new(),
            player: None,
            own: Profile::default(),
            others: BTreeMap::new(),
            unknown: Map::new(),
        }
    }
}

impl Profile {
    pub fn setup(&self, game: Game) -> Setup {
        let last = self.setups.get(&game).filter(|it| it.opponent.is_among(game.info().levels));
        last.copied().unwrap_or(Setup::against(Opponent::Level(2)))
    }

    /// Of the games that share a card in the menu, only the one that was chosen last has it.
    pub fn has_card(&self, game: Game) -> bool {
        game.info().variants.get(usize::from(self.ultimate)).is_none_or(|&shown| shown == game)
    }

    pub fn choose_variant(&mut self, game: Game) {
        self.ultimate ^= !self.has_card(game);
    }
}

impl Settings {
    /// Puts the profile of the player called `from` away, and takes out that of `to`.
    pub fn switch_player(&mut self, from: &str, to: &str) {
        let own = std::mem::take(&mut self.own);
        self.others.insert(folded(from), own);
        self.own = self.others.remove(&folded(to)).unwrap_or_default();
        self.others.retain(|_, profile| *profile != Profile::default());
        self.player = Some(to.into());
    }

    /// Hands a profile over to a new name, unless that is another player's. `current` is playing.
    pub fn rename_player(&mut self, current: &str, old: &str, new: &str, is_merge: bool) {
        self.switch_player(current, old);
        if is_merge {
            self.switch_player(old, new);
            self.others.remove(&folded(old));
        }
        self.switch_player(new, if folded(current) == folded(old) { new } else { current });
        for profile in self.others.values_mut().chain([&mut self.own]) {
            if profile.friend.as_deref().map(folded) == Some(folded(old)) {
                profile.friend = Some(new.into());
            }
        }
    }

    /// Takes each field that is valid, and of a list or a map each member that is. Says whether all were.
    pub(super) fn salvage(mut fields: Map<String, Value>) -> (Self, bool) {
        fields.retain(|key, _| !["format", "type", "check"].contains(&key.as_str()));
        let mut is_whole = true;
        fields.retain(|key, value| {
            let is_valid = |value: &Value| Self::deserialize(json!({ key: value })).is_ok();
            if !is_valid(value) {
                is_whole = false;
                match value {
                    Value::Array(list) => list.retain(|member| is_valid(&json!([member]))),
                    Value::Object(map) => {
                        map.retain(|name, member| is_valid(&json!({ name: member })))
                    }
                    _ => (),
                }
            }
            is_valid(value)
        });
        let mut settings = Self::deserialize(Value::Object(fields)).unwrap_or_default();
        let [width, height] = settings.window;
        settings.window = [width.clamp(360, LONGEST_SIDE), height.clamp(480, LONGEST_SIDE)];
        settings.volume = settings.volume.min(100);
        (settings, is_whole)
    }

    /// Forgets every name that is no player's any more.
    pub fn forget_names_not_in(&mut self, roster: &Roster) {
        let is_gone = |name: &str| roster.get(PlayerKey::of(name)).is_none();
        self.others.retain(|name, _| !is_gone(name));
        let friends = self.others.values_mut().chain([&mut self.own]).map(|it| &mut it.friend);
        friends.chain([&mut self.player]).for_each(|name| _ = name.take_if(|name| is_gone(name)));
    }
}
