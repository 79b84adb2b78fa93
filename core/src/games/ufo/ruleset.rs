//! Every figure that decides a game. A released ruleset never changes: new rules get a new number.

use serde::{Deserialize, Serialize};

use super::field::{FIELD, steps};
use super::settings::Difficulty;
use super::target::Colour;
use super::waves::{WAVES, Waves};

/// A ruleset's number. Files that name none mean 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RulesetId(pub u32);

impl RulesetId {
    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }

    /// `None` if it is from a newer version.
    pub fn rules(self) -> Option<&'static Ruleset> {
        [&CLASSIC, &ARCADE].into_iter().find(|rules| rules.id == self)
    }
}

impl Default for RulesetId {
    fn default() -> Self {
        CLASSIC.id
    }
}

/// The tuning of a game. Times are in steps and lengths in playfield units, unless a field says
/// otherwise. A table is in the order of [`Colour`] or of [`Difficulty`].
#[derive(Debug, PartialEq)]
#[cfg_attr(test, derive(Serialize, Deserialize))]
pub struct Ruleset {
    pub id: RulesetId,
    /// With these, waves take the place of trials.
    #[cfg_attr(test, serde(skip))]
    pub(super) waves: Option<Waves>,
    pub rounds: u32,
    pub trials_per_round: u32,
    /// The percentages of hits that earn gold and silver.
    pub(super) medals: [u32; 2],
    /// From a launch to the trial's first saucer.
    pub(super) lead_in: u32,
    /// Presses this soon after a first one are judged with it.
    pub(super) volley: u32,
    pub(super) reload: u32,
    /// For this long after a trial, a tap is a late shot and launches nothing.
    pub late_shot: u32,
    /// The clock stops this long after a trial, so that waiting adds no steps to a replay.
    pub(super) rest: u32,
    pub(super) gravity: f64,
    /// In seconds: a first round's flight, and how much shorter the last round's is.
    flight: (f64, f64),
    gaps: [u32; 3],
    flight_scales: [f64; 3],
    penalties: [i32; 3],
    points: [i32; 5],
    /// A saucer of speed 1 crosses `full_travel` of the playfield's width.
    speeds: [f64; 5],
    full_travel: f64,
    /// A saucer of size 1 is `full_width` wide, at a middling distance.
    sizes: [f64; 5],
    full_width: f64,
    /// A saucer's size at launch, and how much further from the camera it is when it escapes.
    pub(super) near_scale: f64,
    pub(super) recession: f64,
    /// A hit area's half-height as a share of the saucer's width.
    pub(super) half_height: f64,
    /// Added around a hit area, because a drawn saucer can be a step ahead of the scene.
    pub(super) grace: f64,
    /// Half of the smallest hit area.
    pub(super) least_reach: f64,
    /// Kept free along the sides and the bottom.
    pub(super) margin: f64,
    /// How widely the first round's courses vary, and how much more the last round's do.
    pub(super) variety: (f64, f64),
    /// At full variety, the most that travel differs from its colour's, as a share.
    pub(super) travel_spread: f64,
    /// The share of the playfield's width over which launches are spread.
    pub(super) launch_spread: f64,
    /// A launch's least height above the bottom, and the most that variety adds.
    pub(super) launch_height: (f64, f64),
    /// The share of the free height that a saucer climbs, and the range that variety adds.
    pub(super) rise: (f64, [f64; 2]),
}

/// Ten rounds of ten trials.
pub static CLASSIC: Ruleset = FIRST;

/// Rush and Endless. They keep Classic's gun, and count each wave as a trial of one long round.
pub static ARCADE: Ruleset = Ruleset {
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
    medals: [90, 70],
    lead_in: steps(0.25),
    volley: steps(0.05),
    reload: steps(0.25),
    late_shot: steps(0.4),
    rest: steps(3.0),
    gravity: 150.0,
    flight: (3.2, 0.8),
    gaps: [steps(0.6), steps(0.45), steps(0.3)],
    flight_scales: [1.0, 1.0, 0.85],
    penalties: [1, 2, 2],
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
    variety: (0.35, 0.65),
    travel_spread: 0.2,
    launch_spread: 0.4,
    launch_height: (30.0, 70.0),
    rise: (0.8, [-0.3, 0.2]),
};

/// Classic's tables start at Easy.
fn tier(difficulty: Difficulty) -> usize {
    (difficulty as usize).saturating_sub(Difficulty::Easy as usize)
}

impl Ruleset {
    pub fn points(&self, colour: Colour) -> i32 {
        self.points[colour as usize]
    }

    /// How far a saucer flies sideways, before the ruler varies that.
    pub(super) fn travel(&self, colour: Colour) -> f64 {
        self.speeds[colour as usize] * self.full_travel * FIELD.x
    }

    pub(super) fn width(&self, colour: Colour) -> f64 {
        self.sizes[colour as usize] * self.full_width
    }

    /// The time between a trial's saucers.
    pub(super) fn gap(&self, difficulty: Difficulty) -> u32 {
        self.gaps[tier(difficulty)]
    }

    /// The time for which a saucer can be hit.
    pub(super) fn flight(&self, difficulty: Difficulty, round: u32) -> u32 {
        let seconds = self.flight.0 - self.flight.1 * self.progress(round);
        steps(seconds * self.flight_scales[tier(difficulty)])
    }

    /// An escape costs the saucer's points times this.
    pub(super) fn penalty(&self, difficulty: Difficulty) -> i32 {
        self.penalties[tier(difficulty)]
    }

    /// 0 in the first round and 1 in the last.
    pub(super) fn progress(&self, round: u32) -> f64 {
        f64::from(round - 1) / f64::from(self.rounds - 1)
    }
}
