//! The figures of the modes in which waves arrive by themselves. They are part of rulesets 2 and 3.

use self::Formation::{Arc, Crossing, Fountain, Spiral, Swarm};
use super::field::steps;
use super::multiplier::Ladder;
use super::settings::Difficulty;
use super::target::Colour::{self, Blue, Green, Purple, Red, Yellow};
use super::target::Kind::{self, Balloon, Bomb, Clock, Plain, Shielded, Splitter};

pub(super) const WAVES_PER_ACT: usize = 3;

/// The pattern that a wave flies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Formation {
    /// Thrown one after another along the same arc.
    Arc,
    /// Climbing from each side in turn, on paths that cross.
    Crossing,
    /// Thrown up from a row of places along the bottom.
    Fountain,
    /// Flying out from the centre, each in a new direction.
    Spiral,
    /// Crossing the sky in a cluster around a leader.
    Swarm,
}

/// What a wave is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wave {
    pub formation: Formation,
    pub colour: Colour,
    /// The kind of its special members. The others are plain.
    pub special: Kind,
    /// How many saucers it has, before the difficulty scales that.
    pub count: f64,
}

const fn wave(formation: Formation, colour: Colour, special: Kind, count: f64) -> Wave {
    Wave { formation, colour, special, count }
}

/// The figures of a game of waves that depend on the difficulty.
#[derive(Debug, PartialEq)]
pub(super) struct WaveTier {
    /// Multiplies the number of saucers in a wave.
    pub count_scale: f64,
    /// Multiplies the time for which a saucer flies.
    pub flight_scale: f64,
    /// Multiplies the size of everything but a mothership.
    pub size_scale: f64,
    /// The hits that bring a mothership down.
    pub mothership_hits: u32,
}

/// A figure of Endless that grows by the same amount with each wave.
#[derive(Debug, PartialEq)]
pub(super) struct Ramp {
    first: f64,
    per_wave: f64,
}

impl Ramp {
    /// The figure for a wave, counted from 0.
    pub fn at(&self, wave: u32) -> f64 {
        self.first + self.per_wave * f64::from(wave)
    }
}

/// How the sky is kept full, in place of waves with a fixed number of saucers.
#[derive(Debug, PartialEq)]
pub(super) struct Refill {
    /// How many enemies are kept in the sky at each difficulty, the easiest first.
    crowds: [usize; 4],
    /// The time between two arrivals.
    pub gap: u32,
    /// The same while the sky is empty.
    pub least_gap: u32,
    /// What each second that is left when a mothership falls is worth, before the multiplier.
    pub second_points: f64,
}

impl Refill {
    pub fn crowd(&self, difficulty: Difficulty) -> usize {
        self.crowds[difficulty as usize]
    }
}

/// The tuning of Rush and Endless. Times are in steps, and lengths in playfield units.
#[derive(Debug, PartialEq)]
pub(super) struct Waves {
    /// Rush's waves, in acts. The seed orders the waves of each act but the first.
    pub acts: [[Wave; WAVES_PER_ACT]; 5],
    /// The wave that comes with a mothership.
    pub finale: Wave,
    /// `None` if each wave has a fixed number of saucers. Otherwise no count or spread is used.
    pub refill: Option<Refill>,
    /// Whether a hit earns more for its aim and its speed.
    pub is_judged: bool,
    /// The time from the start of a wave to the start of the next.
    pub length: u32,
    /// The time over which a wave's saucers appear. A swarm takes a third of it.
    pub spread: u32,
    /// How long a saucer flies, before the difficulty and Endless's speed scale that.
    pub flight: u32,
    gentle: WaveTier,
    easy: WaveTier,
    normal: WaveTier,
    hard: WaveTier,
    pub rush_length: u32,
    /// Endless stops after this long, even with lives left.
    pub endless_limit: u32,
    /// In Endless, this takes the place of each wave's own count.
    pub endless_count: Ramp,
    /// The speed of Endless's saucers, where Rush's is 1.
    pub endless_speed: Ramp,
    /// In Endless, the last of every so many waves is a finale.
    pub finale_every: u32,
    /// The lives with which Endless begins.
    pub lives: u32,
    /// A finale lasts as long as this many waves.
    pub finale_waves: u32,
    /// What the last hit on a mothership is worth.
    pub mothership_points: i32,
    /// The time in which a mothership that is hit crosses to the other side.
    pub dash: u32,
    /// The change of score for hitting a balloon.
    pub balloon_points: i32,
    pub ladder: Ladder,
    /// A sky that has been empty for this long gets a stray saucer.
    pub lull: u32,
    /// A bomb brings down the plain saucers within this distance.
    pub blast_radius: f64,
    /// How long everything flies at half speed after a clock is hit.
    pub slow_time: u32,
    /// The size of a splitter's halves, as a share of the splitter's.
    pub half_scale: f64,
    /// A mothership's size, where its colour's usual size is 1.
    pub mothership_scale: f64,
    /// The same for a splitter, a bomb, a clock and a balloon.
    pub special_scale: f64,
}

