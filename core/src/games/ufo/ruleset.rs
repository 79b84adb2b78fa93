//! Every figure that decides a game. A released ruleset never changes: new rules get a new number.

use serde::{Deserialize, Serialize};

use super::field::{FIELD, Point, steps};
use super::settings::{Difficulty, Mode};
use super::target::Colour;
use super::waves::{REFILLED_WAVES, WAVES, Waves};

/// A ruleset's number. Files that name none mean 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RulesetId(pub u32);

impl RulesetId {
    /// Whether it is ruleset 1, which files leave unnamed.
    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }

    /// The ruleset with this number, or `None` if it is from a newer version.
    pub(super) fn rules(self) -> Option<&'static Ruleset> {
        [&CLASSIC, &ARCADE, &JUDGED].into_iter().find(|rules| rules.id == self)
    }

    /// Whether it is a known ruleset, by which `mode` can be played.
    pub(super) fn has_mode(self, mode: Mode) -> bool {
        let rulesets: &[&Ruleset] = match mode {
            Mode::Rush | Mode::Endless => &[&ARCADE, &JUDGED],
            Mode::Tour => &[&JUDGED],
            Mode::Classic => &[&CLASSIC],
        };
        rulesets.iter().any(|rules| rules.id == self)
    }
}

impl Default for RulesetId {
    fn default() -> Self {
        CLASSIC.id
    }
}

/// The tuning of a game. Times are in steps and lengths in playfield units, unless a field says
/// otherwise. An array has an entry for each colour, in the order of [`Colour::ALL`].
#[derive(Debug, PartialEq)]
#[cfg_attr(test, derive(Serialize, Deserialize))]
pub struct Ruleset {
    /// The number by which results and replays name it.
    pub id: RulesetId,
    /// The tuning of the waves that take the place of trials. `None` in Classic.
    #[cfg_attr(test, serde(skip))]
    pub(super) waves: Option<Waves>,
    /// How many rounds a game of Classic has.
    pub rounds: u32,
    /// How many trials make a round.
    pub trials_per_round: u32,
    /// The percentage of a round's saucers that must be hit for a gold medal.
    pub(super) gold_percentage: u32,
    /// The same for a silver medal.
    pub(super) silver_percentage: u32,
    /// The time from a launch to the trial's first saucer.
    pub(super) lead_in: u32,
    /// Presses this soon after a first one are judged with it.
    pub(super) volley: u32,
    /// After a volley with a miss, the gun doesn't fire for this long.
    pub(super) reload: u32,
    /// For this long after a trial, a tap is a late shot and launches nothing.
    pub late_shot: u32,
    /// The clock stops this long after a trial, so that waiting adds no steps to a replay.
    pub(super) rest: u32,
    /// The downward acceleration, in units a second squared.
    pub(super) gravity: f64,
    /// How long a saucer flies in the first round, in seconds.
    first_flight: f64,
    /// How much shorter a flight is in the last round, in seconds.
    flight_shortening: f64,
    easy: Tier,
    normal: Tier,
    hard: Tier,
    points: [i32; 5],
    /// A saucer of speed 1 crosses `full_travel` of the playfield's width.
    speeds: [f64; 5],
    full_travel: f64,
    /// A saucer of size 1 is `full_width` wide, at a middling distance.
    sizes: [f64; 5],
    full_width: f64,
    /// The scale at which a saucer is seen at its launch, when it is nearest.
    pub(super) near_scale: f64,
    /// How much further from the camera a saucer is when it escapes, as a share.
    pub(super) recession: f64,
    /// A hit area's half-height as a share of the saucer's width.
    half_height: f64,
    /// Added around a hit area, because a drawn saucer can be a step ahead of the scene.
    grace: f64,
    /// Neither half-axis of a hit area is shorter than this.
    least_reach: f64,
    /// Kept free along the sides and the bottom.
    pub(super) margin: f64,
    /// How widely the first round's courses vary, where 1 is full variety.
    first_variety: f64,
    /// How much more widely the last round's courses vary.
    added_variety: f64,
    /// At full variety, the most that travel differs from its colour's, as a share.
    pub(super) travel_spread: f64,
    /// The share of the playfield's width over which launches are spread.
    pub(super) launch_spread: f64,
    /// A launch's least height above the bottom.
    pub(super) launch_height: f64,
    /// At full variety, the most that is added to `launch_height`.
    pub(super) launch_height_spread: f64,
    /// The share of the free height that a saucer climbs.
    pub(super) rise: f64,
    /// At full variety, the least and the most that is added to `rise`.
    pub(super) rise_spread: (f64, f64),
}

/// The figures of Classic that depend on the difficulty.
#[derive(Debug, PartialEq)]
#[cfg_attr(test, derive(Serialize, Deserialize))]
struct Tier {
    /// The steps between a trial's saucers.
    gap: u32,
    /// Multiplies the time for which a saucer flies.
    flight_scale: f64,
    /// An escape costs the saucer's points times this.
    penalty: i32,
}

