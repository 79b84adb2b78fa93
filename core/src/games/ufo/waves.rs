//! The figures of the modes in which waves arrive by themselves. They are part of ruleset 2.

use self::Formation::{Arc, Crossing, Fountain, Spiral, Swarm};
use self::Kind::{Balloon, Bomb, Clock, Plain, Shielded, Splitter};
use super::field::steps;
use super::target::Colour::{self, Blue, Green, Purple, Red, Yellow};
use super::target::Kind;

/// The pattern that a wave flies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formation {
    Arc,
    Crossing,
    Fountain,
    Spiral,
    Swarm,
}

/// A formation, its colour, the kind of its special members, and how many it has on Normal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave(pub Formation, pub Colour, pub Kind, pub f64);

/// The tuning of Rush and Endless. Times are in steps, and tables are in the order of `Difficulty`.
#[derive(Debug, PartialEq)]
pub struct Waves {
    /// Rush's waves, in acts. The seed orders the waves of each act but the first.
    pub acts: [[Wave; 3]; 5],
    pub length: u32,
    /// The time over which a wave's saucers appear. A swarm takes a third of it.
    pub spread: u32,
    pub flight: u32,
    pub counts: [f64; 4],
    pub flights: [f64; 4],
    pub sizes: [f64; 4],
    /// Rush's length, and the limit on Endless.
    pub rush: u32,
    pub endless: u32,
    /// Endless's first wave, and what each further one adds: in saucers, and in speed.
    pub endless_count: (f64, f64),
    pub endless_speed: (f64, f64),
    /// In Endless every wave of this number is a finale.
    pub finale_every: u32,
    pub lives: u32,
    /// A finale lasts as long as this many waves.
    pub finale_waves: u32,
    pub mothership_hits: [u32; 4],
    pub mothership_points: i32,
    /// The time in which a mothership that is hit crosses to the other side.
    pub dash: u32,
    pub balloon_points: i32,
    /// This many hits in a row raise the multiplier by one.
    pub run_to_raise: u32,
    pub top_multiplier: u32,
    /// A sky that has been empty for this long gets a stray saucer.
    pub lull: u32,
    pub blast: f64,
    pub slowed: u32,
    /// The size of a splitter's halves, of a mothership, and of the other special kinds.
    pub half_size: f64,
    pub mothership_size: f64,
    pub special_size: f64,
}

pub const WAVES: Waves = Waves {
    acts: [
        [
            Wave(Arc, Red, Plain, 4.0),
            Wave(Fountain, Green, Plain, 5.0),
            Wave(Crossing, Green, Shielded, 5.0),
        ],
        [
            Wave(Spiral, Green, Plain, 7.0),
            Wave(Arc, Blue, Splitter, 5.0),
            Wave(Swarm, Blue, Bomb, 8.0),
        ],
        [
            Wave(Fountain, Blue, Balloon, 7.0),
            Wave(Crossing, Yellow, Clock, 7.0),
            Wave(Arc, Yellow, Shielded, 7.0),
        ],
        [
            Wave(Spiral, Yellow, Splitter, 7.0),
            Wave(Swarm, Yellow, Bomb, 10.0),
            Wave(Arc, Purple, Balloon, 9.0),
        ],
        [
            Wave(Spiral, Purple, Clock, 11.0),
            Wave(Swarm, Purple, Bomb, 12.0),
            Wave(Crossing, Purple, Plain, 9.0),
        ],
    ],
    length: steps(5.0),
    spread: steps(3.3),
    flight: steps(3.4),
    counts: [0.45, 0.75, 1.2, 1.5],
    flights: [2.0, 1.25, 1.0, 0.9],
    sizes: [1.6, 1.15, 1.0, 0.95],
    rush: steps(90.0),
    endless: steps(1200.0),
    endless_count: (2.6, 0.12),
    endless_speed: (0.75, 0.006),
    finale_every: 16,
    lives: 3,
    finale_waves: 3,
    mothership_hits: [5, 8, 10, 14],
    mothership_points: 500,
    dash: steps(1.6),
    balloon_points: -100,
    run_to_raise: 4,
    top_multiplier: 4,
    lull: steps(0.8),
    blast: 210.0,
    slowed: steps(3.5),
    half_size: 0.7,
    mothership_size: 2.0,
    special_size: 1.2,
};
