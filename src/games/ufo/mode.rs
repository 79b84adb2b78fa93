//! The ways to play, and which of their games are compared.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::launcher::Launcher;
use super::ruleset::{CLASSIC, Ruleset, RulesetId};
use super::scene::Scene;
use super::settings::Settings;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Daily,
    Practice,
}

/// What screens need to know about a mode.
#[derive(Clone, Copy, PartialEq)]
pub struct ModeInfo {
    pub rules: &'static Ruleset,
    /// The date is the seed, the settings are fixed, and only a first try is ranked.
    pub is_daily: bool,
    /// One round repeats, and nothing is stored.
    pub is_practice: bool,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Daily, Self::Practice];

    pub fn info(self) -> ModeInfo {
        let classic = ModeInfo { rules: &CLASSIC, is_daily: false, is_practice: false };
        match self {
            Self::Classic => classic,
            Self::Daily => ModeInfo { is_daily: true, ..classic },
            Self::Practice => ModeInfo { is_practice: true, ..classic },
        }
    }
}

/// What the games of one score table have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Contest {
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "RulesetId::is_first")]
    pub ruleset: RulesetId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
}

impl Contest {
    pub fn new(ruleset: RulesetId, settings: Settings, daily: Option<Date>) -> Self {
        Self { settings: daily.map_or(settings, |_| Settings::DAILY), ruleset, daily }
    }
}

/// All that is chosen for a game. Each mode uses the part that applies to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub settings: Settings,
    /// A Daily's date.
    pub day: Date,
    /// The round to practise.
    pub round: u32,
}

impl Options {
    /// Those of a stored game. `today` stands for the date, unless it is a Daily.
    pub fn of(Contest { settings, ruleset, daily }: Contest, today: Date) -> Self {
        let fits = |info: ModeInfo| info.rules.id == ruleset && info.is_daily == daily.is_some();
        let mode = Mode::ALL.into_iter().find(|mode| fits(mode.info())).unwrap_or_default();
        Self { mode, settings, day: daily.unwrap_or(today), round: 1 }
    }

    pub fn contest(self) -> Contest {
        let info = self.mode.info();
        Contest::new(info.rules.id, self.settings, info.is_daily.then_some(self.day))
    }

    /// A Daily ignores `seed`. Its own reads as the date: 20260301.
    pub fn scene(self, seed: u64) -> Scene {
        let (info, day) = (self.mode.info(), self.day);
        let date =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        let seed = if info.is_daily { date as u64 } else { seed };
        let scene = Scene::new(info.rules, self.contest().settings, seed);
        if info.is_practice { scene.practising(self.round, Launcher::default()) } else { scene }
    }
}
