//! What is chosen for a game, and which games are ranked against each other.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bout::Bout;
use super::launcher::Launcher;
use super::motion::MotionKind;
use super::replay::Replay;
use super::ruleset::{CLASSIC, JUDGED, Ruleset, RulesetId};
use super::scene::Scene;
use super::settings::{Difficulty, Mode, Settings};
use super::tour::STAGES;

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
    /// Two players get the same waves. In the Tour they share one sky, and one score.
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
            Self::Rush | Self::Tour | Self::Endless => &JUDGED,
            Self::Classic => &CLASSIC,
        }
    }

    /// The occasions on which it can be played.
    pub fn occasions(self) -> &'static [Occasion] {
        match self {
            Self::Rush => &[Occasion::Solo, Occasion::Friends, Occasion::Daily],
            Self::Tour => &[Occasion::Solo, Occasion::Friends],
            Self::Endless => &[Occasion::Solo],
            Self::Classic => &[Occasion::Solo, Occasion::Daily, Occasion::Practice],
        }
    }

    /// The nearest settings that this mode offers.
    fn fit(self, mut settings: Settings) -> Settings {
        if self == Self::Tour {
            return Settings::of_stage(settings.stage.unwrap_or(1).clamp(1, STAGES));
        }

        settings.stage = None;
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
    /// `settings` are ignored for a Daily, whose own are fixed, and for rivals, who have one table
    /// whatever theirs were.
    pub fn new(
        mode: Mode,
        ruleset: RulesetId,
        settings: Settings,
        daily: Option<Date>,
        is_between_friends: bool,
    ) -> Self {
        let has_fixed_settings = daily.is_some() || (is_between_friends && mode != Mode::Tour);
        let settings = if has_fixed_settings { Settings::DAILY } else { settings };
        Self { mode, settings, ruleset, daily, is_between_friends }
    }

    /// The contest of a recorded game. A replay doesn't say whether it is a Daily, so `daily` does.
    pub fn of(replay: &Replay, daily: Option<Date>) -> Self {
        let is_between_friends = replay.second.is_some() || replay.is_shared;
        Self::new(replay.mode, replay.ruleset, replay.settings, daily, is_between_friends)
    }

    /// Whether two players play on one side, and so win or lose together.
    pub fn is_cooperative(self) -> bool {
        self.is_between_friends && self.mode == Mode::Tour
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
    /// The difficulty, the motion and the stage. A Daily ignores them.
    pub settings: Settings,
    /// The date, which only a Daily uses.
    pub day: Date,
    /// The round to repeat, which only Practice uses.
    pub round: u32,
    /// The ruleset, if it isn't the mode's newest. Only an old table or an old game has one.
    pub old_ruleset: Option<RulesetId>,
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
            old_ruleset: Some(contest.ruleset).filter(|&id| id != contest.mode.rules().id),
        }
    }

    /// Replaces an occasion, a difficulty or a ruleset that the mode doesn't offer. What the mode has
    /// no use for is kept.
    pub fn fitted(mut self) -> Self {
        if !self.mode.occasions().contains(&self.occasion) {
            self.occasion = Occasion::Solo;
        }
        if self.mode != Mode::Tour {
            self.settings.difficulty = self.mode.fit(self.settings).difficulty;
        }
        self.old_ruleset = self.old_ruleset.filter(|id| id.has_mode(self.mode));
        self
    }

    /// The contest in which a game with these options is ranked.
    pub fn contest(self) -> Contest {
        let settings = self.mode.fit(self.settings);
        let daily = if self.occasion == Occasion::Daily { Some(self.day) } else { None };
        let is_between_friends = self.occasion == Occasion::Friends;
        let ruleset = self.old_ruleset.unwrap_or(self.mode.rules().id);
        Contest::new(self.mode, ruleset, settings, daily, is_between_friends)
    }

    /// Starts a game. A Daily ignores `seed`, and only rivals can be side by side.
    pub fn bout(self, seed: u64, is_side_by_side: bool) -> Bout {
        let rules = self.old_ruleset.and_then(RulesetId::rules).unwrap_or(self.mode.rules());
        let scene = if self.occasion == Occasion::Daily {
            Scene::new(rules, Settings::DAILY, daily_seed(self.day))
        } else {
            Scene::new(rules, self.mode.fit(self.settings), seed)
        };
        let are_rivals = self.occasion == Occasion::Friends && self.mode != Mode::Tour;
        let scene = scene.in_mode(self.mode, is_side_by_side && are_rivals);

        match self.occasion {
            Occasion::Solo | Occasion::Daily => Bout::alone(scene),
            Occasion::Friends if are_rivals => {
                Bout { first: scene.clone(), second: Some(scene), handicap: None }
            }
            Occasion::Friends => Bout::alone(Scene { is_shared: true, ..scene }),
            Occasion::Practice => Bout::alone(scene.practising(self.round, Launcher::default())),
        }
    }
}

/// A Daily's seed reads as its date: 1 March 2026 gives 20260301.
fn daily_seed(day: Date) -> u64 {
    let digits =
        i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    digits as u64
}