/// Ruleset 1, for Classic: ten rounds of ten trials.
pub static CLASSIC: Ruleset = FIRST;

/// Ruleset 2, for Rush and Endless. They keep Classic's gun, and count each wave as a trial of one
/// long round.
static ARCADE: Ruleset = SECOND;

/// Ruleset 3, for Rush, Endless and the Tour. It pays for aim and speed, and keeps the sky full.
pub(super) static JUDGED: Ruleset =
    Ruleset { id: RulesetId(3), waves: Some(REFILLED_WAVES), ..SECOND };

const SECOND: Ruleset = Ruleset {
    id: RulesetId(2),
    waves: Some(WAVES),
    trials_per_round: 1000,
    points: [10, 20, 30, 40, 50],
    sizes: [1.5, 1.25, 1.05, 0.95, 0.85],
    near_scale: 1.05,
    recession: 0.15,
    ..FIRST
};

const FIRST: Ruleset = Ruleset {
    id: RulesetId(1),
    waves: None,
    rounds: 10,
    trials_per_round: 10,
    gold_percentage: 90,
    silver_percentage: 70,
    lead_in: steps(0.25),
    volley: steps(0.05),
    reload: steps(0.25),
    late_shot: steps(0.4),
    rest: steps(3.0),
    gravity: 150.0,
    first_flight: 3.2,
    flight_shortening: 0.8,
    easy: Tier { gap: steps(0.6), flight_scale: 1.0, penalty: 1 },
    normal: Tier { gap: steps(0.45), flight_scale: 1.0, penalty: 2 },
    hard: Tier { gap: steps(0.3), flight_scale: 0.85, penalty: 2 },
    points: [1, 2, 5, 5, 10],
    speeds: [0.2, 0.4, 0.6, 0.8, 1.0],
    full_travel: 0.8,
    sizes: [1.8, 1.4, 1.0, 0.8, 0.6],
    full_width: 80.0,
    near_scale: 1.15,
    recession: 0.44,
    half_height: 0.38,
    grace: 4.0,
    least_reach: 24.0,
    margin: 8.0,
    first_variety: 0.35,
    added_variety: 0.65,
    travel_spread: 0.2,
    launch_spread: 0.4,
    launch_height: 30.0,
    launch_height_spread: 70.0,
    rise: 0.8,
    rise_spread: (-0.3, 0.2),
};

impl Ruleset {
    /// What a saucer of this colour is worth, before any multiplier.
    pub fn points(&self, colour: Colour) -> i32 {
        self.points[colour as usize]
    }

    /// How far a saucer flies sideways, before the ruler varies that.
    pub(super) fn travel(&self, colour: Colour) -> f64 {
        self.speeds[colour as usize] * self.full_travel * FIELD.x
    }

    /// A colour's usual width, at a middling distance.
    pub(super) fn width(&self, colour: Colour) -> f64 {
        self.sizes[colour as usize] * self.full_width
    }

    /// The half-axes of the hit area of a saucer of this width.
    pub(super) fn reach(&self, width: f64) -> Point {
        let with_grace = |half: f64| (half + self.grace).max(self.least_reach);
        Point { x: with_grace(width / 2.0), y: with_grace(width * self.half_height) }
    }

    /// The half-axes of the hit area of a saucer that has just been launched.
    pub(super) fn greatest_reach(&self, colour: Colour) -> Point {
        self.reach(self.width(colour) * self.near_scale)
    }

    /// The time between a trial's saucers.
    pub(super) fn gap(&self, difficulty: Difficulty) -> u32 {
        self.tier(difficulty).gap
    }

    /// The time for which a saucer can be hit.
    pub(super) fn flight(&self, difficulty: Difficulty, round: u32) -> u32 {
        let seconds = self.first_flight - self.flight_shortening * self.progress(round);
        steps(seconds * self.tier(difficulty).flight_scale)
    }

    /// An escape costs the saucer's points times this.
    pub(super) fn penalty(&self, difficulty: Difficulty) -> i32 {
        self.tier(difficulty).penalty
    }

    /// How widely a round's courses vary, where 1 is full variety.
    pub(super) fn variety(&self, round: u32) -> f64 {
        self.first_variety + self.added_variety * self.progress(round)
    }

    /// Classic has no Gentle, so that is given Easy's figures.
    fn tier(&self, difficulty: Difficulty) -> &Tier {
        match difficulty {
            Difficulty::Gentle | Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }

    /// How far into the game a round is: 0 for the first and 1 for the last.
    fn progress(&self, round: u32) -> f64 {
        f64::from(round - 1) / f64::from(self.rounds - 1)
    }
}
