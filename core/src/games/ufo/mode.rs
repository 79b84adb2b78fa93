//! What is chosen for a game, and which games are ranked against each other.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bout::Bout;
use super::launcher::Launcher;
use super::motion::MotionKind;
use super::replay::Replay;
use super::ruleset::{ARCADE, CLASSIC, Ruleset, RulesetId};
use super::scene::Scene;
use super::settings::{Difficulty, Mode, Settings};

/// Who a game is played with, or what for.
///
/// It is one of the choices in [`Options`], beside the [`Mode`], which says what is played, and the
/// [`Settings`], which say how hard that is. [`Mode::occasions`] lists those that a mode offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    /// One player plays an ordinary game.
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
    /// The ruleset by which a new game of this mode is played.
    pub fn rules(self) -> &'static Ruleset {
        match self {
            Self::Rush | Self::Endless => &ARCADE,
            Self::Classic => &CLASSIC,
        }
    }

    /// The occasions on which it can be played.
    pub fn occasions(self) -> &'static [Occasion] {
        match self {
            Self::Rush => &[Occasion::Solo, Occasion::Friends, Occasion::Daily],
            Self::Endless => &[Occasion::Solo],
            Self::Classic => &[Occasion::Solo, Occasion::Daily, Occasion::Practice],
        }
    }

    /// The nearest settings that this mode offers.
    fn fit(self, mut settings: Settings) -> Settings {
        if !self.difficulties().contains(&settings.difficulty) {
            settings.difficulty = Difficulty::Easy;
        }
        // In a game of waves, each formation has its own motion.
        if !self.is_classic() {
            settings.motion = MotionKind::default();
        }
        settings
    }
}

/// Identifies a score table: two games are ranked against each other if their contests are equal.
///
/// [`Options`] hold what a player chose before a game. A contest keeps only what matters for ranking
/// it, and adds the ruleset. So it is stored, and many different options lead to the same contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Contest {
    /// The mode that was played.
    #[serde(default, skip_serializing_if = "Mode::is_classic")]
    pub mode: Mode,
    /// The table's settings. Between friends, they need not be the ones that were played.
    #[serde(flatten)]
    pub settings: Settings,
    /// The rules that were played by. Scores under different rules aren't compared.
    #[serde(default, skip_serializing_if = "RulesetId::is_first")]
    pub ruleset: RulesetId,
    /// The date of a Daily, or `None` for any other game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether two players played.
    #[serde(default, rename = "friends", skip_serializing_if = "std::ops::Not::not")]
    pub is_between_friends: bool,
}

impl Contest {
    /// The contest of a game that is played in this way.
    ///
    /// `settings` are ignored for a Daily, whose own are fixed, and for friends, who have one table
    /// whatever theirs were.
    pub fn new(
        mode: Mode,
        ruleset: RulesetId,
        settings: Settings,
        daily: Option<Date>,
        is_between_friends: bool,
    ) -> Self {
        let has_fixed_settings = daily.is_some() || is_between_friends;
        let settings = if has_fixed_settings { Settings::DAILY } else { settings };
        Self { mode, settings, ruleset, daily, is_between_friends }
    }

    /// The contest of a recorded game. A replay doesn't say whether it is a Daily, so `daily` does.
    pub fn of(replay: &Replay, daily: Option<Date>) -> Self {
        Self::new(replay.mode, replay.ruleset, replay.settings, daily, replay.second.is_some())
    }

    /// The occasion of its games. It is never Practice, which isn't ranked.
    pub fn occasion(self) -> Occasion {
        if self.daily.is_some() {
            Occasion::Daily
        } else if self.is_between_friends {
            Occasion::Friends
        } else {
            Occasion::Solo
        }
    }
}

/// Everything that a player chooses before a game: a [`Mode`], an [`Occasion`] and [`Settings`].
///
/// Options may hold choices that don't apply, such as a motion in Rush, and a game ignores those.
/// [`bout`](Self::bout) starts the game, and [`contest`](Self::contest) gives the [`Contest`] in
/// which it is ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// What is played.
    pub mode: Mode,
    /// Who it is played with, or what for.
    pub occasion: Occasion,
    /// The difficulty and the motion. A Daily ignores them.
    pub settings: Settings,
    /// The date, which only a Daily uses.
    pub day: Date,
    /// The round to repeat, which only Practice uses.
    pub round: u32,
}

impl Options {
    /// The options for a game in `contest`. Their date is `today`, unless the contest is a Daily.
    pub fn of(contest: Contest, today: Date) -> Self {
        Self {
            mode: contest.mode,
            occasion: contest.occasion(),
            settings: contest.settings,
            day: contest.daily.unwrap_or(today),
            round: 1,
        }
    }

    /// Replaces an occasion or a difficulty that the mode doesn't offer. The motion is kept.
    pub fn fitted(mut self) -> Self {
        if !self.mode.occasions().contains(&self.occasion) {
            self.occasion = Occasion::Solo;
        }
        self.settings.difficulty = self.mode.fit(self.settings).difficulty;
        self
    }

    /// The contest in which a game with these options is ranked.
    pub fn contest(self) -> Contest {
        let settings = self.mode.fit(self.settings);
        let daily = if self.occasion == Occasion::Daily { Some(self.day) } else { None };
        let is_between_friends = self.occasion == Occasion::Friends;
        Contest::new(self.mode, self.mode.rules().id, settings, daily, is_between_friends)
    }

    /// Starts a game. A Daily ignores `seed`, and only friends can be side by side.
    pub fn bout(self, seed: u64, is_side_by_side: bool) -> Bout {
        let rules = self.mode.rules();
        let scene = if self.occasion == Occasion::Daily {
            Scene::new(rules, Settings::DAILY, daily_seed(self.day))
        } else {
            Scene::new(rules, self.mode.fit(self.settings), seed)
        };
        let is_half = is_side_by_side && self.occasion == Occasion::Friends;
        let scene = scene.in_mode(self.mode, is_half);

        match self.occasion {
            Occasion::Solo | Occasion::Daily => Bout { first: scene, second: None },
            Occasion::Friends => Bout { first: scene.clone(), second: Some(scene) },
            Occasion::Practice => {
                Bout { first: scene.practising(self.round, Launcher::default()), second: None }
            }
        }
    }
}

/// A Daily's seed reads as its date: 1 March 2026 gives 20260301.
fn daily_seed(day: Date) -> u64 {
    let digits =
        i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    digits as u64
}
