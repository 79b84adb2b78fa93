//! What is chosen for a game, and which games are compared.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bout::Bout;
use super::launcher::Launcher;
use super::motion::MotionKind;
use super::replay::Replay;
use super::ruleset::{ARCADE, CLASSIC, Ruleset, RulesetId};
use super::scene::Scene;
use super::settings::{Difficulty, Mode, Settings};

/// Who a mode is played with, or what for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    #[default]
    Solo,
    /// Two players get the same waves.
    Friends,
    /// The date is the seed, the settings are fixed, and only a first try is ranked.
    Daily,
    /// One round repeats, and nothing is stored.
    Practice,
}

impl Mode {
    pub fn rules(self) -> &'static Ruleset {
        if self.is_classic() { &CLASSIC } else { &ARCADE }
    }

    pub fn occasions(self) -> &'static [Occasion] {
        match self {
            Self::Rush => &[Occasion::Solo, Occasion::Friends, Occasion::Daily],
            Self::Endless => &[Occasion::Solo],
            Self::Classic => &[Occasion::Solo, Occasion::Daily, Occasion::Practice],
        }
    }

    /// The nearest settings that it has. A formation brings its own motion.
    pub fn fit(self, Settings { difficulty, motion }: Settings) -> Settings {
        let difficulty =
            if self.difficulties().contains(&difficulty) { difficulty } else { Difficulty::Easy };
        Settings {
            difficulty,
            motion: if self.is_classic() { motion } else { MotionKind::default() },
        }
    }
}

/// What the games of one score table have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Contest {
    #[serde(default, skip_serializing_if = "Mode::is_classic")]
    pub mode: Mode,
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "RulesetId::is_first")]
    pub ruleset: RulesetId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(default, rename = "friends", skip_serializing_if = "std::ops::Not::not")]
    pub is_between_friends: bool,
}

impl Contest {
    /// A Daily has fixed settings, and friends have one table whatever theirs were.
    pub fn new(
        mode: Mode,
        ruleset: RulesetId,
        settings: Settings,
        daily: Option<Date>,
        is_between_friends: bool,
    ) -> Self {
        let settings =
            if daily.is_some() || is_between_friends { Settings::DAILY } else { settings };
        Self { mode, settings, ruleset, daily, is_between_friends }
    }

    pub fn of(replay: &Replay, daily: Option<Date>) -> Self {
        Self::new(replay.mode, replay.ruleset, replay.settings, daily, replay.second.is_some())
    }

    pub fn occasion(self) -> Occasion {
        match self.daily {
            Some(_) => Occasion::Daily,
            None if self.is_between_friends => Occasion::Friends,
            None => Occasion::Solo,
        }
    }
}

/// All that is chosen for a game. Each mode uses the part that applies to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub occasion: Occasion,
    pub settings: Settings,
    /// A Daily's date.
    pub day: Date,
    /// The round to practise.
    pub round: u32,
}

impl Options {
    /// Those of a stored game. `today` stands for the date, unless it is a Daily.
    pub fn of(contest: Contest, today: Date) -> Self {
        let Contest { mode, settings, daily, .. } = contest;
        Self { mode, occasion: contest.occasion(), settings, day: daily.unwrap_or(today), round: 1 }
    }

    /// With only an occasion and a difficulty that its mode has.
    pub fn fitted(self) -> Self {
        let occasion = if self.mode.occasions().contains(&self.occasion) {
            self.occasion
        } else {
            Occasion::Solo
        };
        Self {
            occasion,
            settings: Settings {
                difficulty: self.mode.fit(self.settings).difficulty,
                ..self.settings
            },
            ..self
        }
    }

    pub fn contest(self) -> Contest {
        let (mode, daily) = (self.mode, (self.occasion == Occasion::Daily).then_some(self.day));
        Contest::new(
            mode,
            mode.rules().id,
            mode.fit(self.settings),
            daily,
            self.occasion == Occasion::Friends,
        )
    }

    /// A Daily ignores `seed`. Its own reads as the date: 20260301.
    pub fn bout(self, seed: u64, is_side_by_side: bool) -> Bout {
        let Self { mode, occasion, day, .. } = self;
        let date =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        let (settings, seed) = if occasion == Occasion::Daily {
            (Settings::DAILY, date as u64)
        } else {
            (mode.fit(self.settings), seed)
        };
        let scene = Scene::new(mode.rules(), settings, seed)
            .in_mode(mode, is_side_by_side && occasion == Occasion::Friends);
        let first = if occasion == Occasion::Practice {
            scene.practising(self.round, Launcher::default())
        } else {
            scene
        };
        Bout { second: (occasion == Occasion::Friends).then(|| first.clone()), first }
    }
}