impl Waves {
    pub fn tier(&self, difficulty: Difficulty) -> &WaveTier {
        match difficulty {
            Difficulty::Gentle => &self.gentle,
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

/// Ruleset 3's figures.
pub(super) const REFILLED_WAVES: Waves = Waves {
    refill: Some(Refill {
        crowds: [2, 3, 4, 5],
        gap: steps(0.25),
        least_gap: steps(0.08),
        second_points: 200.0,
    }),
    is_judged: true,
    easy: WaveTier { flight_scale: 1.4, ..WAVES.easy },
    normal: WaveTier { flight_scale: 1.1, ..WAVES.normal },
    hard: WaveTier { flight_scale: 0.95, ..WAVES.hard },
    endless_speed: Ramp { first: 0.5, per_wave: 0.016 },
    dash: steps(1.0),
    balloon_points: -500,
    ladder: Ladder {
        first_hits: 3,
        added_hits: 1,
        longest: u32::MAX,
        setback: 2,
        friend_setback: 10,
    },
    ..WAVES
};

/// Ruleset 2's figures.
pub(super) const WAVES: Waves = Waves {
    acts: [
        [
            wave(Arc, Red, Plain, 4.0),
            wave(Fountain, Green, Plain, 5.0),
            wave(Crossing, Green, Shielded, 5.0),
        ],
        [
            wave(Spiral, Green, Plain, 7.0),
            wave(Arc, Blue, Splitter, 5.0),
            wave(Swarm, Blue, Bomb, 8.0),
        ],
        [
            wave(Fountain, Blue, Balloon, 7.0),
            wave(Crossing, Yellow, Clock, 7.0),
            wave(Arc, Yellow, Shielded, 7.0),
        ],
        [
            wave(Spiral, Yellow, Splitter, 7.0),
            wave(Swarm, Yellow, Bomb, 10.0),
            wave(Arc, Purple, Balloon, 9.0),
        ],
        [
            wave(Spiral, Purple, Clock, 11.0),
            wave(Swarm, Purple, Bomb, 12.0),
            wave(Crossing, Purple, Plain, 9.0),
        ],
    ],
    finale: wave(Crossing, Blue, Plain, 10.0),
    refill: None,
    is_judged: false,
    length: steps(5.0),
    spread: steps(3.3),
    flight: steps(3.4),
    gentle: WaveTier { count_scale: 0.45, flight_scale: 2.0, size_scale: 1.6, mothership_hits: 5 },
    easy: WaveTier { count_scale: 0.75, flight_scale: 1.25, size_scale: 1.15, mothership_hits: 8 },
    normal: WaveTier { count_scale: 1.2, flight_scale: 1.0, size_scale: 1.0, mothership_hits: 10 },
    hard: WaveTier { count_scale: 1.5, flight_scale: 0.9, size_scale: 0.95, mothership_hits: 14 },
    rush_length: steps(90.0),
    endless_limit: steps(1200.0),
    endless_count: Ramp { first: 2.6, per_wave: 0.12 },
    endless_speed: Ramp { first: 0.75, per_wave: 0.006 },
    finale_every: 16,
    lives: 3,
    finale_waves: 3,
    mothership_points: 500,
    dash: steps(1.6),
    balloon_points: -100,
    ladder: Ladder { first_hits: 4, added_hits: 0, longest: 12, setback: 4, friend_setback: 12 },
    lull: steps(0.8),
    blast_radius: 210.0,
    slow_time: steps(3.5),
    half_scale: 0.7,
    mothership_scale: 2.0,
    special_scale: 1.2,
};
